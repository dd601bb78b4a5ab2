#include "core/analysis/figures/insight.h"
#include "core/base/cancellation.h"
#include "core/edit/edits.h"
#include "core/generate/generator.h"
#include "core/map/builtin_maps.h"
#include "core/store/personal_bests.h"
#include "core/text/words.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

Statistics figuresOf(const Recipe& recipe)
{
    return statisticsOf(validate(generate(recipe).value().draft)).value();
}

} // namespace

class GeneratorsTest : public QObject {
    Q_OBJECT

private slots:

    // A released seed keeps its maze. If one of these fails, mend the generator and not the test.
    void outputIsPinned_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("cols");
        QTest::addColumn<qulonglong>("seed");
        QTest::addColumn<int>("loops");
        QTest::addColumn<int>("minRoute");
        QTest::addColumn<QString>("sha256");
        QTest::newRow("treasure 1") << "treasure" << 8 << 8 << 1ULL << 0 << 0 << "0f892bea1f79b046";
        QTest::newRow("treasure 42") << "treasure" << 21 << 34 << 42ULL << 0 << 0 << "2571ece9ac27b043";
        QTest::newRow("treasure 18446744073709551615")
            << "treasure" << 60 << 15 << 18446744073709551615ULL << 0 << 80 << "8eed97033085bef8";
        QTest::newRow("backtracker 1") << "backtracker" << 8 << 8 << 1ULL << 0 << 0 << "defcb3183711f95a";
        QTest::newRow("backtracker 42") << "backtracker" << 21 << 34 << 42ULL << 0 << 0 << "b53b3f20824ce4e4";
        QTest::newRow("backtracker 18446744073709551615")
            << "backtracker" << 60 << 15 << 18446744073709551615ULL << 40 << 80 << "6d091e6fdac902a3";
        QTest::newRow("prim 1") << "prim" << 8 << 8 << 1ULL << 0 << 0 << "8f31dce7ed52fa33";
        QTest::newRow("prim 42") << "prim" << 21 << 34 << 42ULL << 0 << 0 << "413606385a2d8c8d";
        QTest::newRow("prim 18446744073709551615")
            << "prim" << 60 << 15 << 18446744073709551615ULL << 40 << 80 << "f17e2ade346413f0";
        QTest::newRow("keys 1") << "keys" << 7 << 7 << 1ULL << 0 << 0 << "1468b5168d46e423";
        QTest::newRow("keys 42") << "keys" << 22 << 34 << 42ULL << 0 << 0 << "53346b320ddb8817";
        QTest::newRow("ice 1") << "ice" << 7 << 7 << 1ULL << 0 << 0 << "605e8e9bb5ffc0a4";
        QTest::newRow("ice 42") << "ice" << 13 << 16 << 42ULL << 0 << 0 << "f0b9b775091a120f";
        QTest::newRow("wilson 1") << "wilson" << 8 << 8 << 1ULL << 0 << 0 << "37d09734294c315e";
        QTest::newRow("wilson 42") << "wilson" << 21 << 34 << 42ULL << 0 << 0 << "9a9699848c354728";
        QTest::newRow("wilson 18446744073709551615")
            << "wilson" << 60 << 15 << 18446744073709551615ULL << 40 << 80 << "9b436d28f1b3eefe";
    }

    void outputIsPinned()
    {
        QFETCH(QString, kind);
        QFETCH(int, rows);
        QFETCH(int, cols);
        QFETCH(qulonglong, seed);
        QFETCH(int, loops);
        QFETCH(int, minRoute);
        const Recipe recipe{*findMazeKind(kind.toStdString()), {rows, cols}, seed, loops, minRoute};
        QTEST(fingerprintOf(generate(recipe).value().draft).first(16), "sha256");
    }

    void everyPlainKindIsAValidTreeOfTheSizeAskedFor()
    {
        std::mt19937 random(10);
        for (const MazeKind& kind : mazeKinds().first(4)) {
            for (int round = 0; round < 200; ++round) {
                const int most = round < 60 ? kind.smallestSide + 2 : 40;
                const Size size{between(random, kind.smallestSide, most),
                                between(random, kind.smallestSide, most)};
                const Report report = validate(generate({kind, size, random()}).value().draft);
                QVERIFY(report.problems.empty());
                QCOMPARE(report.size, size);
                QCOMPARE(statisticsOf(report)->branching->loops, 0);
                const int border = kind.hasRooms ? 1 : 0;
                QCOMPARE(*report.start, (Cell{border, border}));
                QCOMPARE(*report.exit, (Cell{size.rows - 1 - border, size.cols - 1 - border}));
            }
        }
    }

    void levelsHaveNoTrapAndNeedTheirPieces()
    {
        std::mt19937 random(15);
        for (int round = 0; round < 120; ++round) {
            const MazeKind kind = *findMazeKind(round % 2 == 0 ? "keys" : "ice");
            const int most = round < 80 ? 8 : 15;
            const Size size{between(random, 7, most), between(random, 7, most)};
            const Draft draft = generate({kind, size, random()}).value().draft;
            const Oracle oracle(draft);
            QCOMPARE(draft.extent(), size);
            QCOMPARE(paintedOutline(draft, Area::of(size), '#'), draft);
            QVERIFY(validate(draft).problems.empty());
            QVERIFY(oracle.isWinnable());
            QVERIFY(oracle.traps().empty());
            if (kind.name == "ice") {
                QCOMPARE_GE(oracle.cheapest().cost, 6);
                QVERIFY(oracle.cellsOf('.').empty());
                continue;
            }
            QCOMPARE(oracle.cellsOf('a').size(), 1U);
            for (const char key : {'a', 'b', 'c', 'd'}) {
                QVERIFY(oracle.cellsOf(key).empty() || !Oracle(replaced(draft, key, '.')).isWinnable());
            }
        }
    }

    void aDateKeepsItsPuzzle()
    {
        using namespace std::chrono;
        QStringList week;
        for (sys_days day = 2027y / January / 4; week.size() < 7; day += days(1)) {
            week << toQString(dailyRecipe(day).toCommand()).section(' ', 3);
            QVERIFY(dayOf(dailyRecipe(day)) == year_month_day(day));
        }
        QCOMPARE(week,
                 (QStringList{"keys --size 11x13 --seed 20270104", "ice --size 9x11 --seed 20270105",
                              "wilson --size 19x25 --seed 20270106", "keys --size 15x19 --seed 20270107",
                              "ice --size 13x15 --seed 20270108", "keys --size 19x25 --seed 20270109",
                              "ice --size 15x19 --seed 20270110"}));
        QVERIFY(!dayOf({.seed = 20270104}));
    }

    void treasureIsAboutHalfOpenAndNeedsADetourWhenAsked()
    {
        for (const Size size : {Size{6, 6}, Size{8, 8}, Size{6, 50}, Size{64, 64}}) {
            double share = 0;
            for (std::uint64_t seed = 0; seed < 40; ++seed) {
                const Statistics figures =
                    figuresOf({.size = size, .seed = seed, .minRoute = worthwhileRoute(Recipe().kind, size)});
                QVERIFY(figures.moves > size.rows + size.cols - 2);
                share += figures.openShare / 40;
            }
            QCOMPARE_LT(std::abs(share - 0.55), 0.02);
        }
    }

    void loopsOpenThatShareOfTheDeadEnds()
    {
        for (const MazeKind& kind : mazeKinds().subspan(1, 3)) {
            const std::int64_t all = figuresOf({kind, {61, 60}, 3}).branching->deadEndCount;
            QVERIFY(std::abs(figuresOf({kind, {61, 60}, 3, 25}).branching->deadEndCount - all * 3 / 4) <= 3);
            QCOMPARE(figuresOf({kind, {61, 60}, 3, 100}).branching->deadEndCount, 0);
        }
    }

    void onlyEightByEightTreasureFallsBack()
    {
        const auto fallback = generate({.minRoute = 60});
        QVERIFY(fallback->isFallback);
        QCOMPARE(fallback->draft.toText(), findReferenceMap("treasure-original")->text);
        QVERIFY(!generate({.size = {6, 9}, .minRoute = 50}));
        QVERIFY(!generate({*findMazeKind("prim"), {8, 8}, 1, 0, 60}));
    }

    void aCancelledGeneratorGivesNothing()
    {
        std::stop_source stop;
        stop.request_stop();
        for (const MazeKind& kind : mazeKinds()) {
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, generate({kind, {30, 30}, 1, kind.takesLoops() ? 50 : 0}, stop.get_token()));
        }
    }
};

MAZEWRIGHT_TEST(GeneratorsTest)
#include "generators_test.moc"

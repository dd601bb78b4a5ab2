#include "core/analysis/insight.h"
#include "core/analysis/repair.h"
#include "core/edit/edits.h"
#include "core/edit/fixes.h"
#include "core/text/problem_text.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

std::vector<Cell> cellsOf(const Draft& draft, Symbol symbol)
{
    std::vector<Cell> cells;
    draft.forEach(symbol, Area::of(draft.extent()), [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

/// Tries every way of opening that many walls.
bool canBeJoined(const Draft& draft, std::size_t walls)
{
    if (validate(draft).isValid()) {
        return true;
    }
    return walls > 0 && std::ranges::any_of(cellsOf(draft, symbols::Wall), [&](Cell wall) {
               return canBeJoined(painted(draft, {wall}, symbols::Floor), walls - 1);
           });
}

} // namespace

class InsightTest : public QObject {
    Q_OBJECT

private slots:
    void aRepairJoinsTheExitAndNoSmallerOneDoes()
    {
        std::mt19937 random(7);
        std::size_t longest = 0;
        for (int round = 0; round < 600; ++round) {
            const Draft draft = randomMap(random, 6);
            const std::vector<Cell> repair = repairFor(validate(draft));
            QVERIFY(validate(painted(draft, repair, symbols::Floor)).isValid());
            QVERIFY(repair.empty() || !canBeJoined(draft, repair.size() - 1));
            longest = std::max(longest, repair.size());
        }
        QVERIFY(longest >= 3);
    }

    void chokePointsAreExactlyTheCellsThatCutOffTheExit()
    {
        std::mt19937 random(8);
        std::int64_t found = 0;
        for (int round = 0; round < 400; ++round) {
            const Draft draft = randomMap(random, 9);
            if (const auto insight = insightOf(validate(draft))) {
                std::vector<Cell> cutting = cellsOf(draft, symbols::Floor);
                std::erase_if(cutting, [&](Cell cell) {
                    return validate(painted(draft, {cell}, symbols::Wall)).isValid();
                });
                QCOMPARE(insight->chokePoints.first(100), cutting);
                found += std::ssize(cutting);
            }
        }
        QVERIFY(found > 100);
    }

    void figuresLeaveOutWhatCannotBeReached()
    {
        const Insight insight = *insightOf(validate(draftOf("S..#../.#.#../...###/#.#E../#....#")));
        const Statistics& figures = insight.statistics;
        QCOMPARE(figures.moves(), 8);
        QCOMPARE(figures.shortestRoutes, 1U);
        QCOMPARE(figures.deadEnds.first(9), std::vector{at(4, 6)});
        QCOMPARE(figures.junctions, 3);
        QCOMPARE(figures.loops, 2);
        QCOMPARE(figures.openShare, 20.0 / 30);
        QCOMPARE(insight.fromStart.at(at(4, 6)), 10);
        QVERIFY(!insight.fromStart.at(at(1, 5)));
    }

    void fixes_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("fix");
        QTest::addColumn<QString>("result");
        QTest::newRow("pad") << "S../././..E/.../..." << "Pad row 2 with wall" << "S../.##/./..E/.../...";
        QTest::newRow("trim") << "S./..#?/.E" << "Trim row 2" << "S./../.E";
        QTest::newRow("blank row") << "S.//.E" << "Delete row 2" << "S./.E";
        QTest::newRow("stray") << "Séx/é.E" << "Turn it into floor" << "S.x/..E";
        QTest::newRow("keep") << "S.S/SE." << "Keep the start at (1, 3)" << "..S/.E.";
        QTest::newRow("exit") << "S.#./#.#." << "Place the exit" << "S.#./#E#.";
        QTest::newRow("start") << "#../###" << "Place the start" << "#S./###";
        QTest::newRow("no floor") << "S#" << "Place the exit" << "SE";
        QTest::newRow("no room") << "S" << "Place the exit" << "SE";
        QTest::newRow("repair") << "S##E" << "Open the walls at (1, 2) and (1, 3)" << "S..E";
        QTest::newRow("stranded") << "SE#./##.." << "Wall it up" << "SE##/####";
    }

    void fixes()
    {
        QFETCH(QString, rows);
        QFETCH(QString, fix);
        QFETCH(QString, result);
        const Report report = validate(draftOf(rows));
        const std::vector<Fix> offered = fixesFor(report.problems.front(), repairFor(report));
        const auto chosen =
            std::ranges::find(offered, fix, [](const Fix& each) { return ProblemText::title(each); });
        QVERIFY(chosen != offered.end());
        QCOMPARE(withFix(draftOf(rows), report, *chosen), draftOf(result));
    }

    void takingFixesMendsAnyDraft()
    {
        std::mt19937 random(9);
        for (int round = 0; round < 500; ++round) {
            QString text;
            for (int length = between(random, 0, 30); length > 0; --length) {
                text += QString("###...//SEé")[between(random, 0, 10)];
            }
            Draft draft = draftOf(text);
            for (int steps = 0; !validate(draft).problems.empty(); ++steps) {
                QVERIFY2(steps < 40, qPrintable(text));
                const Report report = validate(draft);
                const std::vector<Fix> offered = fixesFor(report.problems.front(), repairFor(report));
                draft = withFix(draft, report, offered.at(random() % offered.size()));
            }
        }
    }
};

MAZEWRIGHT_TEST(InsightTest)
#include "insight_test.moc"

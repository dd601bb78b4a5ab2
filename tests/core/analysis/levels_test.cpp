#include "core/analysis/figures/insight.h"
#include "core/analysis/proof/prover.h"
#include "core/analysis/proof/repair.h"
#include "core/analysis/routes/solution.h"
#include "core/edit/edits.h"
#include "core/edit/reshape.h"
#include "core/text/problem_text.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <ranges>

using namespace mazewright;
using namespace mazewright::test;

namespace {

Oracle::Place placeAfter(const Oracle& oracle, const Route& route, double* cost = nullptr)
{
    Oracle::Place place = oracle.start();
    for (const Action action : route) {
        const Oracle::Step step = oracle.move(place, Walking.numberOf(action)).value();
        place = step.place;
        if (cost) {
            *cost += step.cost;
        }
    }
    return place;
}

/// The verdict, the number of traps and the cost.
std::tuple<bool, std::int64_t, Cost> essenceOf(const Draft& draft)
{
    const Report report = validate(draft);
    return {report.isValid(), report.traps.count, report.maze ? solutionOf(*report.maze).cost : 0};
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void verdictTrapsAndCostAreThoseOfANaiveSearch()
    {
        std::mt19937 random(13);
        int winnable = 0;
        int trapped = 0;
        int layered = 0;
        for (int round = 0; round < 250; ++round) {
            const Draft draft = randomLevel(random, 6);
            const Oracle oracle(draft);
            const Oracle::Best best = oracle.cheapest();
            const Report report = validate(draft);
            QVERIFY2(report.isValid() == (best.routes > 0), draft.toText().c_str());
            if (!report.isValid()) {
                continue;
            }
            const Solution solution = solutionOf(*report.maze);
            double paid = 0;
            QVERIFY(oracle.isWon(placeAfter(oracle, solution.route, &paid)));
            QCOMPARE(paid, best.cost);
            QCOMPARE(solution.cost.toReal(), best.cost);
            QCOMPARE(solution.routes, std::min<std::int64_t>(best.routes, MaxCountedRoutes));
            QCOMPARE(report.stranded.first(999), oracle.stranded());

            const std::map<Oracle::Place, int> traps = oracle.traps();
            std::set<Cell> cells;
            for (const auto& [place, moves] : traps) {
                cells.insert(place.cell);
            }
            QCOMPARE(report.traps.count, std::ssize(traps));
            QCOMPARE(report.traps.cells.first(999), std::vector(cells.begin(), cells.end()));
            if (!traps.empty()) {
                const Route route = routeInto(report.traps, *report.maze);
                QVERIFY(traps.contains(placeAfter(oracle, route)));
                QCOMPARE(std::ssize(route), std::ranges::min(std::views::values(traps)));
            }
            ++winnable;
            trapped += traps.empty() ? 0 : 1;
            layered += report.maze->heldBits() > 6 ? 1 : 0;
        }
        QCOMPARE_GT(winnable, 100);
        QCOMPARE_LT(winnable, 220);
        QCOMPARE_GT(trapped, 15);
        QCOMPARE_GT(layered, 3);
    }

    void aLevelWithNothingToPickUpIsJudgedAlikeAtAnyWidth()
    {
        std::mt19937 random(17);
        int trapped = 0;
        for (int round = 0; round < 80; ++round) {
            Draft draft = randomLevel(random, round % 10 == 0 ? 70 : 14);
            for (const Symbol item : std::u32string_view(U"abcd*")) {
                draft = replaced(draft, item, symbols::Floor);
            }
            const Oracle oracle(draft);
            const Report report = validate(draft);
            QCOMPARE(report.isValid(), oracle.isWinnable());
            if (report.isValid()) {
                QCOMPARE(report.traps.count, std::ssize(oracle.traps()));
                QCOMPARE(report.stranded.first(9999), oracle.stranded());
                trapped += report.traps.count > 0 ? 1 : 0;
            }
        }
        QCOMPARE_GT(trapped, 3);
    }

    void flippingOrRotatingKeepsVerdictTrapsAndCost()
    {
        std::mt19937 random(14);
        for (int round = 0; round < 200; ++round) {
            const Draft draft = randomLevel(random, 8);
            for (const auto change :
                 {flippedLeftToRight, flippedTopToBottom, rotatedClockwise, rotatedAnticlockwise}) {
                QVERIFY2(essenceOf(change(draft)) == essenceOf(draft), draft.toText().c_str());
            }
        }
        QCOMPARE(rotatedClockwise(levelOf("<^>v")), levelOf("^/>/v/<"));
        QCOMPARE(flippedLeftToRight(draftOf("<.")), draftOf(".<"));
    }

    void aPlainMapsRepairAndChokePointsHoldWhenTried()
    {
        std::mt19937 random(12);
        int valid = 0;
        for (int round = 0; round < 400; ++round) {
            const Report report = validate(randomMap(random, 14));
            const TileMap& map = *report.tiles;
            if (!report.isValid()) {
                QVERIFY(isWinnable(map.with(repairFor(report), symbols::Floor)));
                continue;
            }
            ++valid;
            const Insight insight = *insightOf(report);
            for (const Cell cell :
                 std::span(insight.statistics.route).subspan(1, insight.statistics.moves - 1)) {
                QCOMPARE(insight.chokePoints.contains(cell), !isWinnable(map.with({cell}, symbols::Wall)));
            }
        }
        QCOMPARE_GT(valid, 100);
    }

    void aRepairWinsAndIsOneWallWhereOneIsEnough()
    {
        std::mt19937 random(15);
        int repaired = 0;
        for (int round = 0; round < 250; ++round) {
            const Draft draft = randomLevel(random, 6);
            const Report report = validate(draft);
            if (report.isValid() || report.tiles->heldBits() > 4) {
                continue;
            }
            const auto mends = [&](const std::vector<Cell>& walls) {
                return Oracle(painted(draft, walls, symbols::Floor)).isWinnable();
            };
            const std::vector<Cell> repair = repairFor(report);
            QVERIFY(repair.empty() || mends(repair));
            QCOMPARE(repair.size() == 1, std::ranges::any_of(Oracle(draft).cellsOf('#'),
                                                             [&](Cell wall) { return mends({wall}); }));
            repaired += repair.empty() ? 0 : 1;
        }
        QCOMPARE_GT(repaired, 10);
        QCOMPARE(repairFor(validate(levelOf("*##S##E"))).size(), 4U);
    }

    void aRepairGoesRoundThePiecesInTheWay()
    {
        QCOMPARE(repairFor(validate(levelOf(".E##v/..##S"))), (std::vector{at(2, 3), at(2, 4)}));
        // Too large to try every set of walls: the way through the gate has the fewest, but is shut.
        const QString solid = '/' + QString(40, '#');
        const Draft draft = levelOf("S<" + QString(36, '.') + "#E" + solid.repeated(40));
        const std::vector<Cell> repair = repairFor(validate(draft));
        QCOMPARE(repair.size(), 4U);
        QVERIFY(Oracle(painted(draft, repair, symbols::Floor)).isWinnable());
    }

    void aSmallLevelGetsTheFewestWallsWheneverAnyWouldDo()
    {
        std::mt19937 random(16);
        int several = 0;
        int hopeless = 0;
        for (int round = 0; round < 400; ++round) {
            constexpr std::string_view Ground = "..~~~<^>vO";
            std::string cells = std::array{"SE", "SEaA", "SE*", "SE11"}[round % 4] + std::string(6, '#');
            while (cells.size() < 15) {
                cells += Ground[random() % Ground.size()];
            }
            std::ranges::shuffle(cells, random);
            const Draft draft = levelOf(QString::fromStdString(cells).insert(10, '/').insert(5, '/'));
            const std::vector<Cell> walls = Oracle(draft).cellsOf('#');
            std::optional<std::size_t> fewest;
            for (unsigned bits = 0; bits < 1U << walls.size(); ++bits) {
                std::vector<Cell> opened;
                for (std::size_t index = 0; index < walls.size(); ++index) {
                    if ((bits >> index & 1) != 0) {
                        opened.push_back(walls[index]);
                    }
                }
                if (opened.size() < fewest.value_or(SIZE_MAX) &&
                    Oracle(painted(draft, opened, symbols::Floor)).isWinnable()) {
                    fewest = opened.size();
                }
            }
            const std::vector<Cell> repair = repairFor(validate(draft));
            QVERIFY2(repair.size() == fewest.value_or(0), draft.toText().c_str());
            QCOMPARE(Oracle(painted(draft, repair, symbols::Floor)).isWinnable(), fewest.has_value());
            several += repair.size() > 1 ? 1 : 0;
            hopeless += fewest ? 0 : 1;
        }
        QCOMPARE_GT(several, 40);
        QCOMPARE_GT(hopeless, 0);
    }

    void aProblemNamesItsCause_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("message");
        QTest::newRow("own door") << "S.A.aE"
                                  << "the level cannot be won, as key a at (1, 5) lies behind its own door";
        QTest::newRow("second door") << "DSaABbCE/######c#" << "key b at (1, 6) lies behind its own door";
        QTest::newRow("each other's doors") << "bASBaE"
                                            << "as its keys lie behind each other's doors: key a at (1, 5) "
                                               "lies behind door B; key b at (1, 1) lies behind door A";
        QTest::newRow("a circle of three")
            << "bASBcE/##C###/##a###"
            << "key a at (3, 3) lies behind door C; key c at (1, 5) lies behind "
               "door B; key b at (1, 1) lies behind door A";
        QTest::newRow("behind a circle") << "cbASBa/###C##/###E##"
                                         << "doors: key a at (1, 6) lies behind door B; key b at (1, 2)";
        QTest::newRow("behind a keyless door")
            << "bASBE" << "the door at (1, 2) needs key a, and there is none";
        QTest::newRow("behind another's own door") << "baASBE" << "key a at (1, 2) lies behind its own door";
        QTest::newRow("no key") << "S.B.E" << "the door at (1, 3) needs key b, and there is none";
        QTest::newRow("walled key") << "a#SAE"
                                    << "the door at (1, 4) needs key a, which cannot be reached at (1, 1)";
        QTest::newRow("no way back") << "a<SAE"
                                     << "no route fetches the key and then passes the door at (1, 4)";
        QTest::newRow("gem") << "*#S*E" << "the gem at (1, 1) cannot be reached";
        QTest::newRow("last gem") << "*<S.E" << "against a one-way gate";
        QTest::newRow("gate") << "S.<.E" << "against a one-way gate, at (1, 3)";
        QTest::newRow("ice") << "S~~~./##E##" << "no slide stops where it has to";
        QTest::newRow("pit") << "S.O.E" << "every route ends in a pit, at (1, 3)";
        QTest::newRow("wall") << "Sa#AE" << "the exit (1, 5) cannot be reached";
        QTest::newRow("one portal") << "S1.E" << "portal 1 at (1, 2) has no twin";
        QTest::newRow("three portals") << "S222E" << "portal 2 stands 3 times";
        QTest::newRow("trap") << "ES>.a" << "trapped at (1, 3), (1, 4) and (1, 5)";
        QTest::newRow("too complex") << "S" + QString(22, '*') + "E" << "remove 3 gems or key letters";
        QTest::newRow("far too complex") << "S" + QString(98, '*') + "E" << "remove 81 gems or key letters";
    }

    void aProblemNamesItsCause()
    {
        QFETCH(QString, rows);
        QFETCH(QString, message);
        VERIFY_CONTAINS(ProblemText::describe(validate(levelOf(rows)).problems.front()), message);
    }

    void aKeyLiesBehindTheDoorThatIsNamed()
    {
        std::mt19937 random(18);
        int circles = 0;
        int ownDoors = 0;
        for (int round = 0; round < 1500; ++round) {
            // In a corridor a key lies behind exactly the doors between it and the start.
            std::string cells = "SEaAbBcC";
            std::ranges::shuffle(cells, random);
            const auto liesBehind = [&](Symbol key, Symbol keyOfDoor) {
                const std::size_t door = cells.find(static_cast<char>(keyOfDoor - 'a' + 'A'));
                return (cells.find('S') < door) == (door < cells.find(static_cast<char>(key)));
            };
            const Report report = validate(levelOf(QString::fromStdString(cells)));
            const Cause cause = report.isValid() ? Cause() : report.problems.front().cause;
            QVERIFY2(cause.kind != Cause::Kind::KeyOutOfReach, cells.c_str());
            if (cause.kind == Cause::Kind::KeyBehindItsDoor) {
                QVERIFY2(liesBehind(cause.symbol, cause.symbol), cells.c_str());
                ++ownDoors;
            }
            for (std::size_t index = 0; index < cause.circle.size(); ++index) {
                const Cause::Key& next = cause.circle[(index + 1) % cause.circle.size()];
                QVERIFY2(liesBehind(cause.circle[index].symbol, next.symbol), cells.c_str());
            }
            circles += cause.circle.empty() ? 0 : 1;
        }
        QCOMPARE_GT(circles, 10);
        QCOMPARE_GT(ownDoors, 100);
    }

    void aVeryLongSlideIsFollowedBothWays()
    {
        const Report report = validate(levelOf("S" + QString(3000, '~') + "E"));
        QCOMPARE(codesOf(report), "");
        QCOMPARE(solutionOf(*report.maze).route, routeOf("R"));
    }

    void insightKnowsSpareKeysAndTheOrderOfARoute()
    {
        const Insight insight = *insightOf(validate(levelOf("b#####/.a.SAE")));
        QCOMPARE(insight.statistics.spareKeys, "b");
        QCOMPARE(insight.statistics.pickUps, std::vector{at(2, 2)});
        QCOMPARE(insight.statistics.moves, 6);
        QCOMPARE(insight.chokePoints.first(9), (std::vector{at(2, 2), at(2, 3), at(2, 5)}));
        QCOMPARE(insight.fromStart.at(at(2, 5)), 5);
    }
};

MAZEWRIGHT_TEST(LevelsTest)
#include "levels_test.moc"

#include "core/analysis/figures/insight.h"
#include "core/analysis/proof/prover.h"
#include "core/analysis/proof/repair_choices.h"
#include "core/analysis/routes/guide.h"
#include "core/analysis/routes/one_route.h"
#include "core/analysis/routes/search_record.h"
#include "core/analysis/routes/solution.h"
#include "core/analysis/states/costs_to_win.h"
#include "core/base/cancellation.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QObject>
#include <QTest>

#include <random>

using namespace mazewright;
using namespace mazewright::test;

class StateSpaceTest : public QObject {
    Q_OBJECT

    /// Every other one is plain, so that both fast paths are taken.
    static Report randomReport(std::mt19937& random, int round)
    {
        return validate(round % 2 == 0 ? randomMap(random, 12) : randomLevel(random, 6));
    }

private slots:
    void theFastPathsSurveyAsTheExplorerDoes()
    {
        std::mt19937 random(31);
        int lost = 0;
        int trapped = 0;
        for (int round = 0; round < 400; ++round) {
            const TileMap map = *randomReport(random, round).tiles;
            const Survey fast = surveyOf(map);
            const Survey explored = surveyByExploring(map);
            QCOMPARE(fast.isWinnable, explored.isWinnable);
            QCOMPARE(fast.entered.first(999), explored.entered.first(999));
            QCOMPARE(fast.traps.count, explored.traps.count);
            QVERIFY(!map.hasPieces() || fast.traps.among == explored.traps.among);
            QCOMPARE(fast.traps.cells.first(999), explored.traps.cells.first(999));
            QCOMPARE(routeInto(fast.traps, map), routeInto(explored.traps, map));
            lost += fast.isWinnable ? 0 : 1;
            trapped += fast.traps.count > 0 ? 1 : 0;
        }
        QCOMPARE_GT(lost, 50);
        QCOMPARE_GT(trapped, 10);
    }

    void theFastPathsCostEveryStateAsTheExplorerDoes()
    {
        std::mt19937 random(32);
        int severalRoutes = 0;
        for (int round = 0; round < 200; ++round) {
            const Report report = randomReport(random, round);
            const Guide guide(*report.tiles);
            std::vector<State> origins;
            for (const Cell cell : report.tiles->openCells().first(999)) {
                origins.push_back(startingAt(*report.tiles, cell));
            }
            const ExploredCosts explored(StateSpace::explore(*report.tiles, Reach::AfterFalls, {}, origins));
            for (int number = 0; number < explored.space().size(); ++number) {
                const State state = explored.space().states()[number];
                QCOMPARE(guide.costFrom(state), explored.from(state));
            }
            if (report.maze) {
                const Solution solution = solutionOf(*report.maze);
                QCOMPARE(solution.cost, explored.from({*report.start}));
                QCOMPARE(leastCostOf(*report.maze), solution.cost);
                QCOMPARE(movesOfBestRoute(*report.maze), std::ssize(solution.route));
                QCOMPARE(solution.routes, explored.countRoutes({*report.start}, MaxCountedRoutes, {}));
                severalRoutes += solution.routes > 1 ? 1 : 0;
            }
        }
        QCOMPARE_GT(severalRoutes, 20);
    }

    void theFloodsAgreeWithTheExplorerWhereThingsHeldFillSeveralWords()
    {
        std::mt19937 random(33);
        int won = 0;
        for (int round = 0; round < 30; ++round) {
            std::string cells = "SEabcdABCD****~~~~~::<v#####........";
            std::ranges::shuffle(cells, random);
            QStringList rows;
            for (std::size_t first = 0; first < cells.size(); first += 6) {
                rows << QString::fromStdString(cells.substr(first, 6));
            }
            const Report report = validate(levelOf(rows.join('/')));
            const TileMap& map = report.tiles.value();
            QCOMPARE(map.heldBits(), 8);
            const Guide guide(map);
            const ExploredCosts explored(StateSpace::explore(map, Reach::AfterFalls, {}, {}));
            for (int number = 0; number < explored.space().size(); ++number) {
                const State state = explored.space().states()[number];
                QCOMPARE(guide.costFrom(state), explored.from(state));
            }
            QCOMPARE(report.traps.count, surveyByExploring(map).traps.count);
            QCOMPARE(report.isValid(), explored.from({map.start()}).has_value());
            if (report.maze) {
                QCOMPARE(leastCostOf(*report.maze), explored.from({map.start()}));
                ++won;
            }
        }
        QCOMPARE_GT(won, 5);
    }

    void eachReachAddsItsOwnStates()
    {
        const Maze maze = mazeOf("S>aE./##O##/.####");
        const auto statesOf = [&](Reach reach, const std::vector<State>& origins = {}) {
            return StateSpace::explore(maze, reach, {}, origins).states();
        };
        const State withKey{maze.start(), maze.keyBit(0)};
        QCOMPARE(statesOf(Reach::Games)[0], State{maze.start()});
        QCOMPARE(statesOf(Reach::Games).size(), 5);
        QVERIFY(statesOf(Reach::ThroughWins).find(withKey.at(at(1, 5))));
        QCOMPARE(statesOf(Reach::ThroughWins).size(), 6);
        QVERIFY(statesOf(Reach::AfterFalls).find(withKey));
        QVERIFY(!statesOf(Reach::AfterFalls).find({at(3, 1)}));
        QVERIFY(statesOf(Reach::Games, {{at(3, 1)}}).find({at(3, 1)}));
    }

    void exploringEndsAtItsLimit()
    {
        const Maze maze = mazeOf("S...E");
        QVERIFY(StateSpace::exploreUpTo(5, maze, Reach::Games));
        QVERIFY(!StateSpace::exploreUpTo(4, maze, Reach::Games));
    }

    void anIndexNumbersStatesAlikeWithAndWithoutItsMap()
    {
        const Maze maze = mazeOf("Sa*./.b.E");
        std::mt19937 random(33);
        StateIndex general;
        StateIndex quick(maze);
        for (int round = 0; round < 200; ++round) {
            const State state = maze.stateAt(between(random, 0, maze.stateCount() - 1));
            QCOMPARE(quick.find(state), general.find(state));
            const StateIndex::Added added = general.add(state);
            QCOMPARE(quick.add(state).isNew, added.isNew);
            QCOMPARE(general[added.number], state);
            QCOMPARE(quick[added.number], state);
        }
        QVERIFY(!quick.find({{-1, 0}}));
    }

    void aListNumbersAndOrdersAnyOfTheActions()
    {
        constexpr ActionList Some{Action::Down, Action::Left, Action::Right};
        QCOMPARE(Some.size(), 3);
        QVERIFY(!Some.contains(Action::Up));
        QCOMPARE(Some.numberOf(Action::Right), 2);
        QCOMPARE(Some.beginningWith(routeOf("UR")), routeOf("RDL"));
        QCOMPARE(clockwise(Action::Down), Action::Left);
        QCOMPARE(opposite(Action::Up), Action::Down);
    }

    void aCancelledAnalysisGivesNoValue()
    {
        std::stop_source source;
        source.request_stop();
        const std::stop_token stop = source.get_token();
        for (const Maze& maze : {mazeOf("S..E"), mazeOf("Sa.AE")}) {
            QVERIFY_THROWS_EXCEPTION(Cancelled, solutionOf(maze, stop));
            QVERIFY_THROWS_EXCEPTION(Cancelled, leastCostOf(maze, stop));
            QVERIFY_THROWS_EXCEPTION(Cancelled, hasOneRoute(maze, stop));
            QVERIFY_THROWS_EXCEPTION(Cancelled, Guide(maze, stop));
            QVERIFY_THROWS_EXCEPTION(Cancelled, SearchRecord(maze, Algorithm::Bfs, {}, stop));
            QVERIFY_THROWS_EXCEPTION(Cancelled, surveyByExploring(maze, stop));
        }
        QVERIFY_THROWS_EXCEPTION(Cancelled, insightOf(validate(levelOf("Sa.AE")), stop));
        QVERIFY_THROWS_EXCEPTION(Cancelled, repairChoicesFor(validate(draftOf("S#E")), stop));
    }
};

MAZEWRIGHT_TEST(StateSpaceTest)
#include "state_space_test.moc"

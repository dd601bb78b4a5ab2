#include "core/agents/trainer.h"
#include "core/analysis/figures/insight.h"
#include "core/analysis/plain/neighbour_route.h"
#include "core/analysis/proof/repair.h"
#include "core/analysis/routes/guide.h"
#include "core/analysis/routes/search_record.h"
#include "core/analysis/routes/solution.h"
#include "core/analysis/states/cheapest_win.h"
#include "core/edit/edits.h"
#include "core/edit/reshape.h"
#include "core/text/problem_text.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class MovementProofTest : public QObject {
    Q_OBJECT

    /// Plain maps and levels in turn, with few enough states for the oracle.
    static Draft randomDraft(std::mt19937& random, int round)
    {
        const Draft cells =
            round % 2 == 0 ? randomMap(random, 8) : replaced(randomLevel(random, 6), '*', '.');
        return cells.withMovement(randomMovement(random));
    }

    static bool isCheapest(const Draft& draft, const Route& route, const Oracle::Best& best)
    {
        return std::abs(Oracle(draft).costOfWin(route).value_or(-1) - best.cost) < 1e-9;
    }

private slots:
    void verdictTrapsAndRoutesAreThoseOfANaiveSearch()
    {
        std::mt19937 random(43);
        int winnable = 0;
        int trapped = 0;
        for (int round = 0; round < 500; ++round) {
            const Draft draft = randomDraft(random, round);
            const std::string text = draft.toText();
            const Oracle oracle(draft);
            const Oracle::Best best = oracle.cheapest();
            const Report report = validate(draft);
            QVERIFY2(report.isValid() == (best.routes > 0), text.c_str());
            if (!report.isValid()) {
                continue;
            }
            const Maze& maze = *report.maze;
            const Solution solution = solutionOf(maze);
            QVERIFY2(std::abs(solution.cost.toReal() - best.cost) < 1e-9, text.c_str());
            QVERIFY2(solution.routes == best.routes, text.c_str());
            QVERIFY2(isCheapest(draft, solution.route, best), text.c_str());
            QVERIFY2(isCheapest(draft, Guide(maze).routeFrom({maze.start()}), best), text.c_str());
            QCOMPARE(bestRoute(maze), solution.route);
            QVERIFY2(report.traps.count == std::ssize(oracle.traps()), text.c_str());
            QCOMPARE(insightOf(report)->statistics.cost, solution.cost);
            ++winnable;
            trapped += report.traps.count > 0 ? 1 : 0;
        }
        QCOMPARE_GT(winnable, 150);
        QCOMPARE_LT(winnable, 450);
        QCOMPARE_GT(trapped, 30);
    }

    void aStarNeverMissesTheBestRoute()
    {
        std::mt19937 random(44);
        int quicker = 0;
        for (int round = 0; round < 500; ++round) {
            const Draft draft = randomDraft(random, round);
            const TileMap map = *validate(draft).tiles;
            const Oracle::Best best = Oracle(draft).cheapest();
            const SearchRecord dijkstra(map, Algorithm::Dijkstra);
            for (const Ties ties : {Ties::Oldest, Ties::Nearest}) {
                const SearchRecord search(map, Algorithm::AStar, {.ties = ties});
                QCOMPARE(search.wins(), best.routes > 0);
                QVERIFY2(!search.wins() || isCheapest(draft, search.routeAt(search.lastStep()), best),
                         draft.toText().c_str());
                quicker += search.lastStep() < dijkstra.lastStep() ? 1 : 0;
            }
        }
        QCOMPARE_GT(quicker, 200);
    }

    void theNearestOfTiesCrossesAFieldDirectly()
    {
        const Maze field = mazeOf("S..../...../...../....E");
        const auto expanded = [&](Ties ties) {
            const SearchRecord search(field, Algorithm::AStar, {.ties = ties});
            return search.expandedAfter(search.lastStep());
        };
        QCOMPARE(expanded(Ties::Oldest), 19);
        QCOMPARE(expanded(Ties::Nearest), 7);
    }

    void theFastPathAmongNeighboursIsAsCheapAsTheGeneralOne()
    {
        std::mt19937 random(45);
        int compared = 0;
        for (int round = 0; round < 400; ++round) {
            const char* movement = std::array{"king, distance", "king", "king, cut-corners, distance",
                                              "R D DR UL, distance", "UL UR DR DL, cut-corners"}[round % 5];
            const Draft draft = randomMap(random, 30).withMovement(*parseMovement(movement));
            if (const std::optional<Maze> maze = validate(draft).maze) {
                QVERIFY(movesAmongNeighbours(*maze));
                QVERIFY2(isCheapest(draft, neighbourRoute(*maze, {}),
                                    {searchForWin(*maze, {maze->start()}).solution.cost.toReal()}),
                         draft.toText().c_str());
                ++compared;
            }
        }
        QCOMPARE_GT(compared, 100);
    }

    void flippingOrRotatingKeepsVerdictTrapsAndCost()
    {
        const auto essenceOf = [](const Draft& draft) {
            const Report report = validate(draft);
            return std::tuple(report.traps.count, report.maze ? leastCostOf(*report.maze) : Cost());
        };
        std::mt19937 random(46);
        for (int round = 0; round < 200; ++round) {
            const Draft draft = randomDraft(random, round);
            for (const auto change :
                 {flippedLeftToRight, flippedTopToBottom, rotatedClockwise, rotatedAnticlockwise}) {
                QVERIFY2(essenceOf(change(draft)) == essenceOf(draft), draft.toText().c_str());
            }
        }
    }

    void aRepairWinsAndIsOneWallWhereOneIsEnough()
    {
        std::mt19937 random(47);
        int repaired = 0;
        for (int round = 0; round < 300; ++round) {
            const Draft draft = randomMap(random, 6).withMovement(randomMovement(random));
            const Report report = validate(draft);
            if (report.isValid()) {
                continue;
            }
            const auto mends = [&](const std::vector<Cell>& walls) {
                return Oracle(painted(draft, walls, symbols::Floor)).isWinnable();
            };
            const std::vector<Cell> repair = repairFor(report);
            const bool isOneEnough =
                std::ranges::any_of(Oracle(draft).cellsOf('#'), [&](Cell wall) { return mends({wall}); });
            QVERIFY2(repair.empty() || mends(repair), draft.toText().c_str());
            QVERIFY2((repair.size() == 1) == isOneEnough, draft.toText().c_str());
            repaired += repair.empty() ? 0 : 1;
        }
        QCOMPARE_GT(repaired, 30);
    }

    void aProblemNamesWhatInTheMovementIsInTheWay()
    {
        for (const auto& [rows, movement, cause] : {std::tuple("S#/#E", "king", "corner"),
                                                    {"#E/S.", "no-left", "left"},
                                                    {"S.../..E./....", "slide", "slide"},
                                                    {"SE/..", "UL UR DR DL", "step"},
                                                    {"E.S", "R D", "step"}}) {
            VERIFY_CONTAINS(ProblemText::describe(validate(levelOf(rows, movement)).problems.front()), cause);
        }
    }

    void aHeadingCountsTowardsTheLimit()
    {
        const QString rows = "S" + QString(18, '*') + "E";
        QCOMPARE(codesOf(validate(levelOf(rows, "wrap"))), "");
        QCOMPARE(codesOf(validate(levelOf(rows, "no-back"))), "too-complex");
    }

    void aPlanAndALearnerFindACheapestRoute()
    {
        std::mt19937 random(48);
        const Rulebook rules = *findRulebook("cliff");
        int learnt = 0;
        for (int round = 0; round < 120; ++round) {
            const Draft draft = randomMap(random, 6).withMovement(
                randomMovement(random).with(MovementOption::Distance, false));
            const std::optional<Maze> maze = validate(draft).maze;
            if (!maze) {
                continue;
            }
            const Oracle::Best best = Oracle(draft).cheapest();
            Planner plan(*maze, rules, 0.99);
            plan.sweepUpTo();
            QVERIFY2(isCheapest(draft, plan.policy().routeThrough(*maze), best), draft.toText().c_str());

            Trainer trainer(*maze, rules, AgentKinds.front(), {.learningRate = 0.1, .seed = 1});
            while (!trainer.progress().isFinished(Until::Optimal)) {
                trainer.advance();
            }
            QVERIFY2(isCheapest(draft, trainer.policy().routeThrough(*maze), best), draft.toText().c_str());
            ++learnt;
        }
        QCOMPARE_GT(learnt, 40);
    }
};

MAZEWRIGHT_TEST(MovementProofTest)
#include "movement_proof_test.moc"

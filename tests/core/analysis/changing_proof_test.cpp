#include "core/agents/trainer.h"
#include "core/analysis/figures/insight.h"
#include "core/analysis/proof/repair.h"
#include "core/analysis/routes/guide.h"
#include "core/analysis/routes/known_routes.h"
#include "core/analysis/routes/search_record.h"
#include "core/analysis/routes/solution.h"
#include "core/analysis/states/crate_reach.h"
#include "core/edit/edits.h"
#include "core/text/problem_text.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class ChangingProofTest : public QObject {
    Q_OBJECT

    static QString problemOf(const Draft& draft)
    {
        return ProblemText::describe(validate(draft).problems.at(0));
    }

    static int difficultyOf(const QString& rows)
    {
        return statisticsOf(validate(levelOf(rows)))->difficulty();
    }

private slots:
    void verdictCostRoutesAndTrapsAreTheOracles()
    {
        std::mt19937 random(53);
        int won = 0;
        int lost = 0;
        for (int round = 0; round < 400; ++round) {
            const Draft draft = randomChangingLevel(random);
            const Oracle oracle(draft);
            const Oracle::Best best = oracle.cheapest();
            const Report report = validate(draft);
            QVERIFY2(report.isValid() == (best.routes > 0), draft.toText().c_str());
            if (!report.isValid()) {
                QCOMPARE(codesOf(report), "unreachable-exit");
                QVERIFY(!ProblemText::describe(report.problems.front()).isEmpty());
                ++lost;
                continue;
            }
            ++won;
            const Solution solution = solutionOf(*report.maze);
            QCOMPARE_LT(std::abs(oracle.costOfWin(solution.route).value_or(0) - best.cost), 1e-7);
            QCOMPARE(solution.routes, best.routes);
            const SearchRecord search(*report.maze, Algorithm::AStar);
            QCOMPARE(search.takenAt(search.lastStep()).g, solution.cost);
            if (const Traps traps = *statisticsOf(report)->traps; traps.among < 1000) {
                QCOMPARE(traps.count, std::ssize(oracle.traps()));
                QCOMPARE(traps.among, oracle.countPlaces());
            }
            for (const Cell cell : report.stranded.first(99)) {
                QVERIFY2(std::ranges::count(oracle.stranded(), cell) == 1, draft.toText().c_str());
            }
        }
        QCOMPARE_GT(won, 100);
        QCOMPARE_GT(lost, 100);
    }

    void pruningLeavesOutOnlyWhatIsLost()
    {
        std::mt19937 random(54);
        int pruned = 0;
        for (int round = 0; round < 1500; ++round) {
            const Draft draft = randomChangingLevel(random);
            const TileMap map = validateBriefly(draft, ProofLimit, {}).tiles.value();
            if (map.layout().pads.empty()) {
                continue;
            }
            const ExploredCosts whole(StateSpace::explore(map, Reach::Games));
            const Guide guide(map);
            const CrateReach crates(map);
            const CellSet dead = crates.deadCells();
            for (int number = 0; number < whole.space().size(); ++number) {
                const State state = whole.space().states()[number];
                QVERIFY2(guide.costFrom(state) == whole.from(state), draft.toText().c_str());
                QVERIFY2(!whole.from(state) || !crates.isHopeless(state), draft.toText().c_str());
                for (const Action action : map.actions()) {
                    const Move move = transition(map, state, action);
                    const bool isPruned =
                        whole.space().endingOf(number) == Ending::None && crates.isHopeless(move);
                    QVERIFY2(!isPruned || !whole.from(move.after), draft.toText().c_str());
                    pruned += isPruned ? 1 : 0;
                    // A push onto a dead cell is one that the search leaves out, unless a crate is spare.
                    const bool isNeeded = map.layout().crateCount == std::ssize(map.layout().pads);
                    QVERIFY(!isNeeded || !move.events.pushed() || !dead.contains(move.crateEnd()) ||
                            crates.isHopeless(move));
                }
            }
        }
        QCOMPARE_GT(pruned, 1000);
    }

    void aCauseIsNamed_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* rows, const char* message) {
            QTest::newRow(rows) << rows << message;
        };
        row("S$__/...E", "the level cannot be won, as there are too few crates: 1 for 2 pads");
        row("S..$/._.E", "the level cannot be won, as the crate at (1, 4) can never reach a pad");
        row("S$$../.$$../____E", "the level cannot be won, as the crates at (1, 2), (1, 3), (2, 2) and 1 "
                                 "more can never reach a pad");
        row("S$_#_/.$..E/...##", "the level cannot be won, as no crate can be pushed to the pad at (1, 5)");
        row("S..ME", "the level cannot be won, but could be without the chaser at (1, 4)");
        row("ES..M*", "the level cannot be won, but could be without the chaser at (1, 5)");
        row("*%SE", "the level cannot be won, but could be without the cracked floor at (1, 2)");
        row("S==E",
            "the level cannot be won, as the bars at (1, 2) are shut whenever they have to be passed");
        row("S$_/.AE/.##", "the level cannot be won, as the door at (2, 2) needs key a, and there is none");
        row("S$_#E", "the exit (1, 5) cannot be reached");
        row("SM.ME", "there are 2 chasers, at (1, 2) and (1, 4); a level has at most one");
    }

    void aCauseIsNamed()
    {
        QFETCH(QString, rows);
        QTEST(problemOf(levelOf(rows)), "message");
    }

    void aRepairHasBeenTried()
    {
        std::mt19937 random(55);
        int repaired = 0;
        for (int round = 0; round < 150; ++round) {
            const Draft draft = randomChangingLevel(random);
            if (const std::vector<Cell> walls = repairFor(validate(draft)); !walls.empty()) {
                QVERIFY2(Oracle(painted(draft, walls, symbols::Floor)).isWinnable(), draft.toText().c_str());
                ++repaired;
            }
        }
        QCOMPARE_GT(repaired, 5);
    }

    void aLevelPastALimitSaysWhatToSimplify()
    {
        const Draft room = levelOf("S......./.$.$.$../......../.$.$.$../......../______.E");
        VERIFY_CONTAINS(ProblemText::describe(validateBriefly(room, 1000, {}).problems.at(0)),
                        "remove a crate");
        QVERIFY(!validateWithinAFrame(room));
        QVERIFY(validate(levelOf("S" + QString(511, '%') + "E")).isValid());
        VERIFY_CONTAINS(problemOf(levelOf("S" + QString(512, '%') + "E")),
                        "512 bits in each state; use less cracked floor");
        // The formula of a fixed board would refuse this one.
        QVERIFY(validate(levelOf("S%" + QString(31, '*') + "E")).isValid());
        VERIFY_CONTAINS(problemOf(levelOf("S%" + QString(33, '*') + "E")), "remove 2 gems or key letters");
    }

    void theVerdictWithinAFrameIsTheFullOne()
    {
        std::mt19937 random(56);
        int compared = 0;
        for (int round = 0; round < 100; ++round) {
            const Draft draft = randomChangingLevel(random);
            if (const std::optional<Report> quick = validateWithinAFrame(draft)) {
                QVERIFY2(quick->problems == validate(draft).problems, draft.toText().c_str());
                ++compared;
            }
        }
        QCOMPARE_GT(compared, 80);
    }

    void routesThatAreSearchedOneByOneCostWhatTheWholeSpaceSays()
    {
        std::mt19937 random(57);
        for (int round = 0; round < 60; ++round) {
            const TileMap map = validateBriefly(randomChangingLevel(random), ProofLimit, {}).tiles.value();
            const ExploredCosts whole(StateSpace::explore(map, Reach::Games));
            KnownRoutes routes(map);
            for (int probe = 0; probe < 10; ++probe) {
                const State state = whole.space().states()[between(random, 0, whole.space().size() - 1)];
                routes.searchFrom(state, {});
                QVERIFY(routes.outcomeFrom(state) && routes.from(state) == whole.from(state));
            }
        }
    }

    void difficultyTellsHardFromLong()
    {
        const QString corridor = "S$" + QString(150, '.') + "_/" + QString(151, '#') + "E#";
        QCOMPARE(difficultyOf(corridor), 1);
        QCOMPARE(difficultyOf("S" + QString(300, '%') + "E"), 1);
        QCOMPARE(difficultyOf("S......./..$...../......../....$.../.......E"), 1);
        QCOMPARE(difficultyOf("##.._./.$$.$_/.S.E../.#.#.#/#.._../..#..."), 4);
    }

    void aSwitchThatChangesNothingLeavesIceAsHard()
    {
        const QString rink = "#~~#~#~/~~~#~S~/~~~~~~~/#~~~~~#/~~~~~~~/~~~#~~E/~#~#~~#/#######/%1######";
        QCOMPARE_GT(difficultyOf(rink.arg('#')), 1);
        QCOMPARE(difficultyOf(rink.arg('!')), difficultyOf(rink.arg('#')));
    }

    void aLearnerAndAPlanFindTheBestRoute()
    {
        for (const char* rows : {"S$_/..E", "S%!/#=./E.#", "E.S./.##./...M"}) {
            const Maze maze = mazeOf(rows);
            const Rulebook rules = *findRulebook("gridworld,slip=0");
            Planner plan(maze, rules, 0.95);
            plan.sweepUpTo();
            QCOMPARE(plan.policy().routeThrough(maze).size(), bestRoute(maze).size());
            Trainer trainer(maze, rules, AgentKinds.front(), {.learningRate = 0.1, .seed = 1});
            while (!trainer.progress().isFinished(Until::Optimal)) {
                trainer.advance();
            }
            QCOMPARE(Oracle(levelOf(rows)).costOfWin(trainer.policy().routeThrough(maze)),
                     leastCostOf(maze).toReal());
        }
    }
};

MAZEWRIGHT_TEST(ChangingProofTest)
#include "changing_proof_test.moc"

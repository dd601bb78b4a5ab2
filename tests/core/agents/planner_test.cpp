#include "core/agents/planner.h"
#include "core/agents/trainer.h"
#include "core/files/checked_map.h"
#include "core/map/builtin_maps.h"
#include "core/text/plan_text.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <tuple>

using namespace mazewright;
using namespace mazewright::test;

class PlannerTest : public QObject {
    Q_OBJECT

    static Maze world(const char* name) { return *CheckedMap(MapSource::builtin(name), {}).maze(); }

    static Planner settled(const Maze& maze, const Rulebook& rules, double discount)
    {
        Planner plan(maze, rules, discount);
        plan.sweepUpTo();
        return plan;
    }

private slots:
    void theTextbooksWorldsHaveTheirValues()
    {
        for (const auto& [name, discount, value] : {std::tuple("gridworld-4x3", 1.0, 0.745308),
                                                    {"frozen-lake", 0.99, 0.542026},
                                                    {"cliff", 1.0, -13.0}}) {
            const Maze maze = world(name);
            const Planner plan = settled(maze, *rulebookOf(maze.header()), discount);
            QVERIFY(plan.isSettled());
            QCOMPARE_LT(std::abs(*plan.valueOf({maze.start()}) - value), 1e-6);
        }
    }

    void aCellsEquationAddsUpAtEverySweep()
    {
        const Maze maze = mazeOf("S:a./~O#A/..<E");
        Planner plan(maze, gridworldRules(), 0.9);
        for (int sweep = 0; sweep < 12; ++sweep) {
            plan.sweep();
            for (const State& state : statesInPlay(maze, gridworldRules())) {
                double sum = 0;
                for (const Planner::Term& term : plan.termsOf(state, *plan.policy().actionAt(state))) {
                    sum += term.probability *
                           (static_cast<double>(term.turn.reward) / 100 + 0.9 * term.valueAfter);
                }
                QCOMPARE_LT(std::abs(sum - *plan.valueOf(state)), 1e-12);
            }
        }
    }

    void anUnsettledPlanNamesItsCause_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<double>("discount");
        QTest::addColumn<QString>("cause");
        const QString endless = "rewards add up for ever";
        const QString budget = "the budget of updates ran out after 200,000 sweeps";
        QTest::newRow("every turn gains") << "S.E" << "gridworld,move=0.5" << 1.0 << endless;
        QTest::newRow("to and fro gains")
            << "S.E" << "gridworld,slip=0,move=0.5,invalid=-1" << 1.0 << endless;
        QTest::newRow("a trap loses") << "ES>." << "gridworld" << 1.0 << endless;
        QTest::newRow("a discount near one") << "S.E" << "gridworld,move=0.5" << 0.999999 << budget;
        // Every slip is a fall back to the start, so a game ends only after millions of turns.
        const QString pits(26, 'O');
        QTest::newRow("a very long game")
            << pits + "/S" + QString(24, '.') + "E/" + pits << "cliff,slip=0.5" << 1.0 << budget;
    }

    void anUnsettledPlanNamesItsCause()
    {
        QFETCH(QString, rows);
        QFETCH(QString, rules);
        QFETCH(double, discount);
        QFETCH(QString, cause);
        const Planner plan = settled(mazeOf(rows), *findRulebook(rules.toStdString()), discount);
        QVERIFY(!plan.isSettled());
        VERIFY_CONTAINS(PlanText::whyUnsettled(plan), cause);
    }

    void aPlanArrivesFromFurtherThanItsValuesReach()
    {
        const Maze maze = mazeOf("S" + QString(900, '.') + "E");
        for (const char* rules : {"gridworld", "treasure", "frozenlake,slip=0.1", "cliff"}) {
            const Planner plan = settled(maze, *findRulebook(rules), Planner::UsualDiscount);
            QCOMPARE_LT(plan.sweeps(), 900);
            QVERIFY2(plan.policy().routeThrough(maze) == Route(901, Action::Right), rules);
            QVERIFY(plan.policy().knows({maze.start()}));
        }
    }

    void whereAllWinsAreWorthTheSameThePlanTakesTheFewestMoves()
    {
        std::mt19937 random(31);
        int planned = 0;
        for (int round = 0; round < 200; ++round) {
            const Draft draft = randomLevel(random, 7);
            const std::optional<Maze> maze = validate(draft).maze;
            if (!maze || maze->hasCosts() || maze->heldBits() > 3) {
                continue;
            }
            const Oracle oracle(draft);
            // Without a discount every way to the exit is worth 1, and with a tiny one nearly nothing.
            for (const double discount : {1.0, 0.01}) {
                const Route route =
                    settled(*maze, *findRulebook("frozenlake,slip=0"), discount).policy().routeThrough(*maze);
                Oracle::Place place = oracle.start();
                for (const Action action : route) {
                    const std::optional<Oracle::Step> step = oracle.move(place, Walking.numberOf(action));
                    QVERIFY2(step, draft.toText().c_str());
                    place = step->place;
                }
                QVERIFY2(oracle.isWon(place), draft.toText().c_str());
                QCOMPARE(std::ssize(route), oracle.cheapest().cost);
            }
            ++planned;
        }
        QCOMPARE_GT(planned, 30);
    }

    void breakingTiesCostsNothing()
    {
        const Maze maze = world("frozen-lake");
        Planner plan = settled(maze, *findRulebook("frozenlake"), 1);
        const Policy policy = plan.policy();
        std::vector<int> chosen;
        for (const State& state : statesInPlay(maze, plan.rules())) {
            chosen.push_back(Walking.numberOf(*policy.actionAt(state)));
        }
        QVERIFY(plan.isNearlyBest(chosen, 1e-6));
    }

    void aPolicyThatNeverEndsIsNotNearlyBest()
    {
        const Maze maze = world("frozen-lake");
        Planner plan = settled(maze, *findRulebook("frozenlake"), 1);
        QVERIFY(!plan.isNearlyBest(std::vector(plan.states().size(), Walking.numberOf(Action::Up)), 0.02));
        plan = settled(maze, *findRulebook("frozenlake"), 0.99);
        std::vector<int> best;
        for (const State& state : statesInPlay(maze, plan.rules())) {
            best.push_back(bestOf(*plan.policy().valuesAt(state)));
        }
        QVERIFY(plan.isNearlyBest(best, 1e-6));
    }

    void aFallThatLeadsToANewStateDoesNotEndThePlannedGame()
    {
        // Only a fall gets the key back to the start, so that state is one that no move leads to.
        const Maze maze = mazeOf("S>aO/##.#/##E#");
        const Planner plan = settled(maze, *findRulebook("cliff"), 1);
        const State withKey{maze.start(), maze.keyBit(0)};
        QCOMPARE(plan.valueOf(withKey), -4.0);
        const State onKey = withKey.at(at(1, 3));
        QCOMPARE((*plan.policy().valuesAt(onKey))[Walking.numberOf(Action::Right)], -104.0);
    }

    void qLearningTakesTheEdgeAndSarsaKeepsAway()
    {
        const Maze maze = world("cliff");
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            std::vector<std::size_t> lengths;
            for (const AgentKind& kind : {AgentKinds.front(), AgentKinds.back()}) {
                Trainer trainer(maze, *findRulebook("cliff"), kind, {.learningRate = 0.1, .seed = seed});
                while (trainer.progress().episodes < 3000 || !trainer.progress().isFinished()) {
                    trainer.advance();
                }
                lengths.push_back(trainer.policy().routeThrough(maze).size());
            }
            QCOMPARE(lengths[0], 13U);
            QCOMPARE_GE(lengths[1], 15U);
        }
    }
};

MAZEWRIGHT_TEST(PlannerTest)
#include "planner_test.moc"

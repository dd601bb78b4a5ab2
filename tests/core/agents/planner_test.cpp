#include "core/agents/planner.h"
#include "core/agents/trainer.h"
#include "core/formats/checked_map.h"
#include "core/map/builtin_maps.h"
#include "tests/support/maps.h"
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
            for (const State state : plan.states()) {
                double sum = 0;
                for (const Planner::Term& term :
                     plan.termsOf(state, bestOf(*plan.policy().valuesAt(state)))) {
                    sum += term.probability *
                           (static_cast<double>(term.turn.reward) / 100 + 0.9 * term.valueAfter);
                }
                QCOMPARE_LT(std::abs(sum - *plan.valueOf(state)), 1e-12);
            }
        }
    }

    void rewardsWithoutEndDoNotSettle()
    {
        QVERIFY(!settled(mazeOf("S.E"), *findRulebook("gridworld,move=0.5"), 1).isSettled());
    }

    void aPolicyThatNeverEndsIsNotNearlyBest()
    {
        const Maze maze = world("frozen-lake");
        Planner plan = settled(maze, *findRulebook("frozenlake"), 1);
        QVERIFY(!plan.isNearlyBest(std::vector(plan.states().size(), Action::Up), 0.02));
        plan = settled(maze, *findRulebook("frozenlake"), 0.99);
        std::vector<Action> best;
        for (const State state : plan.states()) {
            best.push_back(bestOf(*plan.policy().valuesAt(state)));
        }
        QVERIFY(plan.isNearlyBest(best, 1e-6));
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

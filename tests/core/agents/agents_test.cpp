#include "core/agents/network.h"
#include "core/agents/trainer.h"
#include "core/analysis/routes/solution.h"
#include "core/generate/generator.h"
#include "core/rules/turn_log.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"
#include "tests/support/training.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class AgentsTest : public QObject {
    Q_OBJECT

private slots:
    void gradientsMatchFiniteDifferences()
    {
        Random random(4);
        constexpr int Outputs = 5;
        Network network(6, Outputs, random);
        const std::array inputs{0, 3, 5, 3};
        std::vector<float> weights(inputs.size() * Outputs);
        for (float& weight : weights) {
            weight = static_cast<float>(random.fraction() - 0.5);
        }
        const auto loss = [&] {
            return std::inner_product(weights.begin(), weights.end(), network.forward(inputs).begin(), 0.0);
        };
        loss();
        network.backward(weights);
        int notZero = 0;
        for (std::size_t index = 0; index < network.parameters().size(); ++index) {
            constexpr float Nudge = 1e-3F;
            float& parameter = network.parameters()[index];
            parameter += Nudge;
            const double above = loss();
            parameter -= 2 * Nudge;
            const double slope = (above - loss()) / (2 * Nudge);
            parameter += Nudge;
            QVERIFY2(std::abs(slope - network.gradient()[index]) < 1e-3, qPrintable(QString::number(index)));
            notZero += std::abs(slope) > 0.01 ? 1 : 0;
        }
        QVERIFY(notZero > 70);
    }

    void theTablesGreedyPolicyTakesShortestRoutes()
    {
        // Every loop here is long, so a shortest route is worth clearly more than the other way round.
        const QString rows = "S...../.####./.#..#./.#.##./...E..";
        const Maze maze = mazeOf(rows);
        Trainer trainer(maze, treasureRules(), AgentKinds[0],
                        {.exploration = 0.2, .learningRate = 0.01, .seed = 1});
        for (int update = 0; update < 600'000; ++update) {
            trainer.advance();
        }
        const Oracle oracle(draftOf(rows));
        const Policy policy = trainer.policy();
        for (const Cell cell : maze.openCells().first(99)) {
            if (cell != maze.exit()) {
                const Cell next = targetOf(cell, *policy.actionAt({cell}));
                QCOMPARE(oracle.cheapestFrom({next}).cost, oracle.cheapestFrom({cell}).cost - 1);
            }
        }
    }

    void theTableSolvesALargeMazeWithItsDefaults()
    {
        const Maze maze = *validate(generate({*findMazeKind("backtracker"), {41, 41}, 7})->draft).maze;
        Trainer trainer = trained(maze, AgentKinds[0], {.learningRate = AgentKinds[0].learningRate});
        QVERIFY(trainer.progress().verdict.isSolved);
        QVERIFY(trainer.policy().routeThrough(maze) == bestRoute(maze));
        QVERIFY(trainer.curve().points().front().reward < trainer.curve().points().back().reward);
    }

    void aSeedRepeatsItsRunAndSealedCellsAreLeftOut()
    {
        const Maze maze = mazeOf("S..#./.#.##/....E");
        for (const AgentKind& kind : AgentKinds) {
            Trainer one = trained(maze, kind, {.learningRate = kind.learningRate, .seed = 9});
            Trainer other = trained(maze, kind, {.learningRate = kind.learningRate, .seed = 9});
            QVERIFY(one.progress().verdict.isSolved);
            QCOMPARE(one.progress().updates, other.progress().updates);
            QCOMPARE(one.allValues(), other.allValues());
            QVERIFY(!one.policy().valuesAt({at(1, 5)}));
        }
    }

    void bothLearnersFetchAKeyAndAvoidAPitAndATrap()
    {
        const Maze maze = mazeOf("a.S~AE/#O.>.#");
        for (const AgentKind& kind : AgentKinds) {
            Trainer trainer = trained(maze, kind, {.learningRate = kind.learningRate, .seed = 2});
            QVERIFY(trainer.progress().verdict.isSolved);
            const TurnLog turns =
                TurnLog::of(maze, classicRules(), maze.start(), trainer.policy().routeThrough(maze));
            QCOMPARE(turns.back().status, Status::Win);
            QVERIFY(!trainer.policy().valuesAt({at(2, 5)}));
        }
    }

    void lookingAtARunDoesNotChangeItsCurve()
    {
        const Maze maze = mazeOf("S......./.######./......../.......E");
        const Tuning tuning{.learningRate = 0.1, .seed = 3};
        const Trainer unwatched = trained(maze, AgentKinds[0], tuning);
        Trainer watched(maze, treasureRules(), AgentKinds[0], tuning);
        while (!watched.progress().isFinished()) {
            watched.advance();
            watched.measureShare();
        }
        QVERIFY(std::ranges::equal(watched.curve().points(), unwatched.curve().points(), {},
                                   &Curve::Point::solvedShare, &Curve::Point::solvedShare));
    }

    void trainingThatCannotSucceedStopsAtItsBudget()
    {
        AgentKind kind = AgentKinds[0];
        kind.budget = 1000;
        const Trainer trainer = trained(mazeOf("S..E"), kind, {.learningRate = 0});
        QVERIFY(trainer.progress().isOverBudget);
        QVERIFY(!trainer.progress().verdict.isSolved);
        QCOMPARE_LT(trainer.progress().updates, 1100);
    }
};

MAZEWRIGHT_TEST(AgentsTest)
#include "agents_test.moc"

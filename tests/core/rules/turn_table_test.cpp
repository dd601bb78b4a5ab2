#include "core/rules/agent_game.h"
#include "core/rules/turn_table.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <random>

using namespace mazewright;
using namespace mazewright::test;

class TurnTableTest : public QObject {
    Q_OBJECT

private slots:
    void rulesThatRememberHaveNoTable()
    {
        const Maze maze = mazeOf(FiveBySeven);
        QVERIFY(!TurnTable::of(maze, *findRulebook("treasure,revisit=-0.04")));
        QVERIFY(!TurnTable::of(maze, *findRulebook("gridworld,revisit=-1")));
    }

    void itPlaysAsStepDoes()
    {
        std::mt19937 random(1);
        for (int games = 0; games < 300;) {
            const std::optional<Maze> maze = validate(randomLevel(random, 8)).maze;
            if (!maze) {
                continue;
            }
            for (const char* name : {"classic", "gridworld,invalid=-2", "cliff,slip=0.3"}) {
                const Rulebook rules = *findRulebook(name);
                const TurnTable table = TurnTable::of(*maze, rules).value();
                AgentGame slow(*maze, rules, ++games);
                AgentGame fast = slow;
                for (int turn = 0; turn < 200; ++turn) {
                    const Action action = Walking[between(random, 0, 3)];
                    QCOMPARE(fast.act(action, table).reward, slow.act(action).reward);
                    GameState expected = slow.game();
                    expected.visited = fast.game().visited;
                    QVERIFY(fast.game() == expected);
                }
            }
        }
    }
};

MAZEWRIGHT_TEST(TurnTableTest)
#include "turn_table_test.moc"

#include "core/models/game_model.h"
#include "core/models/map_model.h"
#include "core/models/record_keeper.h"
#include "core/models/undo_history.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace mazewright;
using namespace mazewright::test;

class UndoHistoryTest : public QObject {
    Q_OBJECT

    struct Player {
        QTemporaryDir folder;
        std::chrono::milliseconds now{};
        MapModel map;
        GameModel game;
        RecordKeeper records{map, game, folder.path(), [this] { return now; }};
        UndoHistory history{game, records};
    };

    /// The state, and the moves that led to it.
    using Place = std::pair<State, int>;
    static Place placeOf(const GameModel& game) { return {game.state().here, game.state().moves}; }

private slots:
    void undoAndRedoRetraceEveryMoveAndRestartEvenWithSlipping()
    {
        std::mt19937 random(3);
        int restartsUndone = 0;
        for (int round = 0; round < 150; ++round) {
            const std::optional<Maze> maze =
                validate(round % 2 == 0 ? randomLevel(random, 7) : randomChangingLevel(random)).maze;
            if (!maze) {
                continue;
            }
            Player player;
            player.game.start(maze, round % 3 == 0 ? *findRulebook("classic,slip=0.4") : classicRules());
            std::vector<Place> before;
            for (int step = 0; step < 30 && player.game.isRunning(); ++step) {
                const Place was = placeOf(player.game);
                if (between(random, 0, 7) == 0 && was.second > 0) {
                    player.game.setSeed(random());
                    player.game.reset();
                } else {
                    player.game.play({Walking[between(random, 0, 3)]});
                }
                if (placeOf(player.game) != was) {
                    before.push_back(was);
                }
            }
            if (player.game.state().status == Status::Win) {
                QVERIFY(!player.history.canUndo());
                continue;
            }
            std::vector<Place> after;
            for (; !before.empty(); before.pop_back()) {
                after.push_back(placeOf(player.game));
                restartsUndone += player.history.undo() == UndoHistory::Step::Restart ? 1 : 0;
                QVERIFY(placeOf(player.game) == before.back());
            }
            for (; !after.empty(); after.pop_back()) {
                player.history.redo();
                QVERIFY(placeOf(player.game) == after.back());
            }
            QVERIFY(!player.history.canRedo());
        }
        QCOMPARE_GT(restartsUndone, 20);
    }

    void aRefusedMoveKeepsRedoButAMoveEndsIt()
    {
        Player player;
        player.game.setMaze(mazeOf("S...E"));
        player.game.play(routeOf("RR"));
        player.history.undo();
        player.game.play(routeOf("U"));
        player.history.redo();
        QVERIFY(player.game.turns().actions() == routeOf("RR"));
        player.history.undo();
        player.game.play(routeOf("L"));
        QVERIFY(!player.history.canRedo());
    }

    void aRestartThatIsTakenBackStillHasItsHintAndItsTime()
    {
        Player player;
        player.game.setMaze(mazeOf("S...E"));
        player.game.play({*player.game.takeHint()});
        player.now += std::chrono::seconds(7);
        player.game.reset();
        player.history.undo();
        QVERIFY(player.game.help().wasShownTheWay);
        QVERIFY(player.records.time() == std::chrono::seconds(7));
    }

    void anotherMapOrOtherRulesBeginAnotherHistory()
    {
        Player player;
        player.game.setMaze(mazeOf("S...E"));
        player.game.play(routeOf("R"));
        player.game.setRules(treasureRules());
        QVERIFY(!player.history.canUndo());
        player.game.play(routeOf("R"));
        player.game.setMaze(mazeOf("S..E"));
        QVERIFY(!player.history.canUndo());
    }
};

MAZEWRIGHT_TEST(UndoHistoryTest)
#include "undo_history_test.moc"

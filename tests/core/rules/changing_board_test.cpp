#include "core/analysis/proof/validation.h"
#include "core/map/board_now.h"
#include "core/map/route.h"
#include "core/rules/names.h"
#include "core/rules/observation.h"
#include "core/rules/recorded_game.h"
#include "core/rules/runs.h"
#include "core/text/turn_text.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class ChangingBoardTest : public QObject {
    Q_OBJECT

    static Turn lastTurn(const QString& rows, const char* route, const char* rules = "classic")
    {
        const Maze maze = mazeOf(rows);
        return TurnLog::of(maze, *findRulebook(rules), maze.start(), routeOf(route)).back();
    }

    static QString boardAfter(const QString& rows, const char* route)
    {
        const Draft now = draftNow(levelOf(rows), mazeOf(rows), lastTurn(rows, route).after);
        return QString::fromStdString(now.rowsText()).trimmed().replace('\n', '/');
    }

    /// Plays random actions through the engine and the oracle, and counts the pushes.
    static void comparePlay(const Draft& draft, std::mt19937& random, int turns, int& pushes)
    {
        const TileMap map = validateBriefly(draft, ProofLimit, {}).tiles.value();
        const Oracle oracle(draft);
        QCOMPARE(map.actions().size(), oracle.actionCount());
        State state{map.start()};
        Oracle::Place place = oracle.start();
        for (int turn = 0; turn < turns; ++turn) {
            const int way = between(random, 0, oracle.actionCount() - 1);
            const Move move = transition(map, state, map.actions()[way]);
            QVERIFY2(nameOf(move.obstacle) == oracle.obstacle(place, way), draft.toText().c_str());
            const Oracle::Step step = oracle.move(place, way).value_or(Oracle::Step{place, {}, 0});
            const BoardNow board(map, move.after);
            QCOMPARE(move.path(), step.path);
            QCOMPARE_LT(std::abs(move.cost.toReal() - step.cost), 1e-9);
            QCOMPARE(board.crates(), std::vector(step.place.crates.begin(), step.place.crates.end()));
            QCOMPARE(board.chaser().value_or(Oracle::Place().chaser), step.place.chaser);
            QCOMPARE(board.isSwitched(), step.place.isSwitched);
            for (const auto& [cell, symbol] : step.place.changed) {
                QCOMPARE(static_cast<char>(board.groundAt(cell).symbol), symbol);
            }
            QCOMPARE(move.ending == Ending::Win, oracle.isWon(step.place));
            QCOMPARE(move.ending == Ending::Loss, oracle.isLost(step.place));
            QCOMPARE(endingAt(map, move.after), move.ending);
            pushes += move.events.pushed() ? 1 : 0;
            if (move.ending == Ending::None) {
                state = move.after;
                place = step.place;
            }
        }
    }

private slots:
    void everyMoveIsTheOracles()
    {
        std::mt19937 random(51);
        int pushes = 0;
        for (int round = 0; round < 400 && !QTest::currentTestFailed(); ++round) {
            comparePlay(randomChangingLevel(random), random, 60, pushes);
        }
        QCOMPARE_GT(pushes, 200);
    }

    void aLargeMapKeepsItsCratesAndFilledPitsInLists()
    {
        const QString field = ("/" + QString(40, 'O')).repeated(30);
        const QString rows = "SE" + QString(38, '.') + "/.$.$O" + QString(35, '.') + "/..$$%" +
                             QString(35, '~') + "/.$..O" + QString(35, '.') + field;
        std::mt19937 random(52);
        int pushes = 0;
        for (int round = 0; round < 30 && !QTest::currentTestFailed(); ++round) {
            comparePlay(levelOf(rows), random, 100, pushes);
        }
        QCOMPARE_GT(pushes, 50);
        // Crates that have changed places are the same board.
        const Maze maze = mazeOf(rows);
        BoardChanges changes{};
        maze.layout().crates.move(changes, at(2, 2), at(4, 9));
        maze.layout().crates.move(changes, at(4, 2), at(2, 2));
        maze.layout().crates.move(changes, at(4, 9), at(4, 2));
        QCOMPARE(changes, BoardChanges());
    }

    void thePiecesChangeTheBoard_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("route");
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* rows, const char* route, const char* board, const char* message) {
            QTest::addRow("%s %s", rows, route) << rows << route << board << message;
        };
        row("S$_/E..", "R", "S.&/E..", "Moved Right to (1, 2). Pushed a crate onto the pad at (1, 3).");
        row("S$~~./....E", "R", "S.~~$/....E", "Moved Right to (1, 2). The crate slid to (1, 5).");
        row("S$O.E", "R", "S...E",
            "Moved Right to (1, 2). Pushed a crate into the pit at (1, 3), and filled it.");
        row("ES$$.", "R", "ES$$.",
            "Cannot move Right: the crate at (1, 3) is stopped by the crate at (1, 4).");
        row("ES$", "R", "ES$", "Cannot move Right: the crate at (1, 3) stands at the edge of the map.");
        row("S%.E", "RR", "SO.E", "Moved Right to (1, 3). The floor at (1, 2) broke, and is now a pit.");
        row("-S!=E", "R", "=S!-E",
            "Moved Right to (1, 3). The switch opened the shut bars and shut the open ones.");
        row("!S=E", "R", "!S=E", "Cannot move Right: the bars at (1, 3) are shut.");
        row("ES../#..M", "W", "ES../#M..", "Waited at (1, 2). The chaser went Left and Left to (2, 2).");
        row("ES#M", "W", "ES#M", "Waited at (1, 2). The chaser is stuck at (1, 4).");
        row("ES..M", "R", "ESM..", "Moved Right to (1, 3). The chaser caught you.");
        row("SE$_", "R", "SE$_", "Moved Right to (1, 2). The exit stays shut until every pad has a crate.");
    }

    void thePiecesChangeTheBoard()
    {
        QFETCH(QString, rows);
        QFETCH(QString, route);
        QTEST(TurnText::describe(lastTurn(rows, qPrintable(route))), "message");
        QTEST(boardAfter(rows, qPrintable(route)), "board");
    }

    void beingCaughtEarnsWhatAPitDoesUnderEveryRulebook()
    {
        for (const Rulebook& rules : rulebooks()) {
            const Turn turn = lastTurn("ES.M", "W", std::string(rules.name).c_str());
            QCOMPARE(turn.status, Status::Lose);
            QCOMPARE(turn.reward, rules.scoring ? rules.scoring->pit : 0);
        }
    }

    void aFallFromTheCliffReturnsOnlyThePlayer()
    {
        const Turn back = lastTurn("E####/SO#.M", "R", "cliff");
        QCOMPARE(back.status, Status::NotOver);
        QCOMPARE(back.after.cell, at(2, 1));
        QCOMPARE(back.events.chaserAfter(back.events.chaserStepCount), at(2, 4));
        const Turn blocked = lastTurn("S$.O/...E", "DRRULRR", "cliff");
        QCOMPARE(blocked.status, Status::Lose);
        QVERIFY(blocked.fell());
    }

    void anAgentSeesCratesAndShutBarsAsWalls()
    {
        const Maze maze = mazeOf("S$./!=E");
        QCOMPARE(Observation(maze, {maze.start()}).toText(), "[0.5,0,1,1,0,1]");
        QCOMPARE(Observation(maze, lastTurn("S$./!=E", "RLD").after).toText(), "[1,1,0,0.5,1,1]");
    }

    void steppingBackRestoresTheWholeBoard()
    {
        const Maze maze = mazeOf("S%$O!=E/#######/M......");
        RecordedGame game(maze, classicRules(), {maze.start()}, 0, 0);
        std::vector<State> states;
        for (const Action action : routeOf("RRRRW")) {
            states.push_back(game.state().here);
            game.play(action);
        }
        for (; !states.empty(); states.pop_back()) {
            game.rewindTo(states.size() - 1);
            QVERIFY(game.state().here == states.back());
        }
    }

    void noRunOrWalkBackChangesTheBoardUnasked()
    {
        const Maze corridor = mazeOf("S..$.../#####E#");
        QCOMPARE(corridorRun(corridor, {corridor.start()}, Action::Right), routeOf("RR"));
        const Maze room = mazeOf("S$../...E");
        QCOMPARE(*walkOver(room, {room.start()}, at(1, 3), [](Cell) { return true; }), routeOf("DRRU"));
    }

    void waitingIsSpeltAndNumbered()
    {
        const ActionList actions = levelOf("SME").actions();
        QCOMPARE(toLetters(*parseRoute("w, Wait 4 R", actions)), "WWWR");
        QCOMPARE(nameOf(Action::Wait), "wait");
        QVERIFY(!parseRoute("W"));
        QCOMPARE(levelOf("SME", "king").actions().numberOf(Action::Wait), 8);
    }
};

MAZEWRIGHT_TEST(ChangingBoardTest)
#include "changing_board_test.moc"

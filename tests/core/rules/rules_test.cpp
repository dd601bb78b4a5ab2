#include "core/rules/agent_game.h"
#include "core/rules/observation.h"
#include "core/rules/rival.h"
#include "core/rules/runs.h"
#include "core/text/turn_text.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

struct Game {
    explicit Game(const QString& rows, const char* rulebook = "classic")
        : maze(mazeOf(rows)), rules(*findRulebook(rulebook)), state(newGame(maze, maze.start()))
    {
    }

    std::optional<Turn> play(const char* route)
    {
        std::optional<Turn> last;
        for (const Action action : routeOf(route)) {
            last = step(maze, rules, state, action);
        }
        return last;
    }

    Maze maze;
    Rulebook rules;
    GameState state;
};

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void aRefusedMoveNamesItsTargetAndCountsForNothing()
    {
        Game game(FiveBySeven);
        QCOMPARE(TurnText::describe(*game.play("RRR")), "Cannot move Right: (2, 5) is a wall.");
        QCOMPARE(game.state.here.cell, at(2, 4));
        QCOMPARE(game.state.mode, TurnMode::Invalid);
        QCOMPARE(game.play("D")->moves, 3);
        QCOMPARE(TurnText::describe(*Game("S.E").play("U")), "Cannot move Up: (0, 1) is outside the map.");
    }

    void aWonGameIgnoresMoves()
    {
        Game game(FiveBySeven);
        QCOMPARE(game.play("DDRRRRUU")->status, Status::Win);
        const GameState won = game.state;
        QVERIFY(!game.play("D"));
        QVERIFY(game.state == won);
    }

    void classicCannotBeLost()
    {
        Game game("S.E");
        const auto turn = game.play("UUUUUUUUUU");
        QCOMPARE(turn->status, Status::NotOver);
        QCOMPARE(turn->total, 0);
    }

    void scoringFollowsTheRulebook()
    {
        Game game("S..E/....", "treasure");
        QCOMPARE(game.play("R")->reward, -4);
        QCOMPARE(game.play("L")->reward, -25);
        QCOMPARE(game.play("U")->reward, -75);
        QCOMPARE(game.play("RRR")->reward, 100);
        QCOMPARE(game.state.total, -33);
        QCOMPARE(Game("S.E", "notebook").play("U")->reward, -25);
    }

    void aGameIsLostOnlyBelowTheMinimum()
    {
        Game game("S.E", "treasure");
        QCOMPARE(game.play("UU")->status, Status::NotOver);
        QCOMPARE(game.play("R")->status, Status::Lose);
    }

    void aSealedCellIsBlocked()
    {
        Game game("S.E/###/#.#", "treasure");
        QVERIFY(!canStartFrom(game.maze, at(1, 3)));
        QVERIFY(!canStartFrom(game.maze, at(2, 1)));
        game.state = newGame(game.maze, at(3, 2));
        const auto turn = game.play("L");
        QCOMPARE(turn->mode, TurnMode::Blocked);
        QCOMPARE(turn->reward, -550);
    }

    void observesRowByRow()
    {
        const Observation seen(mazeOf("S#./..E"), {at(2, 1)});
        std::vector<float> values(seen.size());
        for (int index = 0; index < seen.size(); ++index) {
            values[index] = seen[index];
        }
        QCOMPARE(values, (std::vector<float>{1, 0, 1, 0.5, 1, 1}));
    }

    void anEnvironmentGivesFiveResults()
    {
        AgentGame world(mazeOf("S#./..E"), treasureRules());
        QCOMPARE(world.validActions(), routeOf("D"));
        const AgentGame::Outcome outcome = world.act(Action::Down);
        QCOMPARE(world.observe()[3], Observation::Player);
        QCOMPARE(outcome.reward, -4);
        QCOMPARE(outcome.status, Status::NotOver);
        QCOMPARE(outcome.state.cell, at(2, 1));
        QCOMPARE(outcome.mode, TurnMode::Valid);
        QCOMPARE(world.act(Action::Left).total, -79);

        QVERIFY(!world.reset(at(1, 2)));
        QVERIFY(!world.reset(at(2, 3)));
        QVERIFY(world.reset(at(1, 3)));
        QCOMPARE(world.act(Action::Down).total, 100);
        QCOMPARE(world.act(Action::Up).reward, 0);
    }

    void aRivalKeepsToItsProfile()
    {
        // Left is visited, Down is new, and Right is the way to the exit.
        Game game("S.E/#.#");
        game.play("R");
        Random random(1);
        for (const RaceLevel level : AllRaceLevels) {
            const RivalProfile profile = profileOf(level);
            std::map<std::optional<Action>, int> counts;
            for (int tick = 0; tick < 20'000; ++tick) {
                ++counts[rivalAction(game.maze, game.state, Action::Right, routeOf("LRD"), profile, random)];
            }
            QCOMPARE(counts[Action::Left] + counts[Action::Up], 0);
            QVERIFY(std::abs(counts[std::nullopt] - 200 * profile.hesitatePercent) < 200);
            QVERIFY(std::abs(counts[Action::Down] -
                             (100 - profile.hesitatePercent) * profile.explorePercent) < 200);
        }
    }

    void readsRoutes()
    {
        for (const char* text : {"RRDL", "rrdl", "2230", "right, Right,DOWN  left", "R r;3 left"}) {
            QCOMPARE(toLetters(routeOf(text)), "RRDL");
        }
        const auto mistake = parseRoute("up, rihgt");
        QVERIFY(!mistake);
        QVERIFY(TurnText::describe(mistake.error()).startsWith("“rihgt” at character 5 is not a move"));
    }

    void runsStopAtJunctionsDeadEndsAndTheExit()
    {
        const Maze maze = mazeOf(FiveBySeven);
        QCOMPARE(corridorRun(maze, {at(2, 2)}, Action::Right), routeOf("RRDD"));
        QCOMPARE(corridorRun(maze, {at(4, 4)}, Action::Right), routeOf("RRUU"));
        QCOMPARE(corridorRun(maze, {at(2, 2)}, Action::Up), routeOf("U"));
        QCOMPARE(corridorRun(mazeOf("..S.E."), {at(1, 3)}, Action::Left), routeOf("LL"));
        QCOMPARE(corridorRun(mazeOf("..S.E."), {at(1, 3)}, Action::Right), routeOf("RR"));
        QCOMPARE(corridorRun(mazeOf("SE/##/../.."), {at(3, 1)}, Action::Right), routeOf("RDLU"));
    }

    void walksOnlyInClearStraightLines()
    {
        const Maze maze = mazeOf(FiveBySeven);
        QCOMPARE(straightWalk(maze, {at(2, 2)}, at(4, 2)), routeOf("DD"));
        QVERIFY(straightWalk(maze, {at(2, 2)}, at(2, 6)).empty());
        QVERIFY(straightWalk(maze, {at(2, 2)}, at(4, 4)).empty());
    }
};

MAZEWRIGHT_TEST(RulesTest)
#include "rules_test.moc"

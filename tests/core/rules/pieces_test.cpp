#include "core/analysis/proof/validation.h"
#include "core/rules/agent_game.h"
#include "core/rules/recorded_game.h"
#include "core/rules/runs.h"
#include "core/text/turn_text.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class PiecesTest : public QObject {
    Q_OBJECT

    static std::vector<Turn> turnsOn(const QString& rows, const char* route,
                                     const Rulebook& rules = classicRules())
    {
        const Maze maze = mazeOf(rows);
        return TurnLog::of(maze, rules, maze.start(), routeOf(route)).turns(0, 99);
    }

private slots:
    void everyMoveIsThatOfTheOracle()
    {
        std::mt19937 random(16);
        for (int round = 0; round < 300; ++round) {
            const Draft draft = randomLevel(random, 9);
            const TileMap map = *validate(draft).tiles;
            const Oracle oracle(draft);
            Oracle::Place place = oracle.start();
            State state{map.start()};
            for (int turn = 0; turn < 80; ++turn) {
                const int way = between(random, 0, 3);
                const Oracle::Step expected = oracle.move(place, way).value_or(Oracle::Step{place, {}, 0});
                const Move move = transition(map, state, Walking[way]);
                place = expected.place;
                state = move.after;
                QCOMPARE(move.path(), expected.path);
                QCOMPARE(move.after.cell, place.cell);
                QCOMPARE(move.cost.toReal(), expected.cost);
                QCOMPARE(map.keysIn(move.after.held), std::string(place.keys.begin(), place.keys.end()));
                QCOMPARE(map.gemsIn(move.after.held), std::ssize(place.gems));
                QCOMPARE(endingAt(map, state) == Ending::Win, oracle.isWon(place));
                QCOMPARE(endingAt(map, state) == Ending::Loss, oracle.isLost(place));
            }
        }
    }

    void aGameMayBeResumedInAnUnlockedDoor()
    {
        const Maze maze = mazeOf("aSAE");
        const RecordedGame game(maze, classicRules(), {at(1, 3), maze.keyBit(0)}, 0, 1);
        QCOMPARE(validActions(maze, game.state().here), routeOf("LR"));
    }

    void aTurnSaysWhatHappened_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("route");
        QTest::addColumn<QString>("message");
        QTest::newRow("locked") << "aSAE" << "R" << "Cannot move Right: the door at (1, 3) needs key a.";
        QTest::newRow("key") << "aSAE" << "L" << "Moved Left to (1, 1). Picked up key a.";
        QTest::newRow("door") << "aSAE" << "LRR" << "Moved Right to (1, 3). Went through door A.";
        QTest::newRow("into a gate") << "ES<" << "R"
                                     << "Cannot move Right: the one-way gate at (1, 3) points Left.";
        QTest::newRow("out of a gate")
            << "S>E" << "RL" << "Cannot move Left: the one-way gate at (1, 2) points Right.";
        QTest::newRow("slide") << "S~~*E" << "R" << "Slid Right to (1, 4). Picked up a gem.";
        QTest::newRow("portal") << "S1#1E" << "R"
                                << "Moved Right to (1, 2). Jumped through portal 1 to (1, 4).";
        QTest::newRow("mud") << "S:E" << "R" << "Moved Right to (1, 2). Waded into mud, which costs 5.";
        QTest::newRow("pit") << "OSE" << "L" << "Moved Left to (1, 1). Fell into a pit.";
        QTest::newRow("early exit") << "SE*" << "R"
                                    << "Moved Right to (1, 2). The exit stays shut until you have every gem.";
    }

    void aTurnSaysWhatHappened()
    {
        QFETCH(QString, rows);
        QFETCH(QString, route);
        QFETCH(QString, message);
        QCOMPARE(TurnText::describe(turnsOn(rows, qPrintable(route)).back()), message);
    }

    void rewardsFollowCostAndWhatWasVisited()
    {
        std::vector<Hundredths> rewards;
        const std::vector<Turn> turns = turnsOn("*:S~.E/####O#", "LRLLRRRLRD", treasureRules());
        std::ranges::transform(turns, std::back_inserter(rewards), &Turn::reward);
        // Mud, back, mud again, the gem; then all is new until the slide has been made; and the pit.
        QCOMPARE(rewards, (std::vector<Hundredths>{-20, -25, -125, -4, -20, -4, -4, -25, -25, -100}));
        QCOMPARE(turns.back().costSoFar, 22);
        QCOMPARE(turnsOn("OSE", "LR").size(), 1U);
        QCOMPARE(turnsOn("OSE", "L").back().status, Status::Lose);
    }

    void anAgentSeesADoorOpen()
    {
        AgentGame game(mazeOf("aS.AE/O####"), treasureRules());
        QCOMPARE(game.observe().toText(), "[1,0.5,1,0,1,1,0,0,0,0]");
        QCOMPARE(game.validActions(at(1, 3)), routeOf("L"));
        QVERIFY(!game.reset(at(1, 4)));
        QVERIFY(!game.reset(at(2, 1)));
        game.act(Action::Left);
        QVERIFY(game.canStandOn(at(1, 4)));
        QCOMPARE(game.validActions(at(1, 3)), routeOf("LR"));
        QCOMPARE(game.observe().toText(), "[0.5,1,1,1,1,1,0,0,0,0]");
    }

    void aRunStopsWhereThereIsSomethingToDecide()
    {
        for (const char* ahead : {"~.", ">.", ":.", "11", "O."}) {
            QCOMPARE(corridorRun(mazeOf(QString("ES..") + ahead), {at(1, 2)}, Action::Right), routeOf("RR"));
        }
        QCOMPARE(corridorRun(mazeOf("S.a..E"), {at(1, 1)}, Action::Right), routeOf("RR"));
        QCOMPARE(corridorRun(mazeOf("S~...E"), {at(1, 1)}, Action::Right), routeOf("R"));
        QCOMPARE(straightWalk(mazeOf("S.~~.E"), {at(1, 1)}, at(1, 5)), routeOf("RR"));
        QVERIFY(straightWalk(mazeOf("ES.O."), {at(1, 2)}, at(1, 5)).empty());
    }

    void goingBackGivesTheGameThatPlayingAfreshDoes()
    {
        std::mt19937 random(18);
        int games = 0;
        while (games < 40) {
            const auto maze = validate(randomLevel(random, 9).withHeader(LevelHeader{{{"sight", "1"}}})).maze;
            if (!maze) {
                continue;
            }
            ++games;
            RecordedGame game(*maze, notebookRules(), {maze->start()}, 1, 0);
            for (int round = 0; round < 6; ++round) {
                for (int turn = between(random, 0, 90); turn > 0; --turn) {
                    game.play(Walking[between(random, 0, 3)]);
                }
                game.rewindTo(between(random, 0, static_cast<int>(game.turns().size())));

                GameState fresh = newGame(*maze, maze->start());
                std::vector<Cell> trail{maze->start()};
                for (std::size_t index = 0; index < game.turns().size(); ++index) {
                    const Turn turn =
                        step(*maze, notebookRules(), fresh, game.turns().actionAt(index)).value();
                    QCOMPARE(game.turns()[index].total, turn.total);
                    std::ranges::copy(turn.path(), std::back_inserter(trail));
                }
                QVERIFY(game.state() == fresh);
                for (const Cell cell : maze->openCells().first(99)) {
                    QCOMPARE(game.hasSeen(cell), std::ranges::any_of(trail, [&](Cell from) {
                                 return std::abs(from.row - cell.row) <= 1 &&
                                        std::abs(from.col - cell.col) <= 1;
                             }));
                }
            }
        }
    }

    void aRunHasALimit()
    {
        const QString corridor(MaxSide - 1, '.');
        QCOMPARE(corridorRun(mazeOf("S" + corridor + '/' + QString(MaxSide - 1, '#') + "./E" + corridor),
                             {at(1, 1)}, Action::Right)
                     .size(),
                 5000U);
    }
};

MAZEWRIGHT_TEST(PiecesTest)
#include "pieces_test.moc"

#include "core/files/checked_map.h"
#include "core/rules/turn_log.h"
#include "core/store/personal_bests.h"
#include "core/text/movement_text.h"
#include "core/text/turn_text.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class MovementTest : public QObject {
    Q_OBJECT

    static CheckedMap checked(const QByteArray& bytes) { return {MapSource::unsaved("level", bytes), {}}; }

private slots:
    void everyMoveIsThatOfTheOracle()
    {
        std::mt19937 random(41);
        std::set<std::string> obstacles;
        for (int round = 0; round < 600; ++round) {
            // The plain maps may be narrower than a step, which then wraps more than once.
            const Draft cells = round % 3 == 0 ? randomMap(random, 4) : randomLevel(random, 9);
            const Draft draft = cells.withMovement(randomMovement(random));
            const TileMap map = *validate(draft).tiles;
            const Oracle oracle(draft);
            QCOMPARE(map.actions().size(), oracle.actionCount());
            Oracle::Place place = oracle.start();
            State state{map.start()};
            for (int turn = 0; turn < 80; ++turn) {
                const int way = between(random, 0, oracle.actionCount() - 1);
                const Move move = transition(map, state, map.actions()[way]);
                const std::string obstacle = move.moved() ? "" : std::string(nameOf(move.obstacle));
                QVERIFY2(obstacle == oracle.obstacle(place, way), draft.toText().c_str());
                obstacles.insert(obstacle);
                const Oracle::Step expected = oracle.move(place, way).value_or(Oracle::Step{place, {}, 0});
                place = expected.place;
                state = move.after;
                QVERIFY2(move.path() == expected.path, draft.toText().c_str());
                QCOMPARE(state.cell, place.cell);
                QCOMPARE_LT(std::abs(move.cost.toReal() - expected.cost), 1e-9);
                QCOMPARE(map.keysIn(state.held), std::string(place.keys.begin(), place.keys.end()));
                QCOMPARE(endingAt(map, state) == Ending::Win, oracle.isWon(place));
                QCOMPARE(map.stateAt(map.numberOf(state)), state);
            }
        }
        QCOMPARE(obstacles.size(), 8U);
    }

    void aTurnSaysWhatHappened_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("movement");
        QTest::addColumn<QString>("route");
        QTest::addColumn<QString>("message");
        QTest::newRow("corner") << "..../..S#/...E" << "king" << "(UR)"
                                << "Cannot move up-right: it would cut the corner of the wall at (2, 4).";
        QTest::newRow("door's corner")
            << "aSA/..E" << "king" << "(DR)" << "the corner of the locked door at (1, 3)";
        QTest::newRow("no such step") << "S./.E" << "R D" << "RL" << "Cannot move Left: ";
        QTest::newRow("left") << "..E/S../..." << "no-left" << "RU" << "it would turn left after going Right";
        QTest::newRow("back") << "S..E" << "no-back" << "RL" << "straight back";
        QTest::newRow("jump") << "S#./.#E" << "knight" << "(DRR)" << "Jumped down-right-right to the exit";
        QTest::newRow("wrap") << "S#E." << "wrap" << "L" << "over the edge";
    }

    void aTurnSaysWhatHappened()
    {
        QFETCH(QString, rows);
        QFETCH(QString, movement);
        QFETCH(QString, route);
        QFETCH(QString, message);
        const Maze maze = *validate(levelOf(rows, qPrintable(movement))).maze;
        const TurnLog log = TurnLog::of(maze, classicRules(), maze.start(), routeOf(qPrintable(route)));
        VERIFY_CONTAINS(TurnText::describe(log.turns(0, 9).back()), message);
    }

    void aMovementIsReadAsPeopleTypeItAndWrittenOneWay()
    {
        for (const auto& [typed, written] : {std::pair(" KING ,Wrap,", "king, wrap"),
                                             {"slide", "walk, slide"},
                                             {"rd  luu,distance , no-left", "DR UUL, no-left, distance"},
                                             {"L U R D", "walk"}}) {
            QCOMPARE(parseMovement(typed)->toText(), written);
        }
        std::mt19937 random(42);
        for (int round = 0; round < 200; ++round) {
            const Movement movement = randomMovement(random);
            QCOMPARE(*parseMovement(movement.toText()), movement);
        }
    }

    void aBadMovementNamesItsLineAndCause()
    {
        for (const auto& [field, cause] :
             {std::pair("queen", "“queen” is not walk, king, knight"),
              {"R LR", "“LR” is no step"},
              {"RRRR", "at most 3 rows"},
              {"UR RU", "“RU” is given twice"},
              {"wrap, king", "must be the first item"},
              {"L U R D UL UR DR DL LL UU RR DD LLL UUU RRR DDD ULL", "more than 16"}}) {
            const Finding finding =
                checked(QByteArray("mazewright level 2\nmovement: ") + field + "\n\nSE").findings().front();
            QCOMPARE(finding.code, "bad-field");
            QCOMPARE(finding.place.value().line, 2);
            VERIFY_CONTAINS(finding.message, cause);
        }
    }

    void onlyALevelWithAMovementIsOfVersionTwo()
    {
        const Draft king = levelOf("S./.E", "king");
        QCOMPARE(king.toText(), "mazewright level 2\nmovement: king\n\nS.\n.E\n");
        QCOMPARE(king.withMovement({}).toText(), "mazewright level 1\n\nS.\n.E\n");
        QCOMPARE(checked("mazewright level 1\nMovement: King\n\nS.\n.E").maze().value().movement(),
                 king.movement());
        QCOMPARE(checked("Mazewright Level 2\nmovement: king\n\nS.\n.E").maze().value().movement(),
                 king.movement());
    }

    void aStoredLevelKeepsItsOwnWordsOnMovement()
    {
        const CheckedMap map = checked("mazewright level 1\nmovement: slow and steady\n\nSE\n");
        QVERIFY(map.maze().value().movement().isWalking());
        QCOMPARE(map.notes().size(), 1);
        const Draft draft = map.loaded()->draft;
        QCOMPARE(draft.toText(), "mazewright level 1\nmovement: slow and steady\n\nSE\n");

        const std::string changed = draft.withMovement(*parseMovement("king")).toText();
        VERIFY_CONTAINS(QString::fromStdString(changed), "slow and steady");
        QCOMPARE(checked(QByteArray::fromStdString(changed)).maze().value().movement().toText(), "king");
    }

    void aRouteNamesOnlyTheLevelsActions()
    {
        const ActionList actions = parseMovement("DDL R UR")->actions();
        QCOMPARE(toLetters(*parseRoute("r(ldd) 5, up-right 0", actions)), "R(DDL)(UR)(UR)L");
        for (const char* bad : {"(DR)", "6", "(UR", "()", "(LR)"}) {
            QVERIFY2(!parseRoute(bad, actions), bad);
        }
    }

    void eachMovementHasItsOwnBests()
    {
        QCOMPARE_NE(fingerprintOf(levelOf("S./.E", "king")), fingerprintOf(levelOf("S./.E")));
        QCOMPARE_NE(fingerprintOf(levelOf("S./.E", "king")), fingerprintOf(levelOf("S./.E", "king, wrap")));
    }
};

MAZEWRIGHT_TEST(MovementTest)
#include "movement_test.moc"

#include "core/rules/agent_game.h"
#include "core/rules/recorded_game.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <tuple>

using namespace mazewright;
using namespace mazewright::test;

class RulebookTest : public QObject {
    Q_OBJECT

private slots:
    void aRulebookIsWrittenAsItIsRead_data()
    {
        QTest::addColumn<QString>("written");
        for (const auto& [typed, written] :
             {std::pair("classic,slip=0", "classic"),
              {" Gridworld , SLIP = .1; move=−0.2,", "gridworld,slip=0.1,move=-0.2"},
              {"cliff,slip=2/6,exit=+1", "cliff,slip=1/3,exit=1"},
              {"gridworld,invalid=-0.04,move=0", "gridworld,move=0,invalid=-0.04"},
              {"treasure,move=-0.1", "treasure,move=-0.1"}}) {
            QTest::newRow(typed) << QString(written);
        }
    }

    void aRulebookIsWrittenAsItIsRead()
    {
        QFETCH(QString, written);
        const Rulebook rules = findRulebook(QTest::currentDataTag()).value();
        QCOMPARE(toText(rules), written.toStdString());
        QVERIFY(findRulebook(toText(rules)) == rules);
    }

    void onlyTheTextbooksRewardsFollowTheMove()
    {
        QCOMPARE(findRulebook("gridworld,move=-0.2")->scoring->invalid, -20);
        QCOMPARE(findRulebook("gridworld,revisit=-1,move=-0.2")->scoring->revisit, -100);
        QCOMPARE(findRulebook("treasure,move=-0.2")->scoring->revisit, -25);
    }

    void aWrongChangeIsNamed()
    {
        using enum RulebookError::Kind;
        for (const auto& [text, kind, word] : {std::tuple("grid", UnknownName, "grid"),
                                               {"cliff,slide=1", UnknownKey, "slide=1"},
                                               {"classic,move=1", NoRewards, "move=1"},
                                               {"cliff,move=0.001", BadReward, "move=0.001"},
                                               {"cliff,pit=nan", BadReward, "pit=nan"},
                                               {"cliff,slip=1/0", BadSlip, "slip=1/0"},
                                               {"cliff,slip=-0.1", BadSlip, "slip=-0.1"}}) {
            const auto rules = parseRulebook(text);
            QVERIFY2(!rules, text);
            QCOMPARE(rules.error().kind, kind);
            QCOMPARE(rules.error().word, word);
        }
    }

    void slipsHoldThroughSteppingBackAndTheLog()
    {
        std::mt19937 random(5);
        const Rulebook rules = *findRulebook("cliff,slip=0.4");
        for (int round = 0; round < 200; ++round) {
            const std::optional<Maze> maze = validate(randomLevel(random, 7)).maze;
            if (!maze) {
                continue;
            }
            RecordedGame recorded(*maze, rules, {maze->start()}, 0, round);
            GameState plain = newGame(*maze, maze->start(), round);
            for (std::size_t index = 0; index < 150 && plain.status == Status::NotOver; ++index) {
                recorded.play(Walking[between(random, 0, 3)]);
                recorded.rewindTo(index);
                const Action action = Walking[between(random, 0, 3)];
                recorded.play(action);
                const Turn turn = *step(*maze, rules, plain, action);
                const Turn logged = recorded.turns()[index];
                QCOMPARE(logged.intended, action);
                QCOMPARE(logged.action, turn.action);
                QCOMPARE(logged.after.cell, turn.after.cell);
                QCOMPARE(recorded.state().total, plain.total);
                QVERIFY(turn.action != opposite(action));
            }
        }
    }

    void aFallFromTheCliffKeepsWhatIsHeld()
    {
        AgentGame game(mazeOf("Sa.AE/##O##"), *findRulebook("cliff"));
        game.act(Action::Right);
        game.act(Action::Right);
        const AgentGame::Outcome fall = game.act(Action::Down);
        QCOMPARE(fall.reward, -10'000);
        QCOMPARE(fall.state.cell, at(1, 1));
        QCOMPARE(fall.state.held, 1U);
        QVERIFY(!fall.isTerminal);
    }

    void withoutAMinimumAnEpisodeRunsOutOfTurns()
    {
        AgentGame game(mazeOf("S.E"), *findRulebook("gridworld,slip=0"));
        int turns = 1;
        while (!game.act(Action::Left).isCutShort) {
            ++turns;
        }
        QCOMPARE(turns, 30);
    }
};

MAZEWRIGHT_TEST(RulebookTest)
#include "rulebook_test.moc"

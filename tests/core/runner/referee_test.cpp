#include "core/runner/referee.h"
#include "core/runner/trace.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class RefereeTest : public QObject {
    Q_OBJECT

private slots:
    void aTraceIsTheSameInAnyPieces()
    {
        const QByteArray bytes = QByteArray("a\x1e"
                                            "b\x1e"
                                            "fox{'line':3,'faces':1,'deed':'move'}\nc\n\x1e"
                                            "fox{'line':4,'faces':0,'deed':'turn'}\n"
                                            "\x1e"
                                            "fox{'line':5,'cause':'colon'}\nd")
                                     .replace('\'', '"');
        for (qsizetype piece = 1; piece <= bytes.size(); ++piece) {
            Trace trace;
            for (qsizetype at = 0; at < bytes.size(); at += piece) {
                trace.take(bytes.mid(at, piece));
            }
            QCOMPARE(trace.text(trace.textSize()), "a\x1e"
                                                   "bc\nd");
            QCOMPARE(trace.steps().size(), 2U);
            QCOMPARE(trace.text(trace.steps()[0].textSize), "a\x1e"
                                                            "b");
            QCOMPARE(trace.steps()[1].turns, 1);
            QCOMPARE(trace.error()->line, 5);
        }
    }

    void theRefereeTakesRepliesInAnyPieces()
    {
        Referee referee(mazeOf("S.E"), {.rules = treasureRules(), .observes = true});
        QCOMPARE(referee.takeLines().replace('"', '\''),
                 "{'exit':[1,3],'map':['S.E'],'mode':'start','position':[1,1],'reward':0,'status':'not_over',"
                 "'total':0,'valid_actions':[2],'observation':[0.5,1,1]}\n");
        for (const char* piece : {"ri", "ght\r\nU", "\n 2"}) {
            referee.take(piece);
        }
        QCOMPARE(referee.takeLines().count('\n'), 2);
        referee.noteExit(0);
        QCOMPARE(referee.outcomeName(), "win");
        QCOMPARE(toLetters(referee.route()), "RUR");
        for (const QByteArray& reply :
             {QByteArray("RR\n"), QByteArray("\n"), QByteArray("\x1b[2J\n"), QByteArray(2000, ' ')}) {
            Referee strict(mazeOf("S.E"), {});
            strict.take(reply);
            QCOMPARE(strict.outcomeName(), "bad-reply");
            VERIFY_CONTAINS(strict.message(), "standard error");
            QVERIFY(!strict.message().contains('\x1b'));
        }
    }

    void neighboursGoByWhatIsHeldNow()
    {
        Referee referee(*validate(levelOf("aS~~.AE/#O#####")).maze, {});
        const auto ask = [&](const QByteArray& line) {
            referee.takeLines();
            referee.take(line + '\n');
            return referee.takeLines().replace('"', '\'').trimmed();
        };
        QCOMPARE(
            ask("neighbours 1 2"),
            "{'neighbours':[{'cell':[1,1],'step':'L'},{'cell':[1,5],'step':'R'},{'cell':[2,2],'step':'D'}]}");
        QCOMPARE(ask("Neighbors 1, 5\r"), "{'neighbours':[{'cell':[1,2],'step':'L'}]}");
        for (const char* nowhere : {"2 2", "2 1", "1 6", "0 0", "-1 99999999999"}) {
            QCOMPARE(ask(QByteArray("neighbours ") + nowhere), "{'neighbours':[]}");
        }
        QCOMPARE(ask("neighbours 1 7"), "{'neighbours':[]}");
        QVERIFY(referee.route().empty());
        ask("L");
        VERIFY_CONTAINS(QString(ask("neighbours 1 5")), "{'cell':[1,6],'step':'R'}");
        QCOMPARE(ask("neighbours 1 7"), "{'neighbours':[{'cell':[1,6],'step':'L'}]}");
    }

    void aMarkNeedsNoAnswerAndABadOneIsNamed()
    {
        Referee referee(mazeOf("S.E"), {});
        referee.takeLines();
        referee.take("mark 1 1\nmark 1 2 - g = \x1b\nmark 1 1 #ff8800\n");
        QCOMPARE(referee.takeLines(), "");
        QCOMPARE(referee.drawing().cellCount(), 2);
        QVERIFY(!referee.drawing().shownAt({0, 1}, 3)->text.contains('\x1b'));
        QCOMPARE(referee.drawing().shownAt({0, 0}, 3)->colour.name(), "#ff8800");
        QVERIFY(!referee.drawing().shownAt({0, 0}, 2)->colour.isValid());
        for (const auto& [line, cause] : {std::pair("mark\n", "needs a row and a column"),
                                          {"mark 0 1\n", "count from 1"},
                                          {"neighbours 1 1 1\n", "needs a row"},
                                          {"mark 1 1 7\n", "colour"}}) {
            Referee strict(mazeOf("S.E"), {});
            strict.take(line);
            QCOMPARE(strict.outcomeName(), "bad-reply");
            VERIFY_CONTAINS(strict.message(), cause);
        }
    }
};

MAZEWRIGHT_TEST(RefereeTest)
#include "core/analysis/proof/validation.h"
#include "referee_test.moc"

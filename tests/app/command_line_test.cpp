#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

struct Outcome {
    int status;
    QString out;
    QString err;

    QJsonDocument json(int line = 0) const
    {
        return QJsonDocument::fromJson(out.split('\n').value(line).toUtf8());
    }
};

/// Runs the real program, with no display.
Outcome run(const QString& arguments, const QByteArray& input = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess program;
    program.setProcessEnvironment(environment);
    program.start(MAZEWRIGHT_PROGRAM, QProcess::splitCommand(arguments));
    program.write(input);
    program.closeWriteChannel();
    program.waitForFinished();
    return {program.exitCode(), program.readAllStandardOutput(), program.readAllStandardError()};
}

// moc cannot read raw strings, so JSON is written with single quotes.
QJsonDocument json(QByteArray text)
{
    return QJsonDocument::fromJson(text.replace('\'', '"'));
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void checkReadsLikeACompiler()
    {
        const Outcome valid = run("check builtin:five-by-seven");
        QCOMPARE(valid.out, "builtin:five-by-seven: ok, 5×7, shortest route 8\n");
        QCOMPARE(valid.status, 0);
        const Outcome invalid = run("check --strict -", "\nS.\n.?\n");
        QCOMPARE(invalid.out, "-: note: skipped 1 blank line outside the map\n"
                              "-:3:2: error: “?” at (2, 2) is not a map symbol (# . S E) [unknown-symbol]\n"
                              "-: error: there is no exit (E) [no-exit]\n");
        QCOMPARE(invalid.status, 1);
    }

    void checkReportsEveryMapAndTheHighestStatus()
    {
        const Outcome outcome = run("check --json - no-such.maze builtin:five-by-seven", "S.S\n..E\n");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.json(0),
                 json("{'file':'-','valid':false,'rows':2,'cols':3,'start':null,'exit':[2,3],'notes':[],"
                      "'problems':[{'code':'many-starts','severity':'error','cells':[[1,1],[1,3]],"
                      "'message':'there are 2 starts, at (1, 1) and (1, 3); a map has one'}]}"));
        QCOMPARE(outcome.json(1).object().keys(), (QStringList{"file", "problems", "valid"}));
        QCOMPARE(outcome.json(1)["problems"][0]["code"], "unreadable");
        QCOMPARE(outcome.json(2)["valid"], true);
    }

    void solves()
    {
        QCOMPARE(run("solve --json builtin:five-by-seven").json(),
                 json("{'moves':8,'route':'RRDDRRUU','shortest_routes':2}"));
        QCOMPARE(run("solve -", "SE").out, "R\n1 move, the only shortest route\n");
    }

    void checkGivesTheRepair()
    {
        QCOMPARE(run("check builtin:isolated-exit").out,
                 "builtin:isolated-exit:2:6: error: the exit (2, 6) cannot be reached; opening (2, 5) would "
                 "join it [unreachable-exit]\n");
        QCOMPARE(QJsonDocument(run("check --json -", "S##E").json()["problems"][0]["repair"].toArray()),
                 json("[[1,2],[1,3]]"));
    }

    void givesStatistics()
    {
        const Outcome outcome = run("stats --json - builtin:isolated-exit", "S..#\n...E\n#.##\n");
        QCOMPARE(outcome.json(0), json("{'file':'-','moves':4,'shortest_routes':3,'dead_ends':1,'junctions':"
                                       "3,'loops':2,'open_share':0.6666666666666666}"));
        QCOMPARE(outcome.json(1)["valid"], false);
        QCOMPARE(outcome.status, 1);
    }

    void plays()
    {
        const Outcome outcome = run("play - --json --observe --from 1,2 --moves \"up, right, left\"", "S.E");
        QCOMPARE(outcome.json(),
                 json("{'status':'win','position':[1,3],'moves':1,'ignored':1,'turns':["
                      "{'action':'up','mode':'invalid','target':[0,2],'position':[1,2],'moves':0,"
                      "'status':'not_over','valid_actions':[0,2],'observation':[1,0.5,1]},"
                      "{'action':'right','mode':'valid','target':[1,3],'position':[1,3],'moves':1,"
                      "'status':'win','valid_actions':[0],'observation':[1,1,0.5]}]}"));
        QCOMPARE(run("play builtin:treasure-original --json --rules treasure --moves DR").json()["total"],
                 -0.79);
        QVERIFY(run("play builtin:five-by-seven --moves RRR")
                    .out.contains("Cannot move Right: (2, 5) is a wall"));
    }

    void generatesAndStatesItsSeed()
    {
        const Outcome random = run("generate --kind prim");
        QCOMPARE(run("generate --kind prim --seed " + random.err.section(' ', -1).trimmed()).out, random.out);
        const QTemporaryDir folder;
        QCOMPARE(run("generate --seed 5 -o " + folder.filePath("a.maze")).status, 0);
        QCOMPARE(contentOf(folder.filePath("a.maze")), run("generate --seed 5").out);
        QCOMPARE(run("generate -o " + folder.filePath("no/a.maze")).status, 2);
        QCOMPARE(run("generate --size 6x9 --min-route 50").status, 1);
    }

    void anInvalidMapGetsWhatCheckWouldPrint()
    {
        for (const QString command : {"solve", "play --moves R"}) {
            const Outcome outcome = run(command + " builtin:isolated-exit");
            QCOMPARE(outcome.status, 1);
            QCOMPARE(outcome.out, run("check builtin:isolated-exit").out);
        }
    }

    void wrongUsageNamesTheCause()
    {
        const QList<std::pair<QString, QString>> cases{
            {"check", "No map"},
            {"check --colour a", "colour"},
            {"solve a b", "one map"},
            {"generate --size 2x9", "from 3 to 512"},
            {"generate --seed -1", "whole number"},
            {"generate --loops 5", "one route"},
            {"generate --kind hedge", "wilson"},
            {"chekc a.maze", "“chekc” is not a command"},
            {"a.maze", "no display"},
            {"play builtin:five-by-seven", "--moves"},
            {"play builtin:five-by-seven --moves RX", "“RX”"},
            {"play builtin:five-by-seven --moves R --rules chess", "“chess”"},
            {"play builtin:five-by-seven --moves R --from 2", "a row and a column"},
            {"play builtin:five-by-seven --moves R --from 1,1", "(1, 1), which is a wall"},
            {"play builtin:five-by-seven --moves R --from 2,6", "which is the exit"},
        };
        for (const auto& [arguments, cause] : cases) {
            const Outcome outcome = run(arguments);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && outcome.err.contains(cause),
                     qPrintable(arguments + ": " + outcome.err));
        }
    }

    void helpAndVersionNeedNoDisplay()
    {
        QVERIFY(run("--version").out.startsWith("mazewright "));
        QVERIFY(run("--help").out.contains("solve"));
        const Outcome help = run("play --help");
        QVERIFY(help.status == 0 && help.out.startsWith("Usage: mazewright play") &&
                help.out.contains("--observe"));
    }

    void aFilesNameCannotActOnTheTerminal()
    {
        const QTemporaryDir folder;
        const Outcome outcome = run("check " + writeFile(folder.filePath("\x1b[2J.maze"), "S\x1b\x07\n"));
        QVERIFY(outcome.out.contains("<U+001B>[2J.maze:1:2") && !outcome.out.contains('\x1b') &&
                !outcome.out.contains('\x07'));
    }
};

MAZEWRIGHT_TEST(CommandLineTest)
#include "command_line_test.moc"

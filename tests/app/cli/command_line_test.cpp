#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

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
        QCOMPARE(outcome.json(0), json("{'file':'-','rows':3,'cols':4,'one_route':0,'moves':4,'shortest_"
                                       "routes':3,'dead_ends':1,'junctions':"
                                       "3,'difficulty':1,'loops':2,'open_share':0.6666666666666666}"));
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
                    .out.contains("Cannot move Right: (2, 5) is a wall."));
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
            QCOMPARE(outcome.out, "builtin:isolated-exit:2:6: error: the exit (2, 6) cannot be reached; "
                                  "opening (2, 5) would join it [unreachable-exit]\n");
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
            {"generate --loops 5", "takes none"},
            {"generate --kind hedge", "wilson"},
            {"chekc a.maze", "“chekc” is not a command"},
            {"a.maze", "no display"},
            {"-session 10d6c1_1700000000_42", "no display"},
            {"-session 10d6c1_1700000000_42 -name mazewright", "no display"},
            {"-session", "not an option"},
            {"check builtin:five-by-seven --force", "force"},
            {"play builtin:five-by-seven", "--moves"},
            {"play builtin:five-by-seven --moves RX", "“RX”"},
            {"play builtin:five-by-seven --moves R --rules chess", "“chess”"},
            {"play builtin:five-by-seven --moves R --from 2", "a row and a column"},
            {"play builtin:five-by-seven --moves R --from 1,1", "(1, 1), which is a wall"},
            {"play builtin:five-by-seven --moves R --from 2,6", "which is the exit"},
        };
        for (const auto& [arguments, cause] : cases) {
            const Outcome outcome = run(arguments);
            VERIFY_CONTAINS(outcome.err, cause);
            QCOMPARE(outcome.status, 2);
            QCOMPARE(outcome.out, "");
        }
    }

    void helpAndVersionNeedNoDisplay()
    {
        QVERIFY(run("--version").out.startsWith("mazewright "));
        VERIFY_CONTAINS(run("--help").out, "solve");
        VERIFY_CONTAINS(run("--help").out, "SVG drawing (*.svg)       written");
        const Outcome help = run("play --help");
        QCOMPARE(help.status, 0);
        QVERIFY(help.out.startsWith("Usage: mazewright play"));
        VERIFY_CONTAINS(help.out, "--observe");
    }

    void aFilesNameCannotActOnTheTerminal()
    {
        const QTemporaryDir folder;
        const Outcome outcome = run("check " + writeFile(folder.filePath("\x1b[2J.maze"), "S\x1b\x07\n"));
        VERIFY_CONTAINS(outcome.out, "<U+001B>[2J.maze:1:2");
        QVERIFY(!outcome.out.contains('\x1b'));
        QVERIFY(!outcome.out.contains('\x07'));
    }

    void checkMarksAFolder()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkpath("b/.git");
        writeFile(folder.filePath("b/two.csv"), "1,0\n1,0\n");
        writeFile(folder.filePath("a.maze"), "Title\n\nS.E\n");
        writeFile(folder.filePath("c.MAZE"), "S#E\n");
        const Outcome table = run("check --csv " + folder.path());
        const QStringList rows = QString(table.out).remove(folder.path() + '/').split('\n');
        QCOMPARE(rows[0], "file,valid,size,shortest,problems,notes");
        QCOMPARE(rows[1], "a.maze,true,1x3,2,,skipped line 1 (“Title”)");
        QVERIFY(rows[2].startsWith("b/two.csv,false,,,"));
        VERIFY_CONTAINS(rows[2], "[ambiguous]");
        QVERIFY(rows[3].startsWith("c.MAZE,false"));
        VERIFY_CONTAINS(table.err,
                        "3 maps: 1 valid, 2 not valid; skipped 1 entry that is hidden or is not a map\n");
        QCOMPARE(table.status, 2);
    }

    void convertWritesEachFormat()
    {
        const QTemporaryDir folder;
        for (const auto& [name, mark] : {std::pair("a.csv", "0,2,1,1,0,3,0"),
                                         {"a.json", "[0,2,1"},
                                         {"a.PNG", "PNG"},
                                         {"a.svg", "<svg"},
                                         {"a.pdf", "%PDF"}}) {
            QCOMPARE(run("convert builtin:five-by-seven " + folder.filePath(name)).status, 0);
            QVERIFY2(contentOf(folder.filePath(name)).contains(mark), name);
        }
        const Outcome back = run("convert " + folder.filePath("a.csv") + " - --exit 4,6");
        QCOMPARE(back.out, "#######\n#S..#.#\n#.#.#.#\n#....E#\n#######\n");
        QVERIFY(back.err.contains("took 0 as wall"));
        const Outcome draft = run("convert - -", "S?E\n");
        QCOMPARE(draft.status, 1);
        QCOMPARE(draft.out, "S?E\n");
        VERIFY_CONTAINS(draft.err, "[unknown-symbol]");
        QCOMPARE(run("convert builtin:isolated-exit " + folder.filePath("b.png")).status, 1);
        QCOMPARE(run("convert builtin:five-by-seven " + folder.filePath("b.doc")).status, 2);
        QCOMPARE(run("convert builtin:five-by-seven - --solution").status, 2);
        QCOMPARE(run("check builtin:five-by-seven --wall 2").status, 2);
        QCOMPARE(QDir(folder.path()).entryList({"b.*"}), QStringList());
    }

    void aWorksheetHasAPageForEachMapAndItsKey()
    {
        const QTemporaryDir folder;
        const QString output = " -o " + folder.filePath("a.pdf");
        QCOMPARE(run("worksheet builtin:five-by-seven builtin:isolated-exit" + output).status, 1);
        QVERIFY(!QFile::exists(folder.filePath("a.pdf")));
        QCOMPARE(run("worksheet builtin:five-by-seven builtin:treasure-original --key" + output).status, 0);
        QCOMPARE(contentOf(folder.filePath("a.pdf")).count("/MediaBox"), 4);
    }

    void trainPrintsItsPolicy()
    {
        const Outcome solved = run("train - --json --seed 1", "S.E#.\n");
        QCOMPARE(solved.status, 0);
        QCOMPARE(solved.json()["policy"][0], "RRE#.");
        QCOMPARE(solved.json()["route"], "RR");
        QCOMPARE(run("train builtin:treasure-original --episodes 1").status, 1);
        const Outcome refused = run("train builtin:12-nine-courts --agent dqn");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "up to 256 cells");
        QCOMPARE(run("train builtin:five-by-seven --rules classic").status, 2);
    }

    void runPlaysAFolderWithTheExample()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.maze"), "S.\n#E\n");
        writeFile(folder.filePath("b.maze"), "S#E\n");
        const Outcome outcome = run("run --json " + folder.path() +
                                    " -- python3 \"" MAZEWRIGHT_SOURCE "/docs/examples/solver.py"
                                    "\"");
        QCOMPARE(outcome.json()["outcome"], "win");
        QCOMPARE(outcome.json()["route"], "RD");
        QCOMPARE(outcome.json(1)["valid"], false);
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.err.startsWith("3 cells lead to the exit\n"));
    }

    void runSaysWhatToFix()
    {
        const auto outcomeOf = [](const QString& script, const QString& options = {}) {
            const Outcome outcome =
                run("run builtin:five-by-seven --json " + options + " -- sh -c \"" + script + '"');
            return outcome.json()["outcome"].toString() + ": " + outcome.json()["message"].toString();
        };
        QVERIFY(outcomeOf("exec sleep 60", "--move-timeout 0.02")
                    .contains(QRegularExpression("^timeout: .*flush")));
        QVERIFY(outcomeOf("exit 3").startsWith("exited: the program ended with status 3"));
        QVERIFY(
            outcomeOf("exec yes up").startsWith("turn-limit: the program had not arrived after 350 turns"));
        QVERIFY(outcomeOf("exec yes up", "--max-turns 100000000").contains("without reading"));
        QVERIFY(outcomeOf("exec cat /dev/zero").startsWith("bad-reply"));
        QCOMPARE(run("run builtin:five-by-seven -- no-such-program").status, 2);
    }

    void noChildOutlivesRun()
    {
        const Outcome outcome =
            run("run builtin:five-by-seven -- sh -c \"sleep 60 & echo $! >&2; echo nonsense; wait\"");
        const QString status = "/proc/" + outcome.err.trimmed() + "/status";
        QCOMPARE(outcome.status, 1);
        QCOMPARE_GT(outcome.err.trimmed().toInt(), 1);
        QTRY_VERIFY(!QFile::exists(status) || contentOf(status).contains("zombie"));
    }
};

MAZEWRIGHT_TEST(CommandLineTest)
#include "command_line_test.moc"

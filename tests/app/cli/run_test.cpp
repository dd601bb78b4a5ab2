#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

Outcome runPython(const QString& options, const QString& source, const QByteArray& map = "S.E\n")
{
    return run(("run - " + options + " -- python3 -u -c").split(' ') << source, map);
}

/// One key of every result.
QString valuesOf(const Outcome& outcome, const QString& key)
{
    QStringList values;
    for (int line = 0; line < outcome.out.count('\n'); ++line) {
        values << outcome.json(line)[key].toVariant().toString();
    }
    return values.join(' ');
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT

private slots:
    void oneProcessPlaysAllGamesAndTheLastCounts()
    {
        const QString learner =
            "import json, sys\nfor line in sys.stdin:\n    turn = json.loads(line)\n"
            "    if 'outcome' not in turn: print('R' if turn['episode'] % 3 == 0 else 'L')";
        const Outcome three =
            runPython("--json --episodes 3 --max-turns 2 --rules treasure", learner, "S.E\n...\n");
        QCOMPARE(valuesOf(three, "episode"), "1 2 3");
        QCOMPARE(valuesOf(three, "outcome"), "turn-limit turn-limit win");
        QCOMPARE(valuesOf(three, "total"), "-1.5 -1.5 0.96");
        QCOMPARE(three.status, 0);
        QCOMPARE(runPython("--json --episodes 4", learner).status, 1);
    }

    void aFaultEndsTheGamesOfItsMap()
    {
        const Outcome once = runPython("--json --episodes 5", "for move in 'RR': input(); print(move)");
        QCOMPARE(valuesOf(once, "outcome"), "win exited");
        VERIFY_CONTAINS(once.json(1)["message"].toString(), "must read on");
        QCOMPARE(once.status, 1);
        QCOMPARE(valuesOf(runPython("--json --episodes 5", "print('R\\nR\\nR\\nR\\nno')"), "outcome"),
                 "win win bad-reply");
    }

    void aFoxProgramStartsAfreshForEachGame()
    {
        const Outcome outcome = runPython(
            "--json --episodes 3", "from fox import *\nimport os\nprint(os.getpid(), position(), "
                                   "wall_ahead(), 'seen' in dir())\nseen = 1\n"
                                   "move()\nmove()\nturn_left()\nprint(at_exit())\nmove()\nprint('never')");
        QCOMPARE(valuesOf(outcome, "route"), "RR RR RR");
        const QString process = outcome.err.section(' ', 0, 0);
        QCOMPARE(outcome.err,
                 QString(process + " (1, 1) False False\nTrue\n").repeated(3) + "Won 3 of 3 games\n");

        QCOMPARE(valuesOf(runPython("--json --episodes 3", "from fox import *\nright()"), "outcome"),
                 "exited exited exited");
        const Outcome broken = runPython("--json --episodes 3", "from fox import *\nrihgt()");
        QCOMPARE(valuesOf(broken, "outcome"), "exited");
        QCOMPARE(broken.err.count("NameError"), 1);
    }

    void theFoxsSidesGoByTheWayItFaces()
    {
        const Outcome outcome = runPython("--json",
                                          "from fox import *\nfor turn in range(4):\n    print(*map(int, "
                                          "(wall_left(), wall_ahead(), wall_right())), sep='')\n"
                                          "    turn_right()\nup(); left(); down(); move(); right()",
                                          "S#\n.#\n.E\n");
        QCOMPARE(outcome.err, "110\n101\n011\n111\n");
        QCOMPARE(outcome.json()["route"].toString(), "ULDDR");
    }

    void eachEpisodeSlipsAsPlayDoesWithItsSeed()
    {
        const QString program = "from fox import *\nwhile True: right()";
        const QByteArray map = "S...E\n.....\n";
        const Outcome outcome =
            runPython("--json --rules gridworld,slip=0.5 --seed 7 --episodes 4", program, map);
        QCOMPARE(valuesOf(outcome, "seed"), "7 8 9 10");
        for (int game = 0; game < 4; ++game) {
            const QJsonDocument result = outcome.json(game);
            const Outcome played =
                run(QString("play - --json --rules gridworld,slip=0.5 --seed %1 --moves %2")
                        .arg(7 + game)
                        .arg(result["route"].toString()),
                    map);
            QCOMPARE(played.json(static_cast<int>(played.out.count('\n')) - 1)["total"], result["total"]);
        }
        const Outcome drawn = runPython("--json --rules gridworld", program, map);
        VERIFY_CONTAINS(drawn.err, "seed " + valuesOf(drawn, "seed"));
    }

    void whatIsPrintedAboveTheImportIsNoMove()
    {
        const QTemporaryDir folder;
        const QByteArray printing = "import os\nprint('Eva, 7B', flush=True)\nos.system('echo left')\n";
        const QByteArray steps = "from fox import *\nright()\nright()\n";
        writeFile(folder.filePath("steps.py"), steps);
        for (const QByteArray& rest :
             {steps, QByteArray("import steps\n"),
              QByteArray("def go():\n    import fox\n    fox.right()\ngo()\ngo()\n")}) {
            const QString script = writeFile(folder.filePath("eva.py"), printing + rest);
            for (const QString command : {"python3 $0", "cd ${0%/*} && python3 -m eva"}) {
                const Outcome outcome =
                    run({"run", "-", "--json", "--", "sh", "-c", command, script}, "S.E\n");
                QCOMPARE(outcome.json()["route"].toString(), "RR");
                QCOMPARE(outcome.err, "Eva, 7B\nleft\n");
            }
        }
    }

    void aProgramThatOnlyMightImportTheFoxKeepsItsStreams()
    {
        const Outcome outcome =
            runPython("--json", "if False: import fox\nfor move in 'RR': input(); print(move)");
        QCOMPARE(valuesOf(outcome, "outcome"), "win");
    }

    void aLearnerSavesAfterItsLastGame()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("brain.py"),
                  "import atexit, time\ngames = 0\n@atexit.register\ndef save():\n"
                  "    time.sleep(1.2)\n    print('saved', games)\n");
        const QString script =
            writeFile(folder.filePath("main.py"),
                      "import brain\nbrain.games += 1\nfrom fox import *\nwhile True: right()\n");
        for (const QString command : {"python3 $0", "cd ${0%/*} && python3 -m main"}) {
            const Outcome outcome =
                run({"run", "-", "--json", "--episodes", "3", "--", "sh", "-c", command, script}, "S.E\n");
            QCOMPARE(outcome.err, "saved 3\nWon 3 of 3 games\n");
        }
    }

    void threadsWorkInEveryGame()
    {
        const Outcome outcome =
            runPython("--json --episodes 3",
                      "from fox import *\nimport concurrent.futures, threading\n"
                      "with concurrent.futures.ThreadPoolExecutor() as pool: pool.submit(right)\n"
                      "threading.Timer(0.05, right).start()");
        QCOMPARE(valuesOf(outcome, "route"), "RR RR RR");
    }

    void theUsersOwnStartupModuleStillRuns()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("sitecustomize.py"), "import builtins\nbuiltins.way = 'R'\n");
        qputenv("PYTHONPATH", folder.path().toUtf8());
        const Outcome outcome = runPython("--json", "print(way); print(way)");
        qunsetenv("PYTHONPATH");
        QCOMPARE(valuesOf(outcome, "outcome"), "win");
    }

    void aFileThatHidesTheFoxIsNamed()
    {
        const QTemporaryDir folder;
        const QString script = writeFile(folder.filePath("fox.py"), "from fox import *\nright()\n");
        VERIFY_CONTAINS(run({"run", "-", "--", "python3", "-B", script}, "S.E\n").err, "another name");
    }

    void wrongUsageIsNamed()
    {
        const QTemporaryDir empty;
        for (const auto& [options, message] : std::vector<std::pair<QString, QString>>{
                 {"--episodes 0 -- true", "--episodes"},
                 {"--seed x -- true", "--seed"},
                 {"--csv --json -- true", "not both"},
                 {"--unconfined -- true", "goes with --each"},
                 {"--each . -- true", "put {}"},
                 {"--each /no/such -- true {}", "not a folder"},
                 {"--each " + empty.path() + " -- true {}", "no file"}}) {
            const Outcome outcome = run("run builtin:five-by-seven " + options);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, message);
        }
    }

    void aBeginnersMistakeIsNamed_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* lines, const QString& outcome, const QString& message) {
            QTest::newRow(lines) << "from fox import *\n" + QString(lines) << outcome << message;
        };
        row("while True:\n    turn_left()", "timeout", "Endless loop at line 2: The fox turned on the spot");
        row("while True\n    move()", "exited",
            "Error on line 2: SyntaxError: expected ':'. A line that begins");
        row("right()\nmvoe()", "exited",
            "Error on line 3: NameError: name 'mvoe' is not defined. Did you mean move?");
        row("while not at_exit:\n    move()", "exited", "Write at_exit().");
        row("right()", "exited", "with the fox at (1, 2), and the treasure is at (1, 3)");
        row("mark((1, 1), colour='rde')", "bad-reply", "the colour of a mark was “rde”");
        row("at_exit\nfor _ in range(2):\n    for _ in range(996): turn_left()\n    move()", "win", "");
        QTest::newRow("no import") << "right()" << "exited" << "Make “from fox import *” the first line";
    }

    void aBeginnersMistakeIsNamed()
    {
        QFETCH(QString, program);
        QFETCH(QString, outcome);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const QString script = writeFile(folder.filePath("main.py"), program.toUtf8());
        const QJsonDocument result = run({"run", "-", "--json", "--", "python3", script}, "S.E\n").json();
        QCOMPARE(result["outcome"].toString(), outcome);
        VERIFY_CONTAINS(result["message"].toString(), message);
        QCOMPARE(result["message"].isUndefined(), message.isEmpty());
    }

    void askingAndMarkingBuyNoTime()
    {
        const Outcome outcome = runPython(
            "--json --move-timeout 0.3",
            "from fox import *\nright()\nwhile True:\n    mark(position())\n    neighbours(position())");
        QCOMPARE(valuesOf(outcome, "outcome"), "timeout");
        QCOMPARE(valuesOf(outcome, "marked"), "1");
        VERIFY_CONTAINS(valuesOf(outcome, "message"), "It was not moved for 0.3 seconds");
    }

    void eachGameCountsItsOwnMarks()
    {
        const Outcome outcome = runPython(
            "--json --episodes 2", "from fox import *\nmark(position())\nright()\nright()\nmark(position())");
        QCOMPARE(valuesOf(outcome, "marked"), "1 1");
    }
};

MAZEWRIGHT_TEST(RunTest)
#include "run_test.moc"

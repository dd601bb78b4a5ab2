#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QFile>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <fstream>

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

    void aClassIsMarkedInOneTable()
    {
        const QTemporaryDir folder;
        const QByteArray right = "from fox import *\nright()\nright()\n";
        writeFile(folder.filePath("b, {}.py"), right);
        writeFile(folder.filePath("a.py"), "from fox import *\nright(\n");
        writeFile(folder.filePath(".hidden"), right);
        std::ofstream(folder.path().toStdString() + "/jos\xE9.py") << right.constData();
        QDir(folder.path()).mkdir("more");
        const Outcome outcome =
            run({"run", "-", "--csv", "--rules", "treasure", "--each", folder.path(), "--", "python3", "{}"},
                "S.E\n");
        const QStringList rows = QString(outcome.out).remove(folder.path() + '/').trimmed().split('\n');
        QFile::remove(folder.filePath("a.py"));
        std::remove((folder.path().toStdString() + "/jos\xE9.py").c_str());
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[0], "file,program,episode,outcome,moves,turns,shortest,total,seed,route,message");
        VERIFY_CONTAINS(rows[1], ",a.py,,exited,0,0,2,0.00,,,");
        VERIFY_CONTAINS(rows[2], ",\"b, {}.py\",,win,2,2,2,0.96,,RR,");
        VERIFY_CONTAINS(rows[3], ",jos\\xE9.py,,win,");
        QCOMPARE(outcome.status, 1);

        writeFile(folder.filePath("fox.py"), right);
        VERIFY_CONTAINS(run({"run", "-", "--each", folder.path(), "--", "python3", "-B", "{}"}, "S.E\n").err,
                        "another name");
    }

    void wrongUsageIsNamed()
    {
        const QTemporaryDir empty;
        for (const auto& [options, message] : std::vector<std::pair<QString, QString>>{
                 {"--episodes 0 -- true", "--episodes"},
                 {"--seed x -- true", "--seed"},
                 {"--csv --json -- true", "not both"},
                 {"--each . -- true", "put {}"},
                 {"--each /no/such -- true {}", "not a folder"},
                 {"--each " + empty.path() + " -- true {}", "no file"}}) {
            const Outcome outcome = run("run builtin:five-by-seven " + options);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, message);
        }
    }
};

MAZEWRIGHT_TEST(RunTest)
#include "run_test.moc"

#include "app/cli/commands.h"
#include "core/analysis/routes/solution.h"
#include "core/files/map_file.h"
#include "core/generate/class_set.h"
#include "core/store/values_file.h"
#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace mazewright;
using namespace mazewright::test;

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void solveReportsWhatASearchFound()
    {
        QCOMPARE(run("solve - --json --algorithm dfs", "S.E\n.#.\n...").json(),
                 json("{'route': 'DDRRUU', 'moves': 6, 'cost': 6, 'expanded': 6, 'optimal': false, "
                      "'shortest_routes': 1}"));
        QCOMPARE(run("solve - --json --pieces --algorithm astar", "1.S...E\n######1").json()["route"], "LLU");
        QCOMPARE(run("solve - --algorithm left-hand", "S....\n.....\n..E..\n.....\n.....").status, 1);
        VERIFY_CONTAINS(run("solve builtin:cliff --algorithm bfs --order LLRD").err, "--order: “LLRD”");
    }

    void playStatesTheSeedThatItDrew()
    {
        const Outcome drawn = run("play builtin:frozen-lake --json --moves UUUUUUUU");
        const int seed = drawn.json()["seed"].toInt();
        VERIFY_CONTAINS(drawn.err, QString("seed %1").arg(seed));
        QCOMPARE(run(QString("play builtin:frozen-lake --json --moves UUUUUUUU --seed %1").arg(seed)).out,
                 drawn.out);
        VERIFY_CONTAINS(run("play builtin:cliff --moves U --rules classic,slip=1").out,
                        "Meant Up, but slipped ");
    }

    void planGivesValuesAndAPolicy()
    {
        const QJsonDocument plan = run("plan builtin:gridworld-4x3 --json --discount 1").json();
        QCOMPARE(plan["policy"], QJsonArray({"RRRE", "U#UO", "ULLL"}));
        QVERIFY(plan["values"][1][1].isNull());
        QCOMPARE(plan["values"][2][0], plan["value"]);
        QCOMPARE(run("plan builtin:cliff --rules cliff,move=1 --discount 1").status, 1);
        QCOMPARE(run("plan builtin:cliff --rules classic").status, 2);
    }

    void trainWritesValuesThatCanBeRead()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("values.json");
        const Outcome trained = run("train builtin:frozen-lake --json --seed 1 --agent sarsa --until "
                                    "episodes --episodes 40 --values " +
                                    path);
        QCOMPARE(trained.json()["shortest"], 6);
        const auto values = loadValues(MapSource(path));
        QCOMPARE(values->q.rows(), 16);
        QCOMPARE(values->returns.size(), 40U);
        writeFile(path, contentOf(path).replace("[0,0,0,0],", ""));
        VERIFY_CONTAINS(loadValues(MapSource(path)).error().text(), "each of the map's 16 states");
    }

    void aFolderIsMarkedAgainstConditions()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.maze"), "S..\n##.\nE..");
        writeFile(folder.filePath("b.maze"), "S.E\n...");
        writeFile(folder.filePath("c.txt"), "S..\r\n##.\r\nE..\r\n");
        writeFile(folder.filePath("d.lesson"), "{}");
        writeFile(folder.filePath("e.docx"), "x");
        const Outcome marked = run({"check", folder.path(), "--json", "--require", "Rows ≥ 3, one_route=1"});
        QCOMPARE(marked.status, 1);
        QCOMPARE(marked.json(0)["unmet"], QJsonArray());
        QCOMPARE(marked.json(1)["unmet"], QJsonArray({"Rows ≥ 3", "one_route=1"}));
        QCOMPARE(marked.json(2)["same_as"], folder.filePath("a.maze"));
        QCOMPARE(marked.json(3)["problems"][0]["code"], "bad-lesson");
        VERIFY_CONTAINS(marked.err, "skipped " + folder.filePath("e.docx"));
        VERIFY_CONTAINS(run({"check", folder.path(), "--csv", "--require", "rows=3"}).out,
                        "notes,unmet,same_as");
        VERIFY_CONTAINS(run({"check", folder.path(), "--require", "height>=3"}).err,
                        "“height” is not one of rows");
        VERIFY_CONTAINS(run({"stats", folder.path(), "--csv"}).out, "a.maze,3,3,6,1,1,");
    }

    void aConditionOnMovesMeansTheFewest()
    {
        const QByteArray marsh = "mazewright level 1\nS::E\n.##.\n....\n";
        const Outcome marked = run({"check", "-", "--require", "moves>=7"}, marsh);
        QCOMPARE(marked.status, 1);
        VERIFY_CONTAINS(marked.out, "moves>=7, as it is 3");
        QCOMPARE(run({"check", "-", "--require", "moves=3,fewest_moves=3,cost=7"}, marsh).status, 0);
        const QJsonDocument figures = run("stats --json -", marsh).json();
        QCOMPARE(figures["moves"], 7);
        QCOMPARE(figures["fewest_moves"], 3);
        VERIFY_CONTAINS(run("stats --csv -", marsh).out, ",3,4,7,");
    }

    void aClassSetHasDifferentMazesOfOneLength()
    {
        std::set<std::string> mazes;
        for (const Draft& draft : generateClassSet(usualClassRecipe(), 40)) {
            mazes.insert(draft.rowsText());
            QCOMPARE(std::ssize(bestRoute(*validate(draft).maze)), usualClassRecipe().routeLength);
        }
        QCOMPARE(mazes.size(), 40U);

        const QTemporaryDir folder;
        const QString path = folder.filePath("class.pdf");
        QCOMPARE(run("class-set --names - --seed 1 -o " + path, "First\r\n\r\nSecond\r\nThird").status, 0);
        QCOMPARE(contentOf(path).count("/Type /Page\n"), 6);
        QCOMPARE(run("class-set --count 30 --size 5x5 -o " + path).status, 1);
    }
};

MAZEWRIGHT_TEST(TeachingTest)
#include "teaching_test.moc"

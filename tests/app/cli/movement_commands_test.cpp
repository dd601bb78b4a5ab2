#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace mazewright::test;

class MovementCommandsTest : public QObject {
    Q_OBJECT

    const QByteArray m_king = "mazewright level 2\nmovement: king, distance\n\nS..\n..E\n";

private slots:
    void theOptionOverridesTheField()
    {
        const QJsonDocument king = run("solve --json -", m_king).json();
        QCOMPARE_LT(std::abs(king["cost"].toDouble() - 2.41421356), 1e-7);
        QCOMPARE(king["shortest_routes"], 2);
        QCOMPARE(run("solve --json - --movement knight", m_king).json()["route"], "(DRR)");
        QCOMPARE(run("solve --json - --movement walk", m_king).json()["moves"], 3);
        QCOMPARE(run("check - --movement knight", "S#.\n##E\n").status, 0);
        QCOMPARE(run("check - --movement knight", "SE\n").status, 1);
        const Outcome bad = run("check - --movement queen", m_king);
        QCOMPARE(bad.status, 2);
        VERIFY_CONTAINS(bad.err, "“queen” is not walk");
    }

    void aTurnNamesItsStepAndItsObstacle()
    {
        const QJsonValue turns =
            run("play --json - --movement knight --moves R(DRR)", m_king).json()["turns"];
        QCOMPARE(turns[0]["obstacle"], "movement");
        QCOMPARE(turns[0]["valid_actions"], QJsonArray{8});
        QCOMPARE(turns[1]["action"], "down-right-right");
        QCOMPARE(turns[1]["status"], "win");
        QCOMPARE(run("play - --moves (DRR)", m_king).status, 2);
    }

    void figuresOfCorridorsAreOnlyForWalking()
    {
        QVERIFY(run("stats --json -", m_king).json()["dead_ends"].isNull());
        const Outcome grown = run("grow -", m_king);
        QCOMPARE_NE(grown.status, 0);
        VERIFY_CONTAINS(grown.err, "walk");
    }

    void aFormatThatWouldLoseTheMovementRefuses()
    {
        const QTemporaryDir folder;
        for (const char* name : {"a.csv", "a.json"}) {
            const Outcome outcome = run({"convert", "-", folder.filePath(name)}, m_king);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, "movement");
            QVERIFY(!QFile::exists(folder.filePath(name)));
        }
        for (const char* name : {"a.png", "a.tmx", "a.html"}) {
            QCOMPARE(run({"convert", "-", folder.filePath(name)}, m_king).status, 0);
            QCOMPARE(run({"solve", "--json", folder.filePath(name)}).json()["moves"], 2);
        }
    }

    void paperPrintsTheRule()
    {
        const QTemporaryDir folder;
        QCOMPARE(run({"convert", "-", folder.filePath("a.svg")}, m_king).status, 0);
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(folder.filePath("a.svg"))), "like a king");
    }

    void aProgramIsToldTheActionsAndMayAnswerWithEitherName()
    {
        const Outcome outcome = run({"run", "-", "--json", "--", "sh", "-c",
                                     "for m in dr UL 6 R; do read line; echo $line >&2; echo $m; done"},
                                    m_king);
        QCOMPARE(outcome.json()["route"], "(DR)(UL)(DR)R");
        const QJsonDocument first = QJsonDocument::fromJson(outcome.err.section('\n', 0, 0).toUtf8());
        QCOMPARE(first["movement"], "king, distance");
        QCOMPARE(first["actions"], (QJsonArray{"L", "U", "R", "D", "UL", "UR", "DR", "DL"}));
    }

    void theFoxMakesAnyStep()
    {
        const auto runFox = [&](const QString& source) {
            return run({"run", "-", "--json", "--", "python3", "-c", "from fox import *\n" + source}, m_king);
        };
        const Outcome outcome =
            runFox("print(can_go('UR'), can_go('rd'))\ngo('DR')\nprint(position())\nright()");
        QCOMPARE(outcome.json()["route"], "(DR)R");
        VERIFY_CONTAINS(outcome.err, "False True\n(2, 2)");
        VERIFY_CONTAINS(runFox("go('DRR')").err, "DRR");
    }

    void valuesHaveARowAsLongAsTheActions()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.json");
        const Outcome trained = run({"train", "-", "--json", "--values", path}, m_king);
        QCOMPARE(trained.status, 0);
        QVERIFY(trained.json()["policy"][0].isArray());
        const QJsonDocument values = QJsonDocument::fromJson(contentOf(path));
        QCOMPARE(values["version"], 2);
        QCOMPARE(values["q"][0].toArray().size(), 8);

        const QByteArray knight = json("{'map': ['S#.', '##E'], 'movement': 'knight', 'q': []}").toJson();
        QCOMPARE(run("solve --json -", knight).json()["route"], "(DRR)");
    }

    void aSearchTakesItsTiesAndAnOrderOfAllActions()
    {
        const auto expanded = [](const QString& ties) {
            return run("solve --json - --algorithm astar --ties " + ties, "S...\n....\n...E\n")
                .json()["expanded"];
        };
        QCOMPARE(expanded("oldest"), 11);
        QCOMPARE(expanded("nearest"), 5);
        QCOMPARE(run("solve - --algorithm bfs --order LURD", m_king).status, 2);
        QCOMPARE(run("solve --json - --algorithm bfs --order (DR)LURD(UL)(UR)(DL)", m_king).json()["route"],
                 "(DR)R");
    }
};

MAZEWRIGHT_TEST(MovementCommandsTest)
#include "movement_commands_test.moc"

#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace mazewright::test;

class LevelCommandsTest : public QObject {
    Q_OBJECT

    const QByteArray m_level = "mazewright level 1\ntitle: Yard\nrules: notebook\n\nabS:>AE\n";

private slots:
    void checkSolveAndStatsAddTheirKeys()
    {
        const QJsonDocument check = run("check --json -", m_level).json();
        QCOMPARE(check["title"], "Yard");
        QCOMPARE(check["problems"][0]["code"], "trap");
        QCOMPARE(check["problems"][0]["route"], "RR");
        QCOMPARE(run("solve --json -", m_level).json(),
                 json("{'cost': 12, 'moves': 8, 'route': 'LLRRRRRR', 'shortest_routes': 1}"));
        const QJsonDocument stats = run("stats --json -", m_level).json();
        QCOMPARE(stats["traps"], 2);
        QCOMPARE(stats["spare_keys"], "b");
    }

    void playUsesTheLevelsRulesUnlessToldOtherwise()
    {
        QCOMPARE(QJsonDocument(run("play --json - --moves LU", m_level).json()["turns"][1].toObject()),
                 json("{'action': 'up', 'mode': 'invalid', 'target': [0, 2], 'position': [1, 2], 'moves': 1, "
                      "'status': 'not_over', 'valid_actions': [0, 2], 'obstacle': 'outside', 'path': [], "
                      "'cost': 1, 'keys': 'b', 'gems': 0, 'reward': -0.25, 'total': -0.29}"));
        QVERIFY(run("play --json - --moves L --rules classic", m_level).json()["total"].isUndefined());
    }

    void aProgramIsSentThePiecesAndWhatItHolds()
    {
        const Outcome outcome = run({"run", "-", "--pieces", "--json", "--", "sh", "-c",
                                     "for m in L R R R; do read line; echo $line >&2; echo $m; done"},
                                    "aSAE");
        QCOMPARE(outcome.json()["outcome"], "win");
        VERIFY_CONTAINS(outcome.err.section('\n', 0, 0), "\"keys\":\"\",\"map\":[\"aSAE\"]");
        VERIFY_CONTAINS(outcome.err.section('\n', 1, 1), "\"keys\":\"a\"");
    }

    void picturesKeepPiecesAndAMatrixIsRefused()
    {
        const QTemporaryDir folder;
        const Outcome refusal = run({"convert", "-", folder.filePath("a.csv")}, m_level);
        QCOMPARE(refusal.status, 2);
        VERIFY_CONTAINS(refusal.err, "pieces would be lost");
        QVERIFY(!QFile::exists(folder.filePath("a.csv")));
        QCOMPARE(run({"convert", "-", folder.filePath("a.svg"), "--solution"}, m_level).status, 0);
        VERIFY_CONTAINS(QString(contentOf(folder.filePath("a.svg"))), ">A</text>");
    }
};

MAZEWRIGHT_TEST(LevelCommandsTest)
#include "level_commands_test.moc"

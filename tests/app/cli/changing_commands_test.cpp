#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace mazewright::test;

class ChangingCommandsTest : public QObject {
    Q_OBJECT

    const QByteArray m_level = "mazewright level 2\nsolution: WRRRRRR\n\nS%$O!=E\n#######\n......M\n";

private slots:
    void aTurnTellsTheBoard()
    {
        const QJsonValue turns = run("play --json - --moves WRRRR", m_level).json()["turns"];
        QCOMPARE(turns[0]["action"], "wait");
        QCOMPARE(turns[0]["path"], QJsonArray());
        QCOMPARE(turns[0]["crates"], json("[[1,3]]").array());
        QCOMPARE(turns[0]["chaser"], json("[3,5]").array());
        QCOMPARE(turns[4]["pits"], json("[[1,2]]").array());
        QCOMPARE(turns[4]["switched"], true);
        QVERIFY(run("play --json - --moves R", "mazewright level 1\n\nSaE\n")
                    .json()["turns"][0]["crates"]
                    .isUndefined());
    }

    void aShortcutHasItsRouteAndStatsTheIdlePieces()
    {
        const Outcome checked = run("check --json -", m_level);
        QCOMPARE(checked.status, 0);
        QCOMPARE(checked.json()["problems"][0]["code"], "shortcut");
        QCOMPARE(checked.json()["problems"][0]["route"], "RRRRRR");
        const QJsonDocument figures = run("stats --json -", m_level).json();
        QCOMPARE(figures["idle"], json("[[1,2],[1,6],[3,7]]").array());
        QVERIFY(figures["junctions"].isNull());
    }

    void trapsThatAreTooManyToCountAreUnknown()
    {
        const QByteArray roomy =
            "mazewright level "
            "2\n\nSE..........\n..$..$..$...\n............\n..$..$..$...\n............\n............\n";
        const QJsonDocument figures = run("stats --json -", roomy).json();
        QCOMPARE(figures["moves"], 1);
        QVERIFY(figures["traps"].isNull());
        VERIFY_CONTAINS(run("plan -", roomy).err, "up to 131,072 states");
    }

    void aProgramWaitsAndSeesTheBoard()
    {
        const QTemporaryDir folder;
        const QString map = writeFile(folder.filePath("a.maze"), m_level);
        const QString program = writeFile(folder.filePath("a.py"),
                                          "from fox import *\nwait()\nwhile can_go('W'):\n    right()\n");
        const QJsonDocument result = run(QStringList{"run", "--json", map, "--", "python3", program}).json();
        QCOMPARE(result["outcome"], "win");
        QCOMPARE(result["route"], "WRRRRRR");
    }

    void whatCannotHoldTheseLevelsRefusesThem()
    {
        const QTemporaryDir folder;
        for (const QStringList& command :
             {QStringList{"grow", "-"}, QStringList{"train", "-", "--values", folder.filePath("a.json")}}) {
            const Outcome refused = run(command, m_level);
            QCOMPARE_NE(refused.status, 0);
            VERIFY_CONTAINS(refused.err, "cracked floor or a chaser");
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void onlyTheDesignersFormatsKeepTheSolution()
    {
        const QTemporaryDir folder;
        const auto through = [&](const char* name) {
            run(QStringList{"convert", "-", folder.filePath(name)}, m_level);
            return run(QStringList{"convert", folder.filePath(name), "-"}).out.toUtf8();
        };
        QCOMPARE(through("a.tmx"), m_level);
        QCOMPARE(through("a.png"), QByteArray(m_level).replace("solution: WRRRRRR\n", ""));
        QCOMPARE(through("a.html"), through("a.png"));
        QCOMPARE(run(QStringList{"convert", "-", folder.filePath("a.html")},
                     "mazewright level 2\nsolution: RLRLRR\n\nS.E\n")
                     .status,
                 0);
        QVERIFY(!contentOf(folder.filePath("a.html")).contains("RLRLRR"));
    }

    void anEarlierTileSheetKeepsItsArtAndGainsTheNewTiles()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mazewright-tiles.png");
        run(QStringList{"convert", "-", folder.filePath("a.tmx")}, m_level);
        const QImage whole(path);
        QImage earlier = whole.copy(0, 0, 29 * whole.height(), whole.height());
        earlier.fill(Qt::red);
        QVERIFY(earlier.save(path));
        run(QStringList{"convert", "-", folder.filePath("b.tmx")}, m_level);
        QCOMPARE(QImage(path).size(), whole.size());
        QCOMPARE(QImage(path).pixelColor(5, 5), QColor(Qt::red));
    }

    void aFirstLineWithCapitalsIsStillALevels()
    {
        QCOMPARE(run("solve --json -", "Mazewright Level 2\n\nS$O.E\n").json()["moves"], 4);
    }
};

MAZEWRIGHT_TEST(ChangingCommandsTest)
#include "changing_commands_test.moc"

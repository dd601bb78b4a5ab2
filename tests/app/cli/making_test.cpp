#include "app/picture/wall_lines.h"
#include "core/edit/edits.h"
#include "core/map/cell.h"
#include "core/map/maze.h"
#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QByteArray>
#include <QFile>
#include <QImage>
#include <QJsonObject>
#include <QObject>
#include <QPainterPath>
#include <QProcess>
#include <QRectF>
#include <QScopeGuard>
#include <QString>
#include <QTemporaryDir>
#include <QTest>
#include <Qt>

#include <utility>

using namespace mazewright;
using namespace mazewright::test;

class MakingTest : public QObject {
    Q_OBJECT

private slots:
    void growWritesAMazeOrSaysWhatDoesNotFit()
    {
        const QByteArray room = QByteArray::fromStdString(newRoom({11, 11}, true).toText());
        const Outcome grown = run("grow - --seed 3 --route RRRRRRRRDDDDDDDD", room);
        QCOMPARE(grown.status, 0);
        QCOMPARE(run("solve --json -", grown.out.toUtf8()).json()["route"].toString(), "RRRRRRRRDDDDDDDD");
        VERIFY_CONTAINS(run("grow -", room).err, "seed ");
        for (const char* wrong :
             {"--route RRU", "--route xyz", "--into sky", "--into walls --route R", "--loops 101"}) {
            const Outcome outcome = run(QString("grow - --seed 1 ") + wrong, room);
            QCOMPARE(outcome.status, 2);
            QCOMPARE(outcome.out, "");
        }
        QCOMPARE(run("grow builtin:isolated-exit").status, 1);
        VERIFY_CONTAINS(run("grow - --seed 1", "S..E\n").err, "too narrow for a maze");
    }

    void aRouteLengthOutOfRangeNamesTheRange()
    {
        const Outcome outcome = run("generate --kind prim --size 21x31 --route-length 500");
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "from 46 to 179");
        QCOMPARE(run("generate --route-length 20").status, 2);
    }

    void commandsObeyASetFileButNeverWriteIt()
    {
        const QTemporaryDir set;
        const QTemporaryDir output;
        const QString page = output.filePath("set.html");
        writeFile(set.filePath("alpha.maze"), "S.E\n");
        writeFile(set.filePath("omega.maze"), "S..E\n");
        QCOMPARE(run({"convert", set.path(), page}).status, 0);
        QVERIFY(!QFile::exists(set.filePath("mazewright.set")));

        const QByteArray file =
            json("{'version': 1, 'title': 'Backwards', 'order': ['omega.maze']}").toJson();
        writeFile(set.filePath("mazewright.set"), file);
        const Outcome checked = run({"check", set.path()});
        QCOMPARE(checked.err, "");
        QCOMPARE_LT(checked.out.indexOf("omega"), checked.out.indexOf("alpha"));
        QCOMPARE(run({"convert", set.path(), page}).status, 0);
        QVERIFY(contentOf(page).contains("\"title\":\"Backwards\""));
        QCOMPARE_LT(contentOf(page).indexOf("omega"), contentOf(page).indexOf("alpha"));
        QCOMPARE(run({"generate", "--count", "2", "-o", set.path()}).status, 0);
        QCOMPARE(contentOf(set.filePath("mazewright.set")), file);

        writeFile(set.filePath("mazewright.set"), "{");
        const Outcome refused = run({"book", set.path(), "-o", output.filePath("book.pdf")});
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "mazewright.set: Line 1");
        VERIFY_CONTAINS(run({"check", set.path()}).err, "mazewright.set: Line 1");
    }

    void aSetBecomesABook()
    {
        const QTemporaryDir folder;
        const QString set = folder.filePath("new/set");
        const QString pdf = folder.filePath("book.pdf");
        QCOMPARE(run({"generate", "--kind", "wilson", "--count", "7", "--seed", "8", "-o", set}).status, 0);
        QCOMPARE(contentOf(set + "/wilson-21x21-14.maze"),
                 run("generate --kind wilson --seed 14").out.toUtf8());
        QCOMPARE(run({"book", set, "builtin:52-the-winter-palace", "--per-page", "4", "--paper", "letter",
                      "-o", pdf})
                     .status,
                 0);
        QCOMPARE(contentOf(pdf).count("/MediaBox [0 0 612"), 1 + 2 + 2);

        QFile::remove(pdf);
        QCOMPARE(run({"book", set, "--per-page", "3", "-o", pdf}).status, 2);
        QCOMPARE(run({"book", folder.path(), "-o", pdf}).status, 2);
        writeFile(set + "/broken.maze", "S#E\n");
        const Outcome outcome = run({"book", set, "-o", pdf});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.out, "broken.maze");
        QVERIFY(!QFile::exists(pdf));
    }

    void thePaperFollowsTheLocale()
    {
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("a.pdf");
        const auto restore = qScopeGuard([all = qgetenv("LC_ALL")] {
            qunsetenv("LC_PAPER");
            qunsetenv("LOCPATH");
            qputenv("LC_ALL", all);
        });
        qunsetenv("LC_ALL");
        // A machine that builds may have no locale installed, so this one is made here.
        const QString definition =
            writeFile(folder.filePath("definition"), "LC_PAPER\nheight 279\nwidth 216\nEND LC_PAPER\n");
        QProcess::execute("localedef", {"--force", "--quiet", "-i", definition, folder.filePath("letter")});
        qputenv("LOCPATH", folder.path().toUtf8());
        for (const auto& [locale, width] : {std::pair("letter", "612"), std::pair("C", "595")}) {
            qputenv("LC_PAPER", locale);
            QCOMPARE(run({"worksheet", "builtin:five-by-seven", "--style", "lines", "-o", pdf}).status, 0);
            QCOMPARE(contentOf(pdf).count(QByteArray("/MediaBox [0 0 ") + width), 1);
        }
    }

    void linesRunThroughTheWallsThatBorderOnFloor()
    {
        const Maze maze = mazeOf("#######/#######/##S.E##/#######/#######");
        const QPainterPath lines = wallLinesOf(maze, {});
        QCOMPARE(lines.boundingRect(), QRectF(1.5, 1.5, 4, 2));
        QCOMPARE(lines.length(), 12);
        QCOMPARE(gateOf(maze, openAreaOf(maze), maze.exit(), Direction::Down), Direction::Down);
        QCOMPARE(wallLinesOf(maze, {{3, 4}}).length(), 10);
    }

    void aLinePictureIsBlankOutsideItsShapeAndCarriesItsMap()
    {
        const QTemporaryDir folder;
        const QString png = folder.filePath("a.png");
        const QByteArray map =
            "#########\n#S......#\n#######.#\n#######.#\n#######.#\n#######E#\n#########\n";
        QCOMPARE(run({"convert", "-", png, "--style", "lines"}, map).status, 0);
        const QImage picture(png);
        const QImage corner =
            picture.copy(0, picture.height() / 2, picture.width() / 2, picture.height() / 2);
        QImage white = corner;
        white.fill(Qt::white);

        QCOMPARE(corner, white);
        QCOMPARE(run({"convert", png, "-"}).out, QString(map));
        QCOMPARE(run({"convert", "-", folder.filePath("a.csv"), "--style", "lines"}, map).status, 2);
    }
};

MAZEWRIGHT_TEST(MakingTest)
#include "making_test.moc"

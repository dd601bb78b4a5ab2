#include "editor/clipboard.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QClipboard>
#include <QComboBox>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QTest>
#include <QToolButton>

#include <sys/stat.h>

using namespace mazewright;
using namespace mazewright::test;

namespace {

const QByteArray Bordered = "1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n1,0,0,0,1\n1,0,1,1,1\n";

void open(WindowDriver& app, const QString& name, const QByteArray& content)
{
    app.window.open(MapSource(writeFile(app.folder.filePath(name), content)));
    QCoreApplication::processEvents();
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void notesOfferTheTextAsTyped()
    {
        WindowDriver app;
        open(app, "week.txt", "Week <b>one</b>\n\n%S G%\n");
        QCOMPARE(app.draft(), draftOf("#S.E#"));
        const QLabel& notes = app.find<QLabel>("notes");
        QVERIFY(notes.isVisible());
        VERIFY_CONTAINS(notes.text(), "“Week <b>one</b>”");
        QCOMPARE(notes.textFormat(), Qt::PlainText);
        app.click("as-typed");
        QCOMPARE(app.draft().toText(), "Week <b>one</b>\n\n%S G%\n");
        QCOMPARE(app.state(), "Invalid map");
        app.window.open(MapSource("builtin:five-by-seven"));
        QVERIFY(!notes.isVisible());
    }

    void anAmbiguousMatrixIsChosenByItsPictureAndNeverOverwritten()
    {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) { dialog.reject(); });
        open(app, "grid.csv", Bordered);
        QCOMPARE(app.draft(), draftOf(FiveBySeven));
        app.onDialog([](QDialog& dialog) { dialog.accept(); });
        open(app, "grid.csv", Bordered);
        QCOMPARE(app.draft(), draftOf("#S###/#...#/###.#/#...#/#E###"));
        app.chooseFile(app.folder.filePath("grid.maze"));
        app.keys("Ctrl+S");
        QCOMPARE(contentOf(app.folder.filePath("grid.csv")), Bordered);
        app.click("other-wall");
        QCOMPARE(app.draft().at(at(2, 2)), symbols::Wall);
    }

    void enterTakesTheFirstReadingAndAnArrowTheNext()
    {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) { QTest::keyClick(dialog.focusWidget(), Qt::Key_Return); });
        open(app, "grid.csv", Bordered);
        QCOMPARE(app.draft(), draftOf("#S###/#...#/###.#/#...#/#E###"));
        app.onDialog([](QDialog& dialog) {
            dialog.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Right);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        open(app, "grid.csv", Bordered);
        QCOMPARE(app.draft(), draftOf("S#.../.###./...#./.###./.#..E"));
    }

    void theSymbolsOfAReadingAreAssignedInTheSameDialog()
    {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QToolButton*>("reading-2")->accessibleName(),
                     "“@” is exit\n“K” is start");
            dialog.findChild<QToolButton*>("symbols-fold")->click();
            dialog.findChild<QComboBox*>("meaning-K")->setCurrentText("Floor");
            QTRY_VERIFY(dialog.findChild<QLabel*>("verdict")->text().contains("no exit"));
            dialog.accept();
        });
        open(app, "key.txt", "WWWWW\nW@__W\nW_WKW\nWWWWW\n");
        QCOMPARE(app.draft(), draftOf("#####/#S..#/#.#.#/#####"));
    }

    void aPictureFromAViewerIsPastedAndNotItsAddress()
    {
        WindowDriver app;
        QImage picture(30, 30, QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter(&picture).fillRect(10, 0, 10, 30, Qt::white);
        picture.save(app.folder.filePath("maze.png"));
        const QUrl address = QUrl::fromLocalFile(app.folder.filePath("maze.png"));
        const auto copy = [](const QUrl& url, const QImage& image) {
            auto* data = new QMimeData;
            data->setUrls({url});
            if (!image.isNull()) {
                data->setImageData(image);
            }
            QGuiApplication::clipboard()->setMimeData(data);
        };
        copy(QUrl::fromLocalFile(app.folder.filePath("gone.png")), {});
        app.keys("Ctrl+Shift+V");
        QCOMPARE(app.draft(), draftOf(FiveBySeven));
        copy(address, {});
        QCOMPARE(clipboard::bytesOf(QGuiApplication::clipboard()->mimeData()),
                 contentOf(address.toLocalFile()));
        copy(address, picture);
        app.onDialog([](QDialog& dialog) { dialog.accept(); });
        app.keys("Ctrl+Shift+V");
        QCOMPARE(app.draft(), draftOf("#S#/#.#/#E#"));
    }

    void theEndsOfAMatrixAreStatedAndCanBeSwapped()
    {
        WindowDriver app;
        open(app, "grid.csv", "1,1,1,1,1\n1,3,0,2,1\n1,1,1,1,1\n");
        VERIFY_CONTAINS(app.label("notes"), "“2” as start and “3” as exit");
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("meaning-3")->setCurrentText("Start");
            dialog.findChild<QComboBox*>("meaning-2")->setCurrentText("Exit");
            dialog.accept();
        });
        app.click("assign-symbols");
        QCOMPARE(app.draft(), draftOf("#####/#S.E#/#####"));
    }

    void ofTwoTilesTheCornersIsOfferedAsWall()
    {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) { dialog.accept(); });
        open(
            app, "two.tmj",
            R"({"tilewidth": 8, "layers": [{"width": 3, "height": 3, "data": [7, 4, 7, 7, 4, 7, 7, 4, 7]}]})");
        QCOMPARE(app.draft(), draftOf("#S#/#.#/#E#"));
    }

    void aChangedFileIsReadTheSameWayAgain()
    {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) { dialog.accept(); });
        open(app, "grid.csv", Bordered);
        writeFile(app.folder.filePath("grid.csv"), QByteArray(Bordered).replace("1,1,1,0,1", "1,0,1,0,1"));
        QTRY_COMPARE(app.draft(), draftOf("#S###/#...#/#.#.#/#...#/#E###"));
    }

    void theUserGivesAnUnknownLegend()
    {
        WindowDriver app;
        open(app, "own.txt", "*****\n*@_$*\n*****\n");
        QCOMPARE(app.state(), "Invalid map");
        app.onDialog([](QDialog& dialog) {
            for (int meaning = 0; meaning < 4; ++meaning) {
                dialog.findChild<QComboBox*>(QString("meaning-") + "*_@$"[meaning])->setCurrentIndex(meaning);
            }
            dialog.accept();
        });
        app.click("assign-symbols");
        QCOMPARE(app.draft(), draftOf("#####/#S.E#/#####"));
        QVERIFY(!app.workspace.document().origin().mayOverwrite);
    }

    void aTileMapAsksWhatItsTilesAre()
    {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) {
            for (int meaning = 0; meaning < 4; ++meaning) {
                dialog.findChild<QComboBox*>(QString("meaning-%1").arg(21 + meaning))
                    ->setCurrentIndex(meaning);
            }
            dialog.accept();
        });
        open(app, "one.tmj",
             R"({"tilewidth": 8, "layers": [{"width": 4, "height": 1, "data": [23, 22, 24, 21]}]})");
        QCOMPARE(app.draft(), draftOf("S.E#"));
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("meaning-21")->setCurrentIndex(1);
            dialog.accept();
        });
        app.click("assign-symbols");
        QCOMPARE(app.draft(), draftOf("S.E."));
    }

    void theNotesOfferPieces()
    {
        WindowDriver app;
        open(app, "lake.txt", "SFH\nHFG\n");
        QCOMPARE(app.draft(), draftOf("S.#/#.E"));
        app.click("with-pieces");
        QCOMPARE(app.draft(), levelOf("S.O/O.E"));
        app.click("with-pieces");
        QCOMPARE(app.draft(), draftOf("S.#/#.E"));
    }

    void aPictureIsShownUnderItsGridBeforeItIsTaken()
    {
        WindowDriver app;
        QImage picture(3, 3, QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter(&picture).fillRect(1, 0, 1, 3, Qt::white);
        const MapSource source(app.folder.filePath("maze.png"));
        picture.scaled(30, 30).save(source.path());
        QString question;
        app.onDialog([&](QDialog& dialog) {
            question = dialog.findChild<QLabel*>("question")->text();
            dialog.reject();
        });
        app.window.open(source);
        VERIFY_CONTAINS(question, "3×3 cells");
        QCOMPARE(app.draft(), draftOf(FiveBySeven));
        app.onDialog([](QDialog& dialog) { dialog.accept(); });
        app.window.open(source);
        QCOMPARE(app.draft(), draftOf("#S#/#.#/#E#"));
    }

    void aPictureThatIsNoMazeCanBeGrownInto()
    {
        WindowDriver app;
        QImage picture(120, 90, QImage::Format_RGB32);
        QRadialGradient shading(60, 45, 60);
        shading.setStops({{0, Qt::black}, {1, Qt::white}});
        QPainter(&picture).fillRect(picture.rect(), shading);
        picture.save(app.folder.filePath("moon.jpg"));
        app.onDialog([](QDialog& dialog) { dialog.findChild<QPushButton*>("other-use")->click(); });
        app.onDialog([](QDialog& dialog) {
            auto* keep = dialog.findChild<QPushButton*>("keep");
            QTRY_VERIFY(keep->isEnabled());
            keep->click();
        });
        app.window.open(MapSource(app.folder.filePath("moon.jpg")));
        QVERIFY(app.draft().extent().rows > 40);
        QVERIFY(app.window.isWindowModified());
    }

    void textWithNoGridCanStillBeOpenedAsTyped()
    {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) { dialog.findChild<QPushButton*>("other-use")->click(); });
        open(app, "letter.txt", "Dear class,\nbring a pencil.\n");
        QCOMPARE(app.draft().toText(), "Dear class,\nbring a pencil.\n");
    }

    void aTiledMapIsExportedWithItsTileSet()
    {
        WindowDriver app;
        app.exportAs("Tiled map", app.folder.filePath("a.tmx"));
        app.keys("Ctrl+Shift+E");
        QCOMPARE(MapSource(app.folder.filePath("a.tmx")).load()->draft, draftOf(FiveBySeven));
        const QImage sheet(app.folder.filePath("mazewright-tiles.png"));
        QCOMPARE(sheet.width(), 32 * std::ssize(Tiles));
        QVERIFY(sheet.pixel(16, 16) != sheet.pixel(48, 16));
    }

    void severalExitsOpenWithTheirFix()
    {
        WindowDriver app;
        open(app, "dots.lay", "%%%%%%\n%P ..%\n%%%%%%\n");
        app.clickRow("problems", app.problemRow("Keep the exit at (2, 5)"));
        QCOMPARE(app.draft(), draftOf("######/#S..E#/######"));
    }

    void aNumPyArrayGoesThroughTheClipboard()
    {
        WindowDriver app;
        app.window.open(MapSource("builtin:treasure-original"));
        const Draft treasure = app.draft();
        app.action("copy-numpy").trigger();
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("np.array([\n    [1.0, 0.0, 1.0,"));
        app.window.open(MapSource("builtin:five-by-seven"));
        app.keys("Ctrl+Shift+V");
        QCOMPARE(app.draft(), treasure);
        QVERIFY(app.window.isWindowModified());
        VERIFY_CONTAINS(app.find<QLabel>("notes").text(), "took 0 as wall");
    }

    void eachLimitIsRefusedInTheWindow()
    {
        WindowDriver app;
        QImage huge(8000, 4001, QImage::Format_Mono);
        huge.fill(0);
        huge.save(app.folder.filePath("huge.png"));
        QFile sparse(app.folder.filePath("sparse.maze"));
        QVERIFY(sparse.open(QIODevice::WriteOnly));
        QVERIFY(sparse.resize(MaxFileBytes + 1));
        const std::vector<std::pair<QString, QString>> cases{
            {writeFile(app.folder.filePath("wide.maze"), QByteArray(5001, '.')), "5,000 columns"},
            {writeFile(app.folder.filePath("deep.json"), QByteArray(17, '[')), "16 levels"},
            {app.folder.filePath("huge.png"), "32 megapixels"},
            {sparse.fileName(), "64 MiB"},
            {"/dev/zero", "64 MiB"}};
        for (const auto& [path, limit] : cases) {
            app.answer(QMessageBox::Ok);
            app.window.open(MapSource(path));
            QVERIFY2(app.lastQuestion.contains(limit), qPrintable(app.lastQuestion));
            QCOMPARE(app.draft(), draftOf(FiveBySeven));
        }
    }

    void aSlowLoadCanBeCancelled()
    {
        WindowDriver app;
        const QString pipe = app.folder.filePath("silent.maze");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        app.expectsProgress = true;
        app.onDialog([](QDialog& dialog) { dialog.findChild<QPushButton*>()->click(); });
        app.window.open(MapSource(pipe));
        QVERIFY(app.lastQuestion.isEmpty());
        QCOMPARE(app.draft(), draftOf(FiveBySeven));
    }
};

MAZEWRIGHT_TEST(ImportTest)
#include "import_test.moc"

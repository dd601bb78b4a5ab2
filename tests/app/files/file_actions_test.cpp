#include "tests/app/window_driver.h"
#include "tests/support/full_disk.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSpinBox>
#include <QTest>
#include <QWindow>

using namespace mazewright;
using namespace mazewright::test;

class FileActionsTest : public QObject {
    Q_OBJECT

private slots:
    void opensEditsSavesAndPlays()
    {
        WindowDriver app;
        const QString path = writeFile(app.folder.filePath("мой лабиринт.maze"), "S#E\r\n");
        app.chooseFile(path);
        app.keys("Ctrl+O");
        QCOMPARE(app.window.windowTitle(), "мой лабиринт.maze[*] — Invalid map — Mazewright");
        app.keys("Right . Ctrl+S Ctrl+1 Right Right");
        QCOMPARE(contentOf(path), "S.E\n");
        QCOMPARE(app.state(), "Won in 2 moves");
        QVERIFY(!app.window.isWindowModified());
    }

    void aNewMapHasTheSizeAskedFor()
    {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("rows")->setValue(3);
            dialog.findChild<QSpinBox*>("columns")->setValue(6);
            dialog.accept();
        });
        app.keys("Ctrl+N");
        QCOMPARE(app.state(), "Editing");
        app.chooseFile(app.folder.filePath("first"));
        app.keys("Ctrl+S");
        QCOMPARE(contentOf(app.folder.filePath("first.maze")), "######\n#S..E#\n######\n");
    }

    void savingAsksForANameRatherThanChangeAFilesForm()
    {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) { dialog.reject(); });
        app.keys("Ctrl+S"); // a built-in map

        const QByteArray utf16("\xFF\xFES\0E\0", 6);
        app.window.open(MapSource(writeFile(app.mapPath(), utf16)));
        QCOMPARE(app.find<QLabel>("notes").text(), "Read as UTF-16.");
        app.onDialog([](QDialog& dialog) { dialog.accept(); });
        app.keys("Ctrl+S");
        QCOMPARE(contentOf(app.mapPath()), utf16);
        QCOMPARE(contentOf(app.folder.filePath("my map-2.maze")), "SE\n");
    }

    void aNameThatGetsItsSuffixIsStillConfirmed()
    {
        WindowDriver app;
        const QString castle = writeFile(app.folder.filePath("castle.maze"), "SE\n");
        app.chooseFile(app.folder.filePath("castle"));
        app.answer(QMessageBox::No);
        app.chooseFile(app.folder.filePath("castle 1.5"));
        app.keys("Ctrl+S");
        VERIFY_CONTAINS(app.lastQuestion, "“castle.maze” exists already");
        QCOMPARE(contentOf(castle), "SE\n");
        QVERIFY(contentOf(app.folder.filePath("castle 1.5.maze")).startsWith("#######"));
    }

    void saveAsWritesThePictureThatItsNameSays()
    {
        WindowDriver app("S.E");
        app.keys("Ctrl+2 Shift+H");
        app.chooseFile(app.folder.filePath("pic.png"));
        app.keys("Ctrl+Shift+S");
        QVERIFY(contentOf(app.folder.filePath("pic.png")).startsWith("\x89PNG"));
        QVERIFY(app.window.isWindowModified());
        app.chooseFile(app.folder.filePath("pic.jpg"));
        app.answer(QMessageBox::Ok);
        app.keys("Ctrl+Shift+S");
        VERIFY_CONTAINS(app.lastQuestion, "A .jpg picture cannot be written");
    }

    void aFullPathMayBeTypedIntoOpen()
    {
        WindowDriver app("S.E");
        const QString other = writeFile(app.folder.filePath("other.maze"), "SE\n");
        app.onDialog([other](QDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setCompleter(nullptr);
            for (const QChar letter : other) {
                // With no display, the dialog loses the focus to whichever window was last shown.
                dialog.activateWindow();
                QTRY_VERIFY(name->hasFocus());
                QTest::keyClicks(name, QString(letter));
            }
            dialog.accept();
        });
        app.keys("Ctrl+O");
        QCOMPARE(app.draft(), draftOf("SE"));
    }

    void unsavedWorkIsAskedAbout()
    {
        WindowDriver app("S.E");
        app.keys("Ctrl+2 Right #");
        app.answer(QMessageBox::Cancel);
        QVERIFY(!app.window.close());
        app.answer(QMessageBox::Cancel);
        app.window.open(MapSource::builtin("five-by-seven"));
        QCOMPARE(app.draft(), draftOf("S#E"));

        app.answer(QMessageBox::Save);
        app.window.open(MapSource::builtin("five-by-seven"));
        QCOMPARE(contentOf(app.mapPath()), "S#E\n");
        QCOMPARE(app.draft(), draftOf(FiveBySeven));
        QVERIFY(!app.action("undo").isEnabled());

        app.keys("Space");
        app.answer(QMessageBox::Discard);
        QVERIFY(app.window.close());
    }

    void aFileThatCannotBeReadLeavesTheDraft()
    {
        WindowDriver app("S.E");
        app.keys("Ctrl+2 Right #");
        app.answer(QMessageBox::Discard);
        app.answer(QMessageBox::Ok);
        app.window.open(MapSource(writeFile(app.folder.filePath("<b>.maze"), QByteArray(9, '\0'))));
        VERIFY_CONTAINS(app.lastQuestion, "<b>.maze");
        VERIFY_CONTAINS(app.lastQuestion, "binary");
        QCOMPARE(app.draft(), draftOf("S#E"));
        QVERIFY(app.window.isWindowModified());
    }

    void aFailedSaveKeepsTheFileTheDraftAndTheWindow()
    {
        WindowDriver app("S....E");
        app.keys("Ctrl+2 Right #");
        app.answer(QMessageBox::Save);
        app.answer(QMessageBox::Ok);
        const bool closed = [&] {
            const FullDisk full;
            return app.window.close();
        }();
        QVERIFY(!closed);
        QVERIFY(app.lastQuestion.startsWith("Cannot save “" + app.mapPath()));
        QCOMPARE(contentOf(app.mapPath()), "S....E\n");
        QVERIFY(app.window.isWindowModified());
    }

    void aDroppedFileOpens()
    {
        WindowDriver app;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeFile(app.mapPath(), "S.E\n"))});
        const QPoint onBoard = app.board().mapTo(&app.window, app.board().rect().center());
        QDragEnterEvent enter(onBoard, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window.windowHandle(), &enter);
        QDropEvent drop(onBoard, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window.windowHandle(), &drop);
        QTRY_COMPARE(app.draft(), draftOf("S.E"));
    }
};

MAZEWRIGHT_TEST(FileActionsTest)
#include "file_actions_test.moc"

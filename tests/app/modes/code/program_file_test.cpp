#include "tests/app/modes/code/code_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QFile>

using namespace mazewright;
using namespace mazewright::test;

class ProgramFileTest : public QObject {
    Q_OBJECT

private slots:
    void newOpenSaveAndUndoActOnTheProgram()
    {
        CodeDriver app("S.E");
        app.keys("Ctrl+2 Right Space Space Ctrl+4 Ctrl+N");
        QCOMPARE(app.title(), "untitled.py");
        app.type("right()");
        QCOMPARE(app.title(), "untitled.py*");
        const QString path = app.folder.filePath("mine.py");
        app.chooseFile(app.folder.filePath("mine"));
        app.keys("Ctrl+S");
        QCOMPARE(contentOf(path), "from fox import *\n\nright()");
        QCOMPARE(app.title(), "mine.py");

        app.keys("Esc Ctrl+Z");
        QCOMPARE(app.editor().toPlainText(), "from fox import *\n\n");
        QCOMPARE(app.draft(), draftOf("S.E"));
        app.answer(QMessageBox::Cancel);
        app.action("starter-2").trigger();
        VERIFY_CONTAINS(app.lastQuestion, "mine.py");
        app.chooseFile(path);
        app.answer(QMessageBox::Discard);
        app.keys("Ctrl+O");
        QVERIFY(app.editor().toPlainText().endsWith("right()"));
        app.keys("Ctrl+1");
        QCOMPARE(app.title(), "my map.maze*");
    }

    void openingRunsNothingAndElsewhereReadsTheMaze()
    {
        CodeDriver app;
        const QByteArray text = "open('ran', 'w')\nmaze = [[1, 0, 1],\n        [1, 1, 1]]\n";
        const QString path = writeFile(app.folder.filePath("course.py"), text);
        app.window.open(MapSource(path));
        QCOMPARE(app.editor().toPlainText(), text);
        QCOMPARE(app.draft(), draftOf(FiveBySeven));
        QVERIFY(!app.action("stop-program").isEnabled());
        app.keys("Ctrl+1");
        // Other code could set other ends, so the window asks, and its first reading has the corners.
        app.onDialog([](QDialog& readings) { readings.accept(); });
        app.window.open(MapSource(path));
        QCOMPARE(app.draft().extent(), (Size{2, 3}));
        QVERIFY(!QFile::exists(app.folder.filePath("ran")));

        // It runs in its own folder.
        app.keys("Ctrl+4 F5");
        app.wait();
        QVERIFY(QFile::exists(app.folder.filePath("ran")));
    }

    void aProgramRunsHoweverItWasSavedOrNamed()
    {
        CodeDriver app("SE");
        writeFile(app.folder.filePath("helper.py"), "WORD = 'é'\n");
        app.window.open(MapSource(writeFile(
            app.folder.filePath("fox.py"),
            "\xEF\xBB\xBF"
            "from fox import *\r\nimport helper\r\nif True:\r\n\tprint(helper.WORD)\r\n\tright()\r\n")));
        app.keys("F5");
        app.wait();
        QCOMPARE(app.state(), "Won in 1 move");
        QCOMPARE(app.output(), "é\n");
    }

    void whatCannotBeOpenedLeavesTheProgramAlone()
    {
        CodeDriver app;
        for (const auto& [content, cause] :
             {std::pair{QByteArray("a\0b", 3), "binary"}, {QByteArray(200'000, '#'), "128 KiB"}}) {
            app.answer(QMessageBox::Ok);
            app.window.open(MapSource(writeFile(app.folder.filePath("bad.py"), content)));
            VERIFY_CONTAINS(app.lastQuestion, cause);
            QCOMPARE(app.title(), "four-moves.py");
        }
    }

    void aChangeByAnotherEditorIsTakenOrAskedAbout()
    {
        CodeDriver app;
        const QString path = writeFile(app.folder.filePath("a.py"), "one");
        app.window.open(MapSource(path));
        writeFile(path, "two");
        QTRY_COMPARE(app.editor().toPlainText(), "two");
        QCOMPARE(app.title(), "a.py");
        app.paste("mine");
        app.answer(QMessageBox::No);
        writeFile(path, "three");
        QTRY_VERIFY(app.lastQuestion.contains("Reload"));
        QCOMPARE(app.editor().toPlainText(), "mine");
        QCOMPARE(app.title(), "a.py*");
    }

    void closingAsksFromAnyMode()
    {
        CodeDriver app;
        const QString copies = app.recoveryFolder() + "/programs";
        app.type("up()");
        QTRY_COMPARE(QDir(copies).entryList({"*.recovery"}).size(), 1);
        app.keys("Ctrl+1");
        app.answer(QMessageBox::Cancel);
        QVERIFY(!app.window.close());
        VERIFY_CONTAINS(app.lastQuestion, "four-moves.py");
        app.answer(QMessageBox::Discard);
        QVERIFY(app.window.close());
        QCOMPARE(QDir(copies).entryList(QDir::Files), QStringList());
    }

    void unsavedWorkIsRecoveredAfterACrash()
    {
        WindowDriver app;
        {
            Workspace workspace(app.dataFolder(), steadyClock, 1);
            MainWindow crashing(workspace, app.settings, app.recoveryFolder());
            workspace.setMode(Mode::Code);
            crashing.findChild<CodeEditor*>()->insertPlainText("down()  # é");
            crashing.keepWork();
        }
        app.answer(QMessageBox::Open);
        app.window.offerRecovery();
        VERIFY_CONTAINS(app.lastQuestion, "“four-moves.py” (9 lines");
        QCOMPARE(app.workspace.mode(), Mode::Code);
        QVERIFY(app.find<CodeEditor>("code-editor").toPlainText().endsWith("down()  # é"));
        QVERIFY(app.window.isWindowModified());
        QVERIFY(!app.action("stop-program").isEnabled());
    }
};

MAZEWRIGHT_TEST(ProgramFileTest)
#include "program_file_test.moc"

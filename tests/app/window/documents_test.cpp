#include "app/modes/code/code_editor.h"
#include "core/lessons/lesson.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QApplication>
#include <QDirIterator>
#include <QLineEdit>
#include <QProcess>
#include <QTest>

#include <csignal>

using namespace mazewright;
using namespace mazewright::test;

namespace {

void recordStep(WindowDriver& app, const QString& moves, const QString& say)
{
    app.keys(moves + " Return");
    QTest::keyClicks(QApplication::focusWidget(), say);
    app.keys("Return");
}

QString nameInTitle(const WindowDriver& app)
{
    return app.window.windowHandle()->title().section(" — ", 0, 0);
}

int countCopies(const WindowDriver& app)
{
    int count = 0;
    for (QDirIterator copies(app.recoveryFolder(), {"*.recovery"}, QDir::Files, QDirIterator::Subdirectories);
         copies.hasNext(); copies.next()) {
        ++count;
    }
    return count;
}

/// Level Properties is the last thing that the victim fills in.
bool hasTitleInCopy(const WindowDriver& app)
{
    const QFileInfoList copies = QDir(app.recoveryFolder()).entryInfoList({"*.recovery"});
    return copies.size() == 1 && contentOf(copies.first().filePath()).contains("Half a ti");
}

/// Opens the file in the kind of document that its suffix names, and changes that.
void openAndChange(WindowDriver& app, const QString& path)
{
    if (path.endsWith(".py")) {
        app.keys("Ctrl+4");
        app.window.open(MapSource(path));
        app.find<CodeEditor>("code-editor").insertPlainText("mine ");
    } else if (path.endsWith(".lesson")) {
        app.action("record-lesson").trigger();
        app.window.open(MapSource(path));
        recordStep(app, "Right", "Mine.");
    } else {
        app.window.open(MapSource(path));
        app.keys("Ctrl+2 Right Space");
    }
    QVERIFY(app.window.isWindowModified());
}

QByteArray lessonSaying(const QString& say)
{
    return toJson(Lesson{"Title", {{.say = say, .map = draftOf("S..E")}}});
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void unsavedWorkOfEveryKindSurvivesTheEndOfTheProcess_data()
    {
        QTest::addColumn<int>("signalNumber");
        QTest::newRow("killed") << 0;
        QTest::newRow("terminated at once") << SIGTERM;
    }

    void unsavedWorkOfEveryKindSurvivesTheEndOfTheProcess()
    {
        QFETCH(int, signalNumber);
        WindowDriver app;
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(),
                     {"--work-until-killed", app.folder.path(), QString::number(signalNumber)});
        QTRY_COMPARE_WITH_TIMEOUT(countCopies(app), 4, 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(hasTitleInCopy(app), 60'000);
        victim.kill();
        QTRY_COMPARE(victim.state(), QProcess::NotRunning);

        for (int question = 0; question < 4; ++question) {
            app.answer(QMessageBox::Open);
        }
        app.window.offerRecovery();
        QCOMPARE(nameInTitle(app), "painting on five-by-seven*");
        QCOMPARE(app.board().draft().at(at(1, 1)), symbols::Floor);

        app.action("back-to-recorder").trigger();
        QCOMPARE(nameInTitle(app), "untitled.lesson*");
        QCOMPARE(app.column("recorded-steps", 0).size(), 3);
        VERIFY_CONTAINS(app.column("recorded-steps", 0).value(0), "To the end.");
        VERIFY_CONTAINS(app.column("recorded-steps", 0).value(1), "Half a sen");
        VERIFY_CONTAINS(app.message(), "Step 3 cannot be done");

        app.keys("Ctrl+4");
        QCOMPARE(nameInTitle(app), "four-moves.py*");
        QVERIFY(app.find<CodeEditor>("code-editor").toPlainText().endsWith("up()  # é"));

        app.keys("Ctrl+2");
        QCOMPARE(nameInTitle(app), "five-by-seven*");
        QCOMPARE(app.draft().at(at(1, 2)), symbols::Floor);
        QCOMPARE(app.draft().header()->value("title"), "Half a ti");

        // Quitting asks about each, and a Cancel at the last keeps every copy.
        for (const auto button :
             {QMessageBox::Discard, QMessageBox::Discard, QMessageBox::Discard, QMessageBox::Cancel}) {
            app.answer(button);
        }
        QVERIFY(!app.window.close());
        QCOMPARE(countCopies(app), 4);
        for (int question = 0; question < 4; ++question) {
            app.answer(QMessageBox::Discard);
        }
        QVERIFY(app.window.close());
        QCOMPARE(countCopies(app), 0);
    }

    void saveAsksIfTheFileChangedUnnoticed_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("theirs");
        QTest::newRow("map") << "a.maze" << QByteArray("S..E\n") << QByteArray("E..S\n");
        QTest::newRow("program") << "a.py" << QByteArray("one") << QByteArray("two");
        QTest::newRow("lesson") << "a.lesson" << lessonSaying("One.") << lessonSaying("Two.");
    }

    void saveAsksIfTheFileChangedUnnoticed()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, theirs);
        WindowDriver app;
        // A watcher follows a link to its first target, and so misses this change as it does on a share.
        QVERIFY(QDir(app.folder.path()).mkpath("old") && QDir(app.folder.path()).mkpath("new"));
        writeFile(app.folder.filePath("old/" + name), first);
        writeFile(app.folder.filePath("new/" + name), theirs);
        const QString share = app.folder.filePath("share");
        QVERIFY(QFile::link(app.folder.filePath("old"), share));
        const QString path = share + '/' + name;
        openAndChange(app, path);
        QVERIFY(QFile::remove(share) && QFile::link(app.folder.filePath("new"), share));

        app.answer(QMessageBox::Cancel);
        app.keys("Ctrl+S");
        VERIFY_CONTAINS(app.lastQuestion, "If you overwrite it");
        QCOMPARE(contentOf(path), theirs);
        QVERIFY(app.window.isWindowModified());

        app.answer(QMessageBox::Discard);
        app.keys("Ctrl+S");
        QCOMPARE_NE(contentOf(path), theirs);
        QCOMPARE(nameInTitle(app), name);
        app.keys("Ctrl+S"); // Its own save is no change by another program.
    }

    void aRecoveredCopyDoesNotOverwriteAFileThatHadChangedBeforeTheCrash()
    {
        WindowDriver app;
        {
            Workspace workspace(app.dataFolder(), steadyClock, 1);
            MainWindow crashing(workspace, app.settings, app.recoveryFolder());
            crashing.open(MapSource(writeFile(app.mapPath(), "S.E\n")));
            workspace.document().edit("Mine", draftOf("S..E"));
            writeFile(app.mapPath(), "E.S\n");
            crashing.keepWork();
        }
        app.answer(QMessageBox::Open);
        app.window.offerRecovery();
        app.chooseFile(app.folder.filePath("mine.maze"));
        app.keys("Ctrl+S");
        QCOMPARE(contentOf(app.mapPath()), "E.S\n");
        QCOMPARE(contentOf(app.folder.filePath("mine.maze")), "S..E\n");
    }

    void aRecordedLessonIsSavedByItsKeyAndUndoesADeletion()
    {
        WindowDriver app("S..E");
        app.action("record-lesson").trigger();
        QCOMPARE(nameInTitle(app), "untitled.lesson");
        recordStep(app, "Right", "One.");
        recordStep(app, "Right", "Two.");
        QCOMPARE(nameInTitle(app), "untitled.lesson*");
        const QString path = app.folder.filePath("mine.lesson");
        app.chooseFile(path);
        app.keys("Ctrl+S");
        QCOMPARE(nameInTitle(app), "mine.lesson");
        QCOMPARE(loadLesson(MapSource(path))->steps.size(), 2U);

        app.click("delete-step");
        QCOMPARE(nameInTitle(app), "mine.lesson*");
        app.keys("Ctrl+Z");
        VERIFY_CONTAINS(app.column("recorded-steps", 0).value(1), "Two.");
        QCOMPARE(nameInTitle(app), "mine.lesson");

        writeFile(path, lessonSaying("Theirs."));
        QTRY_COMPARE(app.column("recorded-steps", 0), QStringList{"1. Theirs."});
    }

    void recordingOnThisMapNeverShowsAnEarlierOne()
    {
        WindowDriver app("S..E");
        app.action("record-lesson").trigger();
        recordStep(app, "Right", "One.");
        app.keys("Esc");
        app.action("record-lesson").trigger();
        QCOMPARE(app.column("recorded-steps", 0).size(), 1);

        app.window.open(MapSource::builtin("five-by-seven"));
        app.answer(QMessageBox::Cancel);
        app.action("record-lesson").trigger();
        QCOMPARE(app.state(), "Playing");
        app.answer(QMessageBox::Discard);
        app.action("record-lesson").trigger();
        QCOMPARE(app.state(), "Recording a lesson");
        QCOMPARE(app.board().draft(), draftOf(FiveBySeven));
        QVERIFY(app.column("recorded-steps", 0).isEmpty());
    }

    void aPaintingIsAskedAboutBeforeItIsDropped()
    {
        WindowDriver app("S..E/....");
        app.keys("F4");
        app.stroke({at(1, 2)});
        app.click("undo-painting");
        QVERIFY(!app.window.isWindowModified());
        app.keys("Ctrl+Z Ctrl+1");
        app.answer(QMessageBox::Cancel);
        QVERIFY(!app.window.close());
        VERIFY_CONTAINS(app.lastQuestion, "painting on my map.maze");

        app.window.open(MapSource::builtin("five-by-seven"));
        app.answer(QMessageBox::Save);
        app.chooseFile(app.folder.filePath("painted.maze"));
        app.keys("F4");
        QCOMPARE(contentOf(app.folder.filePath("painted.maze")), "S#.E\n....\n");
        QCOMPARE(app.board().draft(), draftOf(FiveBySeven));
        QVERIFY(app.window.close());
    }

    void closingAHalfFilledLevelPropertiesAsks()
    {
        WindowDriver app("S.E");
        app.onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("title"), "Half");
            QTimer::singleShot(0, &dialog, &QWidget::close);
        });
        app.answer(QMessageBox::Apply);
        app.keys("Ctrl+2 Alt+Return");
        QCOMPARE(app.draft().header()->value("title"), "Half");

        app.keys("Ctrl+S");
        app.onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("title"), " more");
            dialog.reject();
        });
        app.keys("Alt+Return");
        QVERIFY(!app.window.isWindowModified());
    }
};

MAZEWRIGHT_TEST(DocumentsTest)
#include "documents_test.moc"

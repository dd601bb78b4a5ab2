#include "app/files/file_follower.h"
#include "app/window/board_splitter.h"
#include "core/store/recovery_slot.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QApplication>
#include <QDir>
#include <QMenu>
#include <QProcess>
#include <QSignalSpy>
#include <QSysInfo>
#include <QTest>

#include <csignal>

using namespace mazewright;
using namespace mazewright::test;

namespace {

QStringList copiesOf(const WindowDriver& app)
{
    return QDir(app.recoveryFolder()).entryList({"*.recovery"});
}

void leaveCopy(const WindowDriver& app, const QByteArray& content)
{
    QDir().mkpath(app.recoveryFolder());
    writeFile(app.recoveryFolder() + "/left.recovery", content);
}

} // namespace

class SafeguardsTest : public QObject {
    Q_OBJECT

private slots:
    void aKilledEditorsDraftIsRecovered()
    {
        WindowDriver app;
        QProcess editor;
        editor.start(QCoreApplication::applicationFilePath(), {"--edit-until-killed", app.folder.path()});
        QTRY_COMPARE_WITH_TIMEOUT(copiesOf(app).size(), 1, 30'000);
        app.window.offerRecovery(); // no question: the copy's window is still running

        editor.kill();
        QVERIFY(editor.waitForFinished());
        app.answer(QMessageBox::Cancel);
        app.window.offerRecovery();
        QVERIFY(app.lastQuestion.contains("five-by-seven"));
        app.answer(QMessageBox::Open);
        app.window.offerRecovery();
        QCOMPARE(app.draft(), draftOf('.' + FiveBySeven.sliced(1)));
        QVERIFY(app.window.isWindowModified());
        QCOMPARE(copiesOf(app).size(), 1);

        app.chooseFile(app.mapPath());
        app.keys("Ctrl+S");
        QVERIFY(QDir(app.recoveryFolder()).isEmpty());
    }

    void aLockIsDeadOnceItIsOldUnlessItsProcessRunsHere_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::addColumn<int>("age");
        QTest::addColumn<bool>("isOffered");
        const QByteArray elsewhere = "4044\nmazewright\nanother-host\n" + QByteArray(32, '0') + '\n';
        const QByteArray here = QByteArray::number(QCoreApplication::applicationPid()) + "\napp_tests\n" +
                                QSysInfo::machineHostName().toUtf8() + '\n';
        QTest::newRow("empty") << QByteArray() << 600 << true;
        QTest::newRow("another host") << elsewhere << 600 << true;
        QTest::newRow("another host, fresh") << elsewhere << 20 << false;
        QTest::newRow("alive here") << here << 600 << false;
    }

    void aLockIsDeadOnceItIsOldUnlessItsProcessRunsHere()
    {
        QFETCH(QByteArray, lock);
        QFETCH(int, age);
        const QTemporaryDir folder;
        writeFile(folder.filePath("left.recovery"), "{}\nS.E\n");
        QFile file(writeFile(folder.filePath("left.lock"), lock));
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-age), QFile::FileModificationTime));
        QTEST(!RecoverySlot::claimAbandoned(folder.path()).empty(), "isOffered");
    }

    void theLastEditIsWrittenBeforeASignalEndsTheProgram()
    {
        for (const int signalNumber : {SIGTERM, SIGHUP}) {
            const QTemporaryDir folder;
            QProcess editor;
            editor.start(QCoreApplication::applicationFilePath(),
                         {"--edit-until-killed", folder.path(), QString::number(signalNumber)});
            QVERIFY(editor.waitForFinished());
            QCOMPARE(editor.exitStatus(), QProcess::CrashExit);
            QCOMPARE(RecoverySlot::claimAbandoned(folder.filePath("mazewright/recovery"))
                         .at(0)
                         ->read()
                         ->content.toStdString(),
                     draftOf('.' + FiveBySeven.sliced(1)).toText());
        }
    }

    void theUndoHistoryKeepsToItsBudget()
    {
        MapDocument document;
        int trims = 0;
        connect(&document, &Document::noted, [&] { ++trims; });
        // Each step replaces 5,000 rows of 5,000 cells. They are all one row, so that the test needs no
        // memory.
        const auto filledWith = [](char symbol) {
            return Draft(std::vector(MaxSide, Row(std::string(MaxSide, symbol))));
        };
        document.replace(filledWith('.'), {});
        for (int step = 0; step < 7; ++step) {
            document.edit("Invert", filledWith("#."[step % 2]));
        }
        int undone = 0;
        for (; !document.undoName().isEmpty(); ++undone) {
            document.undo();
        }
        QCOMPARE(undone, 5);
        QCOMPARE(trims, 2);
        QVERIFY(document.draft() == filledWith('.'));
    }

    void aFileThatIsAwayForAMomentChangesNothing()
    {
        WindowDriver app("S.E");
        QSignalSpy checks(app.window.findChild<FileFollower*>(), &FileFollower::fileChecked);
        QFile::remove(app.mapPath());
        QTRY_VERIFY(!checks.isEmpty());
        QVERIFY(!app.window.isWindowModified());
        writeFile(app.mapPath(), "S..E\n");
        QTRY_COMPARE(app.draft(), draftOf("S..E"));
        QVERIFY(!app.window.isWindowModified());
    }

    void theCopyIsExactAndLastsAsLongAsTheChanges()
    {
        WindowDriver app("S.E");
        app.workspace.document().edit("Typing", draftOf("/S é /E//"));
        QTRY_COMPARE(copiesOf(app).size(), 1);
        QVERIFY(contentOf(app.recoveryFolder() + '/' + copiesOf(app).first()).endsWith("}\n\nS é \nE\n\n"));
        app.keys("Ctrl+Z");
        QVERIFY(copiesOf(app).isEmpty());

        app.press(at(1, 2)); // a stroke that is still under way
        QTRY_COMPARE(copiesOf(app).size(), 1);
        app.answer(QMessageBox::Discard);
        app.window.close();
        QVERIFY(copiesOf(app).isEmpty());
    }

    void aVersionOneCopyOpensWholeAndSavesToItsFile()
    {
        WindowDriver app;
        app.keys("Ctrl+2 Space Ctrl+Z");
        writeFile(app.mapPath(), "SE\n");
        leaveCopy(app, "{\"may_overwrite\":true,\"name\":\"my map.maze\",\"path\":\"" +
                           app.mapPath().toUtf8() + "\",\"version\":1}\n\nS ?\n");
        app.answer(QMessageBox::Open);
        app.window.offerRecovery();
        QCOMPARE(copiesOf(app), QStringList{"left.recovery"});
        app.keys("Ctrl+S");
        QCOMPARE(contentOf(app.mapPath()), "\nS ?\n");
    }

    void aCopyIsDiscardedOnlyOnRequest()
    {
        WindowDriver app;
        leaveCopy(app, "{\"version\":2}\nS.E\n");
        app.window.offerRecovery();
        VERIFY_CONTAINS(app.statusBar(), "was left there");
        QCOMPARE(copiesOf(app).size(), 1);

        leaveCopy(app, "damaged header\nS.E\n");
        app.answer(QMessageBox::Discard);
        app.window.offerRecovery();
        VERIFY_CONTAINS(app.lastQuestion, "1×3");
        QVERIFY(copiesOf(app).isEmpty());
    }

    void aCopyThatCannotBeWrittenIsReported()
    {
        WindowDriver app("S.E");
        writeFile(app.folder.filePath("mazewright"), "in the way");
        app.keys("Ctrl+2 Space");
        QTRY_VERIFY(app.statusBar().startsWith("No recovery copy could be written"));
    }

    void aCleanDraftFollowsItsFile()
    {
        WindowDriver app("S.E");
        writeFile(app.mapPath(), "E.S\n");
        QTRY_COMPARE(app.draft(), draftOf("E.S"));
        QVERIFY(!writeAtomically(app.mapPath(), "S#E\n"));
        QTRY_COMPARE(app.state(), "Invalid map");
        QVERIFY(!app.window.isWindowModified());

        QFile::remove(app.mapPath());
        QTRY_VERIFY_WITH_TIMEOUT(app.window.isWindowModified(), 15'000);
        writeFile(app.mapPath(), "S#E\n");
        QTRY_VERIFY(!app.window.isWindowModified());
    }

    void savingBlanksIsNoChangeByAnotherProgram()
    {
        WindowDriver app("S.E");
        app.workspace.document().edit("Typing", draftOf("/S.E "));
        QSignalSpy checks(app.window.findChild<FileFollower*>(), &FileFollower::fileChecked);
        app.keys("Ctrl+S");
        QTRY_VERIFY(!checks.isEmpty());
        QCOMPARE(app.draft(), draftOf("/S.E "));
    }

    void aChangedDraftAsksBeforeItFollowsItsFile()
    {
        WindowDriver app("S..E");
        QSignalSpy checks(app.window.findChild<FileFollower*>(), &FileFollower::fileChecked);
        app.keys("Ctrl+2 Right Space Ctrl+S Right Space");
        QTRY_VERIFY(!checks.isEmpty()); // A question about its own save would have come by now.

        app.answer(QMessageBox::No);
        writeFile(app.mapPath(), "SE\n");
        QTRY_VERIFY(app.lastQuestion.contains("Another program"));
        QCOMPARE(app.draft(), draftOf("S##E"));

        app.answer(QMessageBox::Yes);
        writeFile(app.mapPath(), "ES\n");
        QTRY_COMPARE(app.draft(), draftOf("ES"));
        app.keys("Ctrl+Z");
        QCOMPARE(app.draft(), draftOf("S##E"));
        QVERIFY(app.window.isWindowModified());
    }

    void layoutAndRecentFilesPersist()
    {
        WindowDriver app("S.E");
        app.window.open(MapSource(writeFile(app.folder.filePath("a & b.maze"), "SE\n")));
        app.window.resize(780, 500);
        app.window.findChild<BoardSplitter*>()->setPanelWidth(400);
        app.window.close();

        Workspace workspace(app.dataFolder(), steadyClock, 1);
        MainWindow next(workspace, app.settings, app.recoveryFolder());
        next.show();
        QCOMPARE(next.size(), QSize(780, 500));
        QCOMPARE(next.activity().panel()->width(), 400);
        auto* recent = next.findChild<QMenu*>("recent");
        emit recent->aboutToShow();
        QVERIFY(recent->actions()[0]->text().startsWith("a && b.maze"));
        recent->actions()[1]->trigger();
        QCOMPARE(workspace.document().draft(), draftOf("S.E"));
    }

    void damagedSettingsFallBackToTheDefaults()
    {
        const WindowDriver usual;
        const QString path =
            writeFile(usual.folder.filePath("damaged.ini"),
                      "[view]\ntheme=plaid\n[window]\ngeometry=@ByteArray(\\x1\\xd9)\npanel-width=-7\n"
                      "[files]\nrecent=@Variant(\\0\\0\n[\xFF\xFE broken\n=\n");
        QSettings settings(path, QSettings::IniFormat);
        Workspace workspace(usual.dataFolder(), steadyClock, 1);
        MainWindow window(workspace, settings, usual.recoveryFolder());
        window.show();
        QCOMPARE(window.size(), usual.window.size());
        QCOMPARE(window.activity().panel()->width(), usual.window.activity().panel()->width());
        QVERIFY(window.findChild<QAction*>("theme-light")->isChecked());

        window.findChild<QAction*>("animate")->trigger();
        settings.sync();
        QVERIFY(contentOf(path).contains("animate=false"));
    }
};

MAZEWRIGHT_TEST(SafeguardsTest)
#include "safeguards_test.moc"

#include "core/edit/edits.h"
#include "core/text/words.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QPlainTextEdit>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

QPlainTextEdit& focusText(WindowDriver& app)
{
    auto& pane = app.find<QPlainTextEdit>("text-pane");
    pane.setFocus();
    return pane;
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeIsJudgedAsItIsPaintedAndUndoneWhole()
    {
        WindowDriver app;
        app.keys("Ctrl+2");
        app.press(at(4, 3));
        QCOMPARE(app.state(), "Editing");
        app.moveTo(at(4, 5));
        QCOMPARE(app.state(), "Invalid map");
        QCOMPARE(app.column("checks", 1), (QStringList{"passed", "passed", "passed", "passed", "failed"}));
        QCOMPARE(app.marked(MarkRole::Error), std::vector{at(2, 6)});
        QCOMPARE(app.marked(MarkRole::Reached).size(), 6U);
        app.release();
        QCOMPARE(app.draft(), draftOf("#######/#S..#E#/#.#.#.#/#.###.#/#######"));
        QVERIFY(app.window.isWindowModified());

        QVERIFY(!app.action("play").isEnabled());
        QVERIFY(app.action("play").toolTip().contains("the exit (2, 6) cannot be reached"));
        app.keys("Ctrl+1");
        QCOMPARE(app.workspace.mode(), Mode::Edit);
        QCOMPARE(app.statusBar(), "Play is off: the exit (2, 6) cannot be reached.");

        app.keys("Ctrl+Z");
        QCOMPARE(app.draft(), draftOf(FiveBySeven));
        QVERIFY(!app.window.isWindowModified());
        app.keys("Ctrl+Shift+Z");
        QCOMPARE(app.state(), "Invalid map");
        app.stroke({at(4, 5), at(4, 4)}, Qt::RightButton);
        app.keys("Ctrl+1");
        QCOMPARE(app.state(), "Playing");
    }

    void markerToolsMoveTheirMarker()
    {
        WindowDriver app("S../..E");
        app.keys("Ctrl+2");
        app.action("start").trigger();
        app.stroke({at(2, 3), at(2, 2)});
        app.action("exit").trigger();
        app.stroke({at(1, 3)});
        QCOMPARE(app.draft(), draftOf("..E/.S."));
        app.keys("B");
        app.stroke({at(1, 1)});
        QCOMPARE(app.draft(), draftOf("#.E/.S."));
    }

    void theKeyboardEdits()
    {
        WindowDriver app("S.../..../...E");
        app.keys("Ctrl+2 Up Left");
        QCOMPARE(app.marked(MarkRole::Cursor), std::vector{at(1, 1)});
        app.keys("Right Shift+# Right Space Right Shift+E Down S Left Left Space Space");
        QCOMPARE(app.draft(), draftOf(".##E/...S/...."));
        app.keys("Up . Down Down #");
        QCOMPARE(app.draft(), draftOf("..#E/...S/.#.."));
        QVERIFY(app.board().accessibleDescription().startsWith(
            "Cursor at (3, 2): wall. Open sides: Left, Up and Right."));
    }

    void shiftArrowsAreOneStrokeAndMayRepeat()
    {
        WindowDriver app("..../S..E");
        app.keys("Ctrl+2");
        for (const bool isRepeat : {false, true, true, true}) {
            QKeyEvent press(QEvent::KeyPress, Qt::Key_Right, Qt::ShiftModifier, {}, isRepeat);
            QCoreApplication::sendEvent(&app.board(), &press);
        }
        QTest::keyRelease(&app.board(), Qt::Key_Shift);
        QCOMPARE(app.draft(), draftOf("####/S..E"));
        app.keys("Ctrl+Z");
        QCOMPARE(app.draft(), draftOf("..../S..E"));
    }

    void theTextPaneEditsBothWaysOnOneHistory()
    {
        WindowDriver app("S../..E");
        app.keys("Ctrl+2");
        app.stroke({at(1, 3)});
        QPlainTextEdit& pane = focusText(app);
        QCOMPARE(pane.toPlainText(), "S.#\n..E");
        pane.moveCursor(QTextCursor::End);
        QTest::keyClicks(&pane, "Sb ");
        QCOMPARE(app.draft(), draftOf("S.#/..ESb "));
        QCOMPARE(app.column("checks", 1), (QStringList{"failed", "failed", "failed", "passed", "not run"}));

        app.keys("Ctrl+Z");
        QCOMPARE(pane.toPlainText(), "S.#\n..E");
        app.keys("Ctrl+Z");
        QCOMPARE(pane.toPlainText(), "S..\n..E");
        QVERIFY(!app.window.isWindowModified());

        pane.moveCursor(QTextCursor::End);
        app.keys("Shift+Return # # #");
        QCOMPARE(app.draft(), draftOf("S../..E/###"));
        app.keys("Ctrl+A Del");
        QCOMPARE(app.column("problems", 0).first(), "The map is empty.");
    }

    void theTextPaneKeepsToTheLimits()
    {
        WindowDriver app("S.E");
        app.keys("Ctrl+2");
        QPlainTextEdit& pane = focusText(app);
        pane.insertPlainText(QString(5000, '.'));
        QCOMPARE(pane.toPlainText(), "S.E");
        QVERIFY(app.statusBar().contains("5,000 columns"));

        const Draft large = newRoom({501, 500}, false);
        pane.selectAll();
        pane.insertPlainText(toQString(large.toText()));
        QVERIFY(!pane.isEnabled());
        VERIFY_CONTAINS(pane.placeholderText(), "250,000");
        QVERIFY(app.draft() == large);
        app.keys("Ctrl+Z");
        QVERIFY(pane.isEnabled());
        QCOMPARE(pane.toPlainText(), "S.E");
    }

    void choosingAProblemGoesToItsCell()
    {
        WindowDriver app("S.?./.../...E");
        QCOMPARE(app.workspace.mode(), Mode::Edit);
        QCOMPARE(app.marked(MarkRole::Error), (std::vector{at(2, 4), at(1, 3)}));
        app.clickRow("problems", app.problemRow("“?”"));
        QCOMPARE(app.marked(MarkRole::Cursor), std::vector{at(1, 3)});
        app.keys(".");
        app.clickRow("problems", 0);
        app.keys("#");
        QCOMPARE(app.draft(), draftOf("S.../...#/...E"));
        QCOMPARE(app.state(), "Editing");
    }

    void playWaitsForTheVerdictOnALargeMap()
    {
        WindowDriver app(toQString(newRoom({1100, 1000}, false).toText()));
        QTRY_COMPARE(app.state(), "Playing");
        app.keys("Ctrl+2");
        app.press(at(300, 300));
        QVERIFY(!app.action("play").isEnabled());
        app.workspace.setMode(Mode::Play);
        QCOMPARE(app.workspace.mode(), Mode::Edit);
        app.release();
        QTRY_VERIFY(app.action("play").isEnabled());
    }
};

MAZEWRIGHT_TEST(EditTest)
#include "edit_test.moc"

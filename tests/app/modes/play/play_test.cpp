#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QLabel>
#include <QTest>
#include <QToolButton>

using namespace mazewright;
using namespace mazewright::test;

namespace {

void sendRight(WindowDriver& app, QEvent::Type type, quint64 timestamp, bool isFlaggedRepeat)
{
    QKeyEvent event(type, Qt::Key_Right, {}, {}, isFlaggedRepeat);
    event.setTimestamp(timestamp);
    QCoreApplication::sendEvent(&app.board(), &event);
}

QString figure(const WindowDriver& app, const QString& name)
{
    return app.find<QLabel>(name).text();
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void bothEightMoveRoutesWin()
    {
        WindowDriver app;
        QCOMPARE(app.state(), "Playing");
        app.keys("Right Right Down Down Right Right Up Up");
        QCOMPARE(app.state(), "Won in 8 moves");
        QVERIFY(app.message().contains("shortest possible is 8 moves"));

        app.click("restart");
        QVERIFY(app.column("history", 0).isEmpty());
        app.keys("S S D D D D W W");
        QCOMPARE(app.state(), "Won in 8 moves");
        QCOMPARE(app.draft(), draftOf(FiveBySeven));
    }

    void aWinFreezesTheGame()
    {
        WindowDriver app("S.E/...");
        app.keys("Down Right Right Up Left Shift+Down Ctrl+Z H");
        app.stroke({at(1, 1)});
        QCOMPARE(app.state(), "Won in 4 moves");
        QCOMPARE(figure(app, "position"), "(1, 3)");
        QCOMPARE(app.message(), "The shortest possible is 2 moves, 2 fewer.");
        QVERIFY(!app.find<QToolButton>("left-button").isEnabled());
        app.keys("R");
        QCOMPARE(app.state(), "Playing");
    }

    void aRefusedMoveTakesNoNumber()
    {
        WindowDriver app;
        app.keys("Right Right Right");
        QCOMPARE(app.message(), "Cannot move Right: (2, 5) is a wall.");
        QCOMPARE(figure(app, "position"), "(2, 4)");
        QCOMPARE(figure(app, "moves"), "2");
        QCOMPARE(app.marked(MarkRole::Refused), std::vector{at(2, 5)});
        app.keys("Down");
        QCOMPARE(app.column("history", 0), (QStringList{"1", "2", "", "3"}));
        QVERIFY(app.marked(MarkRole::Refused).empty());
    }

    void buttonsAndTheHistoryLeaveTheFocusOnTheBoard()
    {
        WindowDriver app;
        for (const char* button : {"right", "right", "down", "up", "left"}) {
            app.click(button);
        }
        app.clickRow("history", 1);
        QVERIFY(app.board().hasFocus());
        QCOMPARE(app.column("history", 1), (QStringList{"Right", "Right", "Down", "Up", "Left"}));
        app.click("restart");
        QCOMPARE(figure(app, "position"), "(2, 2)");
        QCOMPARE(figure(app, "moves"), "0");
    }

    void aHeldKeyIsOneMove_data()
    {
        QTest::addColumn<bool>("isFlagged");
        QTest::newRow("repeats that Qt flags") << true;
        QTest::newRow("repeats known only by their timestamp") << false;
    }

    void aHeldKeyIsOneMove()
    {
        QFETCH(bool, isFlagged);
        WindowDriver app("S.......E");
        sendRight(app, QEvent::KeyPress, 1000, false);
        for (quint64 time = 1500; time < 1700; time += 40) {
            sendRight(app, QEvent::KeyRelease, time, isFlagged);
            sendRight(app, QEvent::KeyPress, isFlagged ? time + 1 : time, isFlagged);
        }
        sendRight(app, QEvent::KeyRelease, 1800, false);
        QCOMPARE(figure(app, "moves"), "1");
        QVERIFY(app.message().contains("Shift"));
        sendRight(app, QEvent::KeyPress, 1801, false);
        QCOMPARE(figure(app, "moves"), "2");
    }

    void runsAndClicksAreOrdinaryTurns()
    {
        WindowDriver app;
        app.keys("Shift+Right");
        QCOMPARE(app.column("history", 2), (QStringList{"(2, 3)", "(2, 4)", "(3, 4)", "(4, 4)"}));
        app.stroke({at(2, 6)});
        QCOMPARE(app.message(), "There is no clear straight line to that cell, and you have not been there.");
        app.stroke({at(4, 6)});
        QCOMPARE(figure(app, "moves"), "6");
        app.keys("Shift+W");
        QCOMPARE(app.state(), "Won in 8 moves");
    }

    void undoesAndHints()
    {
        WindowDriver app;
        app.keys("Right Right Down Right Ctrl+Z");
        QCOMPARE(app.column("history", 0), (QStringList{"1", "2"}));
        app.keys("H");
        QCOMPARE(app.marked(MarkRole::Hint), std::vector{at(3, 4)});
        app.keys("Ctrl+Z");
        QVERIFY(app.marked(MarkRole::Hint).empty());
        QCOMPARE(app.marked(MarkRole::Trail), (std::vector{at(2, 2), at(2, 3)}));
    }

    void lettersNeedTheBoardsFocus()
    {
        WindowDriver app;
        app.find<QWidget>("history").setFocus();
        app.keys("H D");
        QVERIFY(app.marked(MarkRole::Hint).empty());
        QCOMPARE(figure(app, "moves"), "0");
    }

    void inspectingTheIsolatedExitIsOnlyADemonstration()
    {
        WindowDriver app;
        app.keys("Right");
        app.click("inspect");
        QCOMPARE(app.state(), "Invalid map");
        QCOMPARE(app.workspace.mode(), Mode::Play);
        QVERIFY(app.message().contains("the exit (2, 6) cannot be reached"));
        QCOMPARE(app.board().draft(), draftOf(IsolatedExit));
        QCOMPARE(app.draft(), draftOf(FiveBySeven));
        QVERIFY(!app.window.isWindowModified());
        app.keys("Right Shift+Down");
        QVERIFY(app.column("history", 0).isEmpty());

        QCOMPARE(app.find<QToolButton>("restart-button").text(), "Reset original map");
        app.click("restart");
        QCOMPARE(app.state(), "Playing");
        QCOMPARE(app.board().draft(), draftOf(FiveBySeven));
        QCOMPARE(figure(app, "position"), "(2, 2)");

        app.keys("Ctrl+I Ctrl+2");
        QCOMPARE(app.state(), "Editing");
        QCOMPARE(app.board().draft(), draftOf(FiveBySeven));
    }

    void inspectSaysWhyItIsDisabled()
    {
        const WindowDriver app("SE");
        QVERIFY(!app.action("inspect").isEnabled());
        QVERIFY(app.action("inspect").toolTip().contains("the start is one step from it"));
    }

    void aGameSurvivesAChangeOfModeButNotOfTheMap()
    {
        WindowDriver app;
        app.keys("Right Ctrl+2 Down Ctrl+1");
        QCOMPARE(figure(app, "moves"), "1");
        app.keys("Ctrl+2 Space Ctrl+1");
        QCOMPARE(figure(app, "moves"), "0");
        QVERIFY(app.message().contains("the game was reset"));
        const Draft edited = app.draft();
        app.keys("Ctrl+Z");
        QCOMPARE(app.draft(), edited);
    }

    void theBoardAnnouncesCellSidesAndMessage()
    {
        WindowDriver app;
        app.keys("Up");
        QCOMPARE(app.board().accessibleDescription(),
                 "Cannot move Up: (1, 2) is a wall. You are at (2, 2). Open sides: Right and Down.");
    }
};

MAZEWRIGHT_TEST(PlayTest)
#include "play_test.moc"

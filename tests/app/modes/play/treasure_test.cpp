#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QLabel>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

using namespace std::chrono_literals;
using Phase = RaceModel::Phase;

QString label(const WindowDriver& app, const QString& name)
{
    return app.find<QLabel>(name).text();
}

int rivalMoves(const WindowDriver& app)
{
    return app.workspace.race().rival().state().moves;
}

} // namespace

class TreasureTest : public QObject {
    Q_OBJECT

private slots:
    void theOriginalMazeShowsEachRewardAndWhy()
    {
        WindowDriver app;
        QVERIFY(!app.find<QLabel>("total").isVisible());
        app.window.open(MapSource::builtin("treasure-original"));
        app.keys("Down Right");
        QCOMPARE(label(app, "reason"), "Reward for a refused move");
        QCOMPARE(label(app, "total"), "-0.79");
        QCOMPARE(app.column("history", 3), (QStringList{"-0.04", "-0.75"}));
        app.keys("Up Ctrl+Z");
        QCOMPARE(label(app, "total"), "-0.79");

        app.action("rules-notebook").trigger();
        app.keys("Down Right");
        QCOMPARE(label(app, "total"), "-0.29");
    }

    void aWinAndALossAreToldApart()
    {
        WindowDriver app("S.E");
        app.action("rules-treasure").trigger();
        app.keys("Right Right");
        QCOMPARE(app.state(), "Won in 2 moves");
        QCOMPARE(label(app, "total"), "+0.96");

        app.keys("R Up Up");
        QCOMPARE(app.state(), "Playing");
        app.keys("Right Right");
        QCOMPARE(app.state(), "Lost");
        QCOMPARE(app.message(), "Your total of -1.54 fell below the minimum of -1.50.");
        QCOMPARE(label(app, "position"), "(1, 2)");
        QVERIFY(app.action("play").isEnabled());
        QVERIFY(!app.action("undo-move").isEnabled());
    }

    void aSealedCellIsBlocked()
    {
        WindowDriver app("S.E/###/#.#");
        app.action("rules-treasure").trigger();
        app.keys("Ctrl+2 Down Down Right P Left");
        QCOMPARE(app.workspace.game().state().mode, TurnMode::Blocked);
        QCOMPARE(label(app, "reason"), "Reward for being walled in");
        QCOMPARE(label(app, "reward"), "-5.50");
        QCOMPARE(app.state(), "Lost");
    }

    void thePlayerWinsARaceOnATie()
    {
        WindowDriver app("S..E");
        app.keys("@race-3 Right");
        QCOMPARE(app.message(), "The race starts in 3.");
        app.now += 2999ms;
        app.keys("Right");
        QCOMPARE(label(app, "moves"), "0");

        app.now += 1ms;
        app.keys("Right Shift+Right H Ctrl+Z");
        app.stroke({at(1, 4)});
        QCOMPARE(label(app, "moves"), "1");
        QVERIFY(app.board().accessibleDescription().startsWith("You lead by 1 move."));
        app.keys("Right");
        app.now += 350ms + 2 * 470ms; // the very moment of the rival's last move
        app.keys("Right");
        QCOMPARE(rivalMoves(app), 2);
        QCOMPARE(app.state(), "Won in 3 moves");
        QCOMPARE(app.workspace.race().phase(), Phase::PlayerWon);
    }

    void theRivalWinsARace()
    {
        WindowDriver app("S..E");
        app.keys("@race-3");
        app.now += 3000ms + 350ms + 2 * 470ms + 1ms;
        QTRY_COMPARE(app.state(), "Lost");
        QCOMPARE(app.message(), "The rival reached the treasure first. You had 3 moves to go.");
        app.keys("Right");
        QCOMPARE(label(app, "moves"), "0");
        app.click("restart");
        QCOMPARE(app.workspace.race().phase(), Phase::Countdown);
        app.keys("@race-0 Right");
        QCOMPARE(label(app, "moves"), "1");
    }

    void theNextLevelIsRacedToo()
    {
        WindowDriver app;
        app.keys("@race-3");
        app.now += 3s;
        QTRY_COMPARE(app.workspace.race().phase(), Phase::Running);
        app.win();
        app.keys("Return");
        QCOMPARE(app.workspace.document().origin().name, "01-first-steps");
        QCOMPARE(app.workspace.game().rules().name, "classic");
        QCOMPARE(app.workspace.race().phase(), Phase::Countdown);
    }

    void aRaceIsLostBelowTheMinimum()
    {
        WindowDriver app("S.E");
        app.action("rules-treasure").trigger();
        app.keys("@race-1");
        app.now += 3s;
        app.keys("Up Up Up");
        QCOMPARE(app.workspace.race().phase(), Phase::PlayerLost);
        QVERIFY(app.message().contains("below the minimum"));
    }

    void aRacePausesOnRequestAndWhenThePlayerIsAway()
    {
        WindowDriver app("S.........E");
        app.keys("@race-3");
        app.now += 3400ms;
        app.keys("P Right");
        app.now += 1min;
        app.keys("P");
        QCOMPARE(rivalMoves(app), 1);
        QCOMPARE(label(app, "moves"), "0");

        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(app.workspace.race().phase(), Phase::Paused);
        app.keys("P Ctrl+2");
        app.now += 1min;
        app.keys("Ctrl+1");
        QCOMPARE(app.workspace.race().phase(), Phase::Paused);
        QCOMPARE(rivalMoves(app), 1);
        app.keys("Ctrl+2 Right Space Ctrl+Z Ctrl+1");
        QCOMPARE(app.workspace.race().phase(), Phase::Off);
    }

    void bestsCountOnlyUnhelpedWinsAndTimeAtPlay()
    {
        WindowDriver app("S.E/...");
        app.keys("H Right Right");
        QVERIFY(label(app, "best").contains("sets no best"));
        app.keys("R");
        QCOMPARE(label(app, "best"), "No personal best yet");

        app.now += 9s; // before the first move
        app.keys("Down");
        app.now += 1s;
        app.keys("Ctrl+2");
        app.now += 1min;
        app.keys("Ctrl+1 Right Right");
        app.now += 500ms;
        app.keys("Up");
        QCOMPARE(label(app, "best"), "First win: 4 moves · 1.5 s");
        app.keys("R Right");
        app.now += 2s;
        app.keys("Right");
        QCOMPARE(label(app, "best"), "New best! 2 moves · 2.0 s");
        app.keys("R");
        QCOMPARE(label(app, "best"), "Your best: 2 moves · 1.5 s");
        app.action("rules-treasure").trigger();
        QCOMPARE(label(app, "best"), "No personal best yet");
    }
};

MAZEWRIGHT_TEST(TreasureTest)
#include "treasure_test.moc"

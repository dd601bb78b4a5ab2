#include "app/modes/play/walker.h"
#include "core/edit/edits.h"
#include "core/text/words.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QLineEdit>
#include <QPointingDevice>
#include <QTest>
#include <QWidget>
#include <QWindow>

using namespace mazewright;
using namespace mazewright::test;

namespace {

QString lettersPlayed(const WindowDriver& app)
{
    return toQString(toLetters(app.workspace.game().turns().actions()));
}

void openLevel(WindowDriver& app, const QString& rows)
{
    app.workspace.document().replace(levelOf(rows), {"level"});
}

bool isInView(const Board& board, Cell cell)
{
    return board.viewport()->rect().contains(board.centreOf(cell).toPoint());
}

} // namespace

class FeelTest : public QObject {
    Q_OBJECT

private slots:
    void starsGoByCost_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("stars");
        QTest::addColumn<QString>("advice");
        const QString eight = "S.......E";
        const QString win = QString(" Right").repeated(8);
        QTest::newRow("best") << eight << "Left" + win << "★★★" << "All three stars!";
        QTest::newRow("a quarter more")
            << eight << "Right Left" + win << "★★☆" << "Three stars need 8 moves.";
        QTest::newRow("more") << eight << "Right Left Right Left" + win << "★☆☆"
                              << "Two stars allow 10 moves.";
        QTest::newRow("stepping back") << eight << "Right Ctrl+Z" + win << "★★★" << "All three stars!";
        QTest::newRow("a hint") << eight << "H" + win << "★☆☆" << "A hint or a pasted route earns one star.";
        QTest::newRow("fewest moves through mud")
            << "S:E/..." << "Right Right" << "★☆☆" << "Two stars allow a cost of 5.";
        QTest::newRow("round the mud") << "S:E/..." << "Down Right Right Up" << "★★★" << "All three stars!";
    }

    void starsGoByCost()
    {
        QFETCH(QString, rows);
        QFETCH(QString, keys);
        WindowDriver app;
        openLevel(app, rows);
        app.keys(keys);
        QTEST(app.label("stars"), "stars");
        QTEST(app.label("next-star"), "advice");
    }

    void aTypedRouteEarnsOneStarAndATestNone()
    {
        WindowDriver app("S.E");
        app.find<QLineEdit>("route").setText("RR");
        app.action("watch-route").trigger();
        app.keys("End");
        QCOMPARE(app.workspace.records().result()->stars, 1);
        app.workspace.setMode(Mode::Edit);
        app.workspace.playFrom(at(1, 2));
        app.keys("Right");
        QCOMPARE(app.workspace.records().result()->stars, 0);
    }

    void aDragFollowsTheCorridorAndNeverWalksIntoAWall()
    {
        WindowDriver app("S...#/###.#/#E..#");
        app.stroke({at(1, 1), at(2, 1), at(2, 3), at(2, 5), at(3, 3)});
        QCOMPARE(lettersPlayed(app), "RRRDDL");
        app.moveTo(at(3, 2));
        QCOMPARE(app.state(), "Playing");
    }

    void aDragEndsInASlideAndExplainsADoor()
    {
        WindowDriver app;
        openLevel(app, "S~~~.AE/a######");
        app.stroke({at(1, 1), at(1, 2), at(1, 3)});
        QCOMPARE(lettersPlayed(app), "R");
        app.stroke({at(1, 5), at(1, 6)});
        VERIFY_CONTAINS(app.message(), "needs key a");
    }

    void aFingerDragsTheFox()
    {
        WindowDriver app;
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QWindow* window = app.window.windowHandle();
        const auto place = [&](Cell cell) {
            return app.board().viewport()->mapTo(&app.window, app.board().centreOf(cell).toPoint());
        };
        QTest::touchEvent(window, screen.get()).press(0, place(at(2, 2)));
        for (const Cell cell : {at(4, 2), at(4, 6), at(2, 6)}) {
            QTest::touchEvent(window, screen.get()).move(0, place(cell));
        }
        QTest::touchEvent(window, screen.get()).release(0, place(at(2, 6)));
        QCOMPARE(app.state(), "Won in 8 moves");
    }

    void aClickWalksBackOverVisitedCellsOrSaysWhyNot()
    {
        WindowDriver app;
        openLevel(app, "S..#E/.#.#./..a>.");
        app.keys("Right Right Down Down");
        app.stroke({at(1, 1)});
        QCOMPARE(lettersPlayed(app),
                 "RRDDUULL"); // not by the unvisited way, and though the key forgot the visits
        app.stroke({at(3, 2)});
        VERIFY_CONTAINS(app.message(), "you have not been there");
        app.stroke({at(3, 3)});
        app.keys("Right Right");
        app.stroke({at(1, 1)});
        VERIFY_CONTAINS(app.message(), "No way over the cells that you have visited stops there");
    }

    void aHeldKeyKeepsWalkingOnlyIfAskedAndStopsBeforeAPit()
    {
        WindowDriver app;
        openLevel(app, "S....O/#E####");
        QVERIFY(!app.action("hold-to-walk").isChecked());
        app.action("hold-to-walk").trigger();
        QTest::keyPress(app.window.windowHandle(), Qt::Key_Right);
        QTRY_COMPARE(lettersPlayed(app), "RRRR");
        const Walker& walker = *app.window.findChild<Walker*>();
        QTRY_VERIFY(!walker.mayWalkOn());
        QTest::keyRelease(app.window.windowHandle(), Qt::Key_Right);
        app.keys("Left");
        QTRY_VERIFY(!walker.mayWalkOn());
        QCOMPARE(lettersPlayed(app), "RRRRL");
    }

    void fogHidesTheMapEverywhereAndHasItsOwnBests()
    {
        WindowDriver app("S....#/####.E");
        app.win();
        app.keys("@fog");
        QCOMPARE(app.label("best"), "No personal best yet");
        app.keys("Alt+3");
        QCOMPARE(app.label("flat-array"), "[0.5, 1, 1, ?, ?, ?, 0, 0, 0, ?, ?, ?]");
        QVERIFY(!app.action("copy-array").isEnabled());
        app.moveTo(at(1, 5));
        QCOMPARE(app.label("hovered-cell"), "(1, 5) fog");
        app.stroke({at(1, 5)});
        QCOMPARE(app.message(), "That cell is still in the fog.");
        app.keys("Alt+1 Right Left");
        app.win();
        app.keys("Ctrl+R");
        VERIFY_CONTAINS(app.label("best"), "Your best: 8 moves");
        app.keys("@fog");
        VERIFY_CONTAINS(app.label("best"), "Your best: 6 moves");
    }

    void aLargeMapIsShownCloseUpWithAMinimap()
    {
        WindowDriver app;
        auto& minimap = app.find<QWidget>("minimap");
        QVERIFY(!minimap.isVisible());
        app.action("animate").trigger();
        app.workspace.document().replace(newRoom({90, 120}, false), {"field"});
        QCOMPARE(app.board().cellSide(), 32);
        QVERIFY(minimap.isVisible());
        app.workspace.game().play(Route(119, Action::Right));
        QVERIFY(isInView(app.board(), at(1, 120)));
        QVERIFY(!minimap.geometry().contains(app.board().centreOf(at(1, 120)).toPoint()));
        app.window.resize(800, 500);
        app.keys("Ctrl++ Ctrl++");
        QVERIFY(isInView(app.board(), at(1, 120)));
        QTest::mouseClick(&minimap, Qt::LeftButton);
        QVERIFY(isInView(app.board(), at(45, 60)));
        app.keys("Down");
        QVERIFY(isInView(app.board(), at(2, 120)));
        app.keys("Ctrl+0");
        QVERIFY(isInView(app.board(), at(90, 1)));
        QVERIFY(!minimap.isVisible());
    }

    void theMinimapShowsNothingInTheFog()
    {
        WindowDriver app;
        app.keys("@fog");
        const auto minimapOf = [&](const Draft& draft) {
            app.workspace.document().replace(draft, {"field"});
            return app.find<QWidget>("minimap").grab().toImage();
        };
        const Draft room = newRoom({60, 60}, false);
        QCOMPARE(minimapOf(paintedArea(room, {20, 20, 40, 40}, '#')), minimapOf(room));
        QCOMPARE_NE(minimapOf(painted(room, {{2, 2}}, '#')),
                    minimapOf(room.withRows(newRoom({60, 60}, true).rows())));
    }

    void aPickUpIsAnimatedUnlessThatIsOff()
    {
        WindowDriver app;
        openLevel(app, "Sa*E");
        app.keys("Right");
        QTRY_VERIFY(app.board().playerPose()->pickUp);

        // No event is handled after these moves, so an animation would still be at its beginning.
        const auto placeJustAfter = [&](Action action) {
            app.workspace.game().play({action});
            return app.board().playerPose()->place;
        };
        const QPointF onTheKey = placeJustAfter(Action::Left);
        app.action("animate").trigger();
        QCOMPARE(placeJustAfter(Action::Right), onTheKey);
        QCOMPARE(placeJustAfter(Action::Right), onTheKey + QPointF(1, 0));
        QVERIFY(!app.board().playerPose()->pickUp);
    }
};

MAZEWRIGHT_TEST(FeelTest)
#include "feel_test.moc"

#include "core/edit/edits.h"
#include "core/text/words.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QTest>

#include <vector>

using namespace mazewright;
using namespace mazewright::test;

class InsightWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aFixIsPreviewedThenAppliedAsOneStep()
    {
        WindowDriver app(IsolatedExit);
        const Draft mended = draftOf("#######/#S...E#/#.#.###/#.....#/#######");
        QCOMPARE(app.marked(MarkRole::Repair), std::vector{at(3, 6)});
        QCOMPARE(app.problemRow("Open the wall at (3, 6): 8 moves"), 1);
        auto& list = app.find<QAbstractItemView>("problems");
        const int row = app.problemRow("Open the wall at (2, 5): 4 moves");
        QTest::mouseMove(
            app.window.windowHandle(),
            list.viewport()->mapTo(&app.window, list.visualRect(list.model()->index(row, 0)).center()));
        QCOMPARE(app.board().draft(), mended);
        QCOMPARE(app.marked(MarkRole::Changed), std::vector{at(2, 5)});
        QVERIFY(!app.window.isWindowModified());
        QVERIFY(!app.action("play").isEnabled());
        QTest::mouseMove(app.window.windowHandle(), QPoint(5, 5));
        QCOMPARE(app.board().draft(), draftOf(IsolatedExit));

        app.clickRow("problems", row);
        QCOMPARE(app.draft(), mended);
        app.keys("Ctrl+Z");
        QCOMPARE(app.board().draft(), draftOf(IsolatedExit));
    }

    void fixesWorkFromTheKeyboard()
    {
        WindowDriver app("S?E");
        app.find<QWidget>("problems").setFocus();
        app.keys("End");
        QCOMPARE(app.board().draft(), draftOf("S.E"));
        app.keys("Up");
        QCOMPARE(app.board().draft(), draftOf("S#E"));
        QCOMPARE(app.draft(), draftOf("S?E"));
        app.keys("Return End Return Esc");
        QCOMPARE(app.draft(), draftOf("S.E"));
        QVERIFY(app.board().hasFocus());
    }

    void figuresAndOverlaysFollowTheDraft()
    {
        WindowDriver app;
        app.keys("Ctrl+2 1 3 4");
        QCOMPARE(app.find<QLabel>("insight shortest routes").text(), "2");
        QCOMPARE(app.find<QLabel>("insight shortest routes").accessibleName(), "2 shortest routes");
        QCOMPARE(app.find<QLabel>("insight loops").accessibleName(), "1 loop");
        QCOMPARE(app.marked(MarkRole::ChokePoint), (std::vector{at(3, 6), at(4, 4), at(4, 5), at(4, 6)}));
        app.stroke({at(3, 4)});
        QCOMPARE(app.find<QLabel>("insight shortest routes").text(), "1");
        QCOMPARE(app.marked(MarkRole::DeadEnd), (std::vector{at(2, 3), at(2, 4)}));
        QCOMPARE(app.marked(MarkRole::ShortestRoute).at(1), at(3, 2));
        app.click("show-route");
        QVERIFY(app.marked(MarkRole::ShortestRoute).empty());
        app.stroke({at(4, 5)});
        QVERIFY(!app.find<QWidget>("insight").isVisible());
        QVERIFY(app.marked(MarkRole::DeadEnd).empty());
    }

    void theBrushWarnsBeforeItCutsOffTheExit()
    {
        WindowDriver app;
        app.keys("Ctrl+2");
        app.moveTo(at(4, 5));
        QCOMPARE(app.message(), "A wall at (4, 5) would cut off the exit.");
        QCOMPARE(app.marked(MarkRole::Danger), std::vector{at(4, 5)});
        app.moveTo(at(4, 3));
        QVERIFY(app.marked(MarkRole::Danger).empty());
        app.keys("Down Down Down Right Right Right");
        QVERIFY(app.board().accessibleDescription().contains("A wall at (4, 4) would cut off the exit."));
    }

    void mustPassShowsAGemThatAWallWouldOnlyTakeAway()
    {
        WindowDriver app("mazewright level 1/*~~S.E");
        app.keys("Ctrl+2 4");
        QCOMPARE(app.marked(MarkRole::ChokePoint), (std::vector{at(1, 1), at(1, 2), at(1, 3), at(1, 5)}));
        QVERIFY(!app.find<QLabel>("must-pass-unknown").isVisible());
        app.moveTo(at(1, 1));
        QVERIFY(app.marked(MarkRole::Danger).empty());
    }

    void mustPassSaysWhenALevelIsTooLarge()
    {
        WindowDriver app("mazewright level 1/S" + QString(3000, ':') + "E");
        app.keys("Ctrl+2 4");
        QTRY_VERIFY(app.find<QLabel>("must-pass-unknown").isVisible());
        app.keys("4");
        QVERIFY(!app.find<QLabel>("must-pass-unknown").isVisible());
    }

    void playFromHereReturnsToTheSamePlace()
    {
        WindowDriver app(toQString(newRoom({3, 120}, true).toText()));
        app.action("animate").trigger();
        app.keys("Ctrl+2 P");
        QCOMPARE(app.statusBar(), "A game cannot start from (1, 1), which is a wall.");
        app.keys("Ctrl++ Ctrl++ Ctrl++ Ctrl++ Down Right Right Right");
        const QPointF place = app.board().centreOf(at(2, 4));
        app.keys("P Shift+Right");
        QCOMPARE(app.state(), "Won in 115 moves");
        QVERIFY(app.board().centreOf(at(2, 4)) != place);
        app.keys("Esc");
        QCOMPARE(app.state(), "Editing");
        QCOMPARE(app.marked(MarkRole::Cursor), std::vector{at(2, 4)});
        QCOMPARE(app.board().centreOf(at(2, 4)), place);
        app.keys("Ctrl+1 Esc");
        QCOMPARE(app.workspace.game().state().here.cell, at(2, 2));
        QCOMPARE(app.state(), "Playing");
    }
};

MAZEWRIGHT_TEST(InsightWindowTest)
#include "insight_window_test.moc"

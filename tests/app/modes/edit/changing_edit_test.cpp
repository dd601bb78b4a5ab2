#include "app/board/board.h"
#include "app/widgets/banner.h"
#include "core/edit/edits.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QTest>
#include <QToolButton>

using namespace mazewright;
using namespace mazewright::test;

class ChangingEditTest : public QObject {
    Q_OBJECT

    static QString level(const QString& rows) { return "mazewright level 2//" + rows; }

    static void choose(WindowDriver& app, const char* symbol)
    {
        app.keys("I");
        QTest::keyClicks(QApplication::focusWidget(), symbol);
    }

    static std::vector<Cell> cratesOn(const Board& board)
    {
        const BoardPose pose = board.boardPose().value();
        return BoardNow(pose.map, pose.after).crates();
    }

private slots:
    void theNewPiecesArePaintedAndSavedAsVersion2()
    {
        WindowDriver app("S..../....E/...../.....");
        app.keys("Ctrl+2");
        choose(app, "_");
        app.stroke({at(1, 3)});
        VERIFY_CONTAINS(app.message(), "too few crates: 0 for 1 pad");
        VERIFY_CONTAINS(app.board().accessibleDescription(), "Cannot be won");
        choose(app, "$");
        app.stroke({at(1, 3)});
        choose(app, "M");
        app.stroke({at(3, 1), at(3, 2)});
        app.stroke({at(4, 1)});
        app.keys("Ctrl+S");
        QCOMPARE(contentOf(app.mapPath()), "mazewright level 2\n\nS.&..\n....E\n.....\nM....\n");
    }

    void aRouteIsKeptItsShortcutWatchedAndClosed()
    {
        WindowDriver app(level("S$_./..../...E"));
        app.keys("Ctrl+2 P Right Left Down Down Right Right Right");
        app.click("keep-solution");
        QVERIFY(app.statusBar().endsWith("is the level's solution now."));
        QCOMPARE(app.state(), "Editing");
        QCOMPARE(app.draft().header()->value("solution"), "RLDDRRR");
        QCOMPARE(app.label("insight solution"), "not best");
        app.clickRow("problems", app.problemRow("Watch the shortcut"));
        app.keys("End");
        VERIFY_CONTAINS(app.board().accessibleDescription(), "The shortcut. It wins in 5 moves");
        app.keys("Esc");
        app.stroke({at(2, 2)});
        QCOMPARE(app.label("insight solution"), "best");
        VERIFY_CONTAINS(app.board().accessibleDescription(), "Winnable, with no shortcut");
        app.keys("Ctrl+Z");
        app.clickRow("problems", app.problemRow("Watch the shortcut"));
        // Pointing at a fix leaves the route on show, so that the list stays where it is.
        auto& list = app.find<QAbstractItemView>("problems");
        const QPoint fix =
            list.visualRect(list.model()->index(app.problemRow("Make the shortcut the solution"), 0))
                .center();
        const QPoint place = list.viewport()->mapTo(&app.window, fix);
        QTest::mouseMove(app.window.windowHandle(), place);
        QCoreApplication::processEvents();
        QCOMPARE(list.viewport()->mapTo(&app.window, fix), place);
        QTest::mouseClick(app.window.windowHandle(), Qt::LeftButton, {}, place);
        QCOMPARE(app.draft().header()->value("solution").size(), 5U);
    }

    void aWonRouteIsOfferedInEditUntilTheMapChanges()
    {
        WindowDriver app(level("S$_./...E"));
        app.keys("Right Down Right Right");
        QVERIFY(!app.action("keep-solution").isVisible());
        app.keys("Ctrl+2");
        QCOMPARE(app.problemRow("Keep the route that you played"), 0);
        app.stroke({at(2, 1)});
        QVERIFY(!app.column("problems", 0).join(' ').contains("Keep the route"));
    }

    void theBestRouteBecomesTheSolutionWithoutBeingPlayed()
    {
        WindowDriver app(level("S$_./..../...E"));
        app.keys("Ctrl+2");
        for (const Cell wall : {at(2, 2), at(1, 4)}) {
            QTRY_VERIFY(app.column("problems", 0).join(' ').contains("Make the best route the solution"));
            app.clickRow("problems", app.problemRow("Make the best route the solution"));
            QCOMPARE(app.label("insight solution"), "best");
            QVERIFY(!app.column("problems", 0).join(' ').contains("Make the best route"));
            app.stroke({wall});
        }
    }

    void theRouteOverlayIsSteppedThrough()
    {
        WindowDriver app(level("S$._/...E"));
        app.keys("Ctrl+2 1");
        QTRY_VERIFY(app.action("route-next").isEnabled());
        QVERIFY(!app.board().boardPose());
        app.keys("PgDown PgDown");
        QCOMPARE(cratesOn(app.board()), std::vector{at(1, 4)});
        app.keys("PgUp");
        QCOMPARE(cratesOn(app.board()), std::vector{at(1, 3)});
        VERIFY_CONTAINS(app.message(), "Pushed a crate to (1, 3).");
        // The first click only gives the board back.
        app.stroke({at(2, 1)});
        QVERIFY(!app.board().boardPose() && !app.workspace.document().isModified());
    }

    void trapsAndIdlePiecesFollowTheVerdict()
    {
        WindowDriver app(level("S$_./%..E"));
        app.keys("Ctrl+2 3 5");
        QTRY_COMPARE(app.label("insight idle pieces"), "2");
        QCOMPARE(app.marked(MarkRole::Idle), (std::vector{at(1, 3), at(2, 1)}));
        QCOMPARE(app.marked(MarkRole::Trap),
                 (std::vector{at(1, 1), at(1, 4), at(2, 1), at(2, 2), at(2, 3), at(2, 4)}));
        QVERIFY(app.find<QWidget>("all-pass").isVisible() && !app.find<QWidget>("checks").isVisible());
        app.clickRow("problems", app.problemRow("Show me"));
        app.keys("End");
        VERIFY_CONTAINS(app.board().accessibleDescription(), "Trapped after 2 moves");
    }

    void aLongProofShowsNoStaleVerdictAndHoldsUpNoStroke()
    {
        WindowDriver app(level("S......./.$.$.$../......../.$.$.$../......../______#E"));
        app.keys("Ctrl+2");
        app.workspace.document().edit("open", painted(app.draft(), {at(6, 7)}, '.'));
        QVERIFY(!app.workspace.document().map().report() && !app.action("play").isEnabled());
        VERIFY_CONTAINS(app.board().accessibleDescription(), "Checking");
        choose(app, "#");
        app.stroke({at(2, 1), at(2, 2)});
        QTRY_VERIFY(app.workspace.document().map().report());
        VERIFY_CONTAINS(app.message(), "too few crates: 5 for 6 pads");
    }

    void aSuggestionIsOneUndoStep()
    {
        WindowDriver app(level("S..../.$.../...../..._E"));
        const Draft before = app.draft();
        app.keys("Ctrl+2");
        app.onDialog([](QDialog& dialog) { dialog.findChild<QToolButton*>("suggestion-1")->click(); });
        app.click("suggest");
        QVERIFY(app.draft() != before && validate(app.draft()).isValid());
        app.keys("Ctrl+Z");
        QCOMPARE(app.draft(), before);
    }

    void pastedPortalsAndMovedPiecesLeaveTheLevelWhole()
    {
        WindowDriver app(level("S11E~~~/....~*~"));
        app.keys("Ctrl+2 M");
        app.stroke({at(1, 2), at(1, 3)});
        app.keys("Ctrl+C");
        app.moveTo(at(2, 2));
        app.keys("Ctrl+V Return B");
        app.stroke({at(2, 6)}, Qt::RightButton);
        QCOMPARE(app.draft().rowsText(), "S11E~~~\n.22.~~~\n");
    }

    void theNextMapKeepsThePaletteAndTheFolder()
    {
        WindowDriver app(level("S$O.E"));
        app.keys("Ctrl+2");
        app.workspace.document().replace(draftOf("S.E"), {"untitled"});
        QVERIFY(app.find<QWidget>("palette").isVisible());
        QString offered;
        app.onDialog([&](QDialog& dialog) {
            offered = static_cast<QFileDialog&>(dialog).directory().path();
            dialog.reject();
        });
        app.keys("Ctrl+S");
        QCOMPARE(offered, app.folder.path());
    }
};

MAZEWRIGHT_TEST(ChangingEditTest)
#include "changing_edit_test.moc"

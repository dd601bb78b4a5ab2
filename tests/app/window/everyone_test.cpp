#include "app/board/board.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QScreen>
#include <QTest>
#include <QToolButton>
#include <QTreeView>
#include <QVBoxLayout>

using namespace mazewright;
using namespace mazewright::test;

class EveryoneTest : public QObject {
    Q_OBJECT

    /// What the board has offered to a screen reader as having the focus.
    static QStringList spokenBy(const WindowDriver& app)
    {
        QStringList spoken;
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(app.board().viewport());
        for (int index = 0; index < board->childCount(); ++index) {
            spoken << (board->child(index)->state().focused ? board->child(index)->text(QAccessible::Name)
                                                            : QString());
        }
        return spoken;
    }

    static void pressAt(WindowDriver& app, quint32 scanCode, int key, Qt::KeyboardModifiers modifiers = {})
    {
        QKeyEvent press(QEvent::KeyPress, key, modifiers, scanCode, 0, 0);
        QCoreApplication::sendEvent(&app.board(), &press);
    }

    static QRect shownPartOf(const QWidget& widget) { return widget.visibleRegion().boundingRect(); }

private slots:
    void aScreenReaderHearsEveryTurnAndVerdict()
    {
        WindowDriver app("S.E");
        for (const int times : {1, 2}) {
            app.keys("Up");
            QTRY_COMPARE(spokenBy(app).filter("(0, 1) is outside").size(), times);
        }
        app.keys("Ctrl+2 Right #");
        QTRY_VERIFY(spokenBy(app).last().contains(
            "(1, 3) cannot be reached. Opening the wall at (1, 2) would fix it"));
        app.keys("Space");
        QTRY_VERIFY(spokenBy(app).last().contains("Ctrl+1 plays it"));
    }

    void aKeyDescribesTheSurroundings()
    {
        WindowDriver app("mazewright level 1//a..S~A/###.#E");
        app.keys("F2");
        QCOMPARE(app.statusBar(), "At (1, 4). Left: 2 floor, then key a. Up: the edge. Right: ice. Down: 1 "
                                  "floor, then the edge. Exit: 1 down and 2 right. Key a: 3 left.");
    }

    void movementGoesByPlaceAndOtherKeysByTheirLatinName()
    {
        WindowDriver app("E../#.S");
        pressAt(app, 52, Qt::Key_W); // the French W
        QVERIFY(app.workspace.game().turns().empty());
        pressAt(app, 25, Qt::Key_Z);
        pressAt(app, 38, 0x424); // the Russian key at the place of A
        QCOMPARE(app.label("position"), "(1, 2)");
        pressAt(app, 43, 0x420); // and at that of H
        QCOMPARE(app.message(), "Hint: go Left, to (1, 1).");
        app.keys("Ctrl+2");
        const bool wasShown = app.action("show-distance").isChecked();
        pressAt(app, 11, Qt::Key_Eacute); // the French key for 2
        QCOMPARE(app.action("show-distance").isChecked(), !wasShown);
    }

    void aPhoneSizedWindowShowsTheHistoryToo()
    {
        WindowDriver app;
        app.window.resize(356, 608);
        app.keys("Right Right");
        QCOMPARE(app.window.size(), QSize(356, 608));
        const auto& history = app.find<QTreeView>("history");
        QCOMPARE_GE(shownPartOf(*history.viewport()).height(),
                    history.visualRect(history.model()->index(1, 0)).bottom());
        QCOMPARE_GE(app.board().height(), 130);
        for (const char* name : {"left-button", "hint-button"}) {
            QCOMPARE(shownPartOf(app.find<QToolButton>(name)), app.find<QToolButton>(name).rect());
        }
    }

    void aShortWideWindowKeepsItsBoard()
    {
        WindowDriver app;
        app.action("rules-treasure").trigger();
        for (const char* mode : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            app.window.resize(636, 368);
            app.keys(mode);
            QCOMPARE(app.window.size(), QSize(636, 368));
            QCOMPARE_GE(std::min(app.board().width(), app.board().height()), 200);
        }
    }

    void aDialogThatIsTooLargeScrolls()
    {
        WindowDriver app;
        QDialog dialog(&app.window);
        auto* content = new QWidget;
        content->setMinimumSize(300, 5000);
        (new QVBoxLayout(&dialog))->addWidget(content);
        dialog.show();
        QCOMPARE_LT(dialog.height(), dialog.screen()->size().height());
        QCOMPARE(content->height(), 5000);
    }

    void headersFitAgainAfterPresentation()
    {
        WindowDriver app;
        const QHeaderView& header = *app.find<QTreeView>("history").header();
        const QFont usual = header.font();
        app.keys("F11");
        QCOMPARE_GT(header.font().pointSizeF(), usual.pointSizeF());
        app.keys("F11");
        QCOMPARE(header.font().pointSizeF(), usual.pointSizeF());
    }

    void aLongRouteIsTakenWhole()
    {
        WindowDriver app;
        app.keys("Alt+4");
        app.find<QLineEdit>("route").setText(QString("RL").repeated(20'000) + "D");

        app.click("watch-route");
        app.keys("End Alt+1");
        QTRY_COMPARE(app.label("moves"), "40,001");
        QCOMPARE(app.column("history", 0).last(), "40001");
        QCOMPARE_LT(app.column("history", 0).size(), 1000);
        app.keys("Home PgDown");
        QCOMPARE(app.column("history", 0).first(), "1");
    }
};

MAZEWRIGHT_TEST(EveryoneTest)
#include "everyone_test.moc"

#include "app/widgets/controls.h"
#include "core/lessons/lesson.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QCoreApplication>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QToolBar>
#include <QTreeWidget>
#include <QWidget>
#include <QWindow>

using namespace mazewright;
using namespace mazewright::test;

namespace {

void collectActions(const QWidget& holder, QSet<QAction*>& found)
{
    for (QAction* action : holder.actions()) {
        found << action;
        if (action->menu()) {
            collectActions(*action->menu(), found);
        }
    }
}

/// Every key that does something in the current mode, as often as it is bound.
QStringList boundKeys(const WindowDriver& app)
{
    QSet<QAction*> actions;
    collectActions(*app.window.menuBar(), actions);
    for (const QToolBar* bar : app.window.findChildren<QToolBar*>()) {
        collectActions(*bar, actions);
    }
    QStringList keys;
    for (const QAction* action : actions) {
        for (const QKeySequence& shortcut : keysOf(action)) {
            keys << shortcut.toString();
        }
    }
    for (const KeyGroup& group : app.window.activity().boardKeys()) {
        for (const KeyGroup::Binding& binding : group.bindings) {
            keys << QKeySequence(binding.key).toString();
        }
    }
    return keys;
}

/// Each mode, and each tab of Play.
void forEachView(WindowDriver& app, const std::function<void()>& check)
{
    for (const char* keys : {"Ctrl+1", "Alt+2", "Alt+3", "Alt+4", "Alt+1", "F7", "F7", "Ctrl+2",
                             "Ctrl+Shift+L", "@record-lesson", "F4", "F3", "Ctrl+4", "Ctrl+U", "Ctrl+M"}) {
        app.keys(keys);
        QCoreApplication::processEvents();
        check();
    }
    app.goToLearner();
    QCoreApplication::processEvents();
    check();
    app.openLesson(5);
    QCoreApplication::processEvents();
    check();
    app.window.open(MapSource("builtin:five-by-seven"));
    app.keys("Ctrl+1");
}

QRect placeOf(const QWidget& widget)
{
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void noKeyIsBoundTwiceInAMode()
    {
        WindowDriver app;
        forEachView(app, [&] {
            const QStringList keys = boundKeys(app);
            QVERIFY(keys.contains("Ctrl+S"));
            QVERIFY(keys.contains("Ctrl+R") || keys.contains("Left") || app.state() == "Lessons");
            for (const QString& key : keys) {
                QVERIFY2(keys.count(key) == 1, qPrintable(key));
            }
            for (const QMenu* menu : app.window.findChildren<QMenu*>()) {
                QList<QKeySequence> mnemonics;
                for (const QAction* action : menu->actions()) {
                    const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
                    QVERIFY2(mnemonic.isEmpty() || !mnemonics.contains(mnemonic), qPrintable(action->text()));
                    mnemonics << mnemonic;
                }
            }
        });
    }

    void anOpenMenuKeepsItsLetters()
    {
        WindowDriver app;
        app.keys("Alt+V");
        for (const Qt::Key key : {Qt::Key_T, Qt::Key_H}) {
            QTRY_VERIFY(QApplication::activePopupWidget());
            QTest::keyClick(QApplication::activePopupWidget(), key);
        }
        QVERIFY(app.action("theme-contrast").isChecked());
        QVERIFY(app.marked(MarkRole::Hint).empty());
        app.action("theme-light").trigger();
    }

    void f1ListsTheKeys()
    {
        WindowDriver app;
        QStringList listed;
        app.onDialog([&](QDialog& dialog) {
            listed = columnOf(*dialog.findChild<QTreeWidget*>("keys")->model(), 0).join(", ").split(", ");
            QVERIFY(columnOf(*dialog.findChild<QTreeWidget*>("moved")->model(), 0).contains("Step back"));
            dialog.reject();
        });
        app.keys("F1");
        for (const char* key : {"Arrows or WASD", "H", "Z", "Backspace", "Ctrl+R", "B", "Space", "Ctrl+2",
                                "Ctrl+4", "Shift+F5", "Ctrl+S"}) {
            QVERIFY2(listed.contains(key), key);
        }
    }

    void f1ListsTheKeysOfExplainInEveryView()
    {
        WindowDriver app;
        forEachView(app, [&] {
            app.onDialog([](QDialog& dialog) {
                QCOMPARE(columnOf(*dialog.findChild<QTreeWidget*>("keys")->model(), 0).count("Alt+2"), 1);
                dialog.reject();
            });
            app.keys("F1");
        });
    }

    void everyControlHasAnAccessibleName()
    {
        WindowDriver app;
        forEachView(app, [&] {
            QVERIFY(app.board().accessibleDescription().size() > 20);
            for (QWidget* widget : app.window.findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                    !widget->focusProxy()) {
                    QVERIFY2(
                        !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                        widget->metaObject()->className());
                }
            }
        });
    }

    void aNarrowWindowHasThePanelUnderTheBoard()
    {
        WindowDriver app;
        app.window.resize(360, 640);
        forEachView(app, [&] {
            const QRect panel = placeOf(*app.window.activity().panel());
            QCOMPARE(app.window.width(), 360);
            QVERIFY(app.window.rect().contains(panel));
            QCOMPARE_GT(panel.top(), placeOf(app.board()).bottom());
            for (const QScrollArea* scroller : app.window.activity().panel()->findChildren<QScrollArea*>()) {
                QVERIFY2(!scroller->isVisible() || scroller->horizontalScrollBar()->maximum() == 0,
                         qPrintable(app.state()));
            }
        });
        app.click("right");
        QCOMPARE(app.workspace.game().state().moves, 1);
        app.window.resize(1000, 700);
        QTRY_VERIFY(placeOf(*app.window.activity().panel()).left() > placeOf(app.board()).right());
    }

    void themeAndAnimationAreRemembered()
    {
        WindowDriver app;
        app.action("theme-contrast").trigger();
        app.action("animate").trigger();
        QCOMPARE(QApplication::palette().window().color(), QColor(Qt::black));
        Workspace workspace(app.dataFolder(), steadyClock, 1);
        const MainWindow next(workspace, app.settings, app.recoveryFolder());
        QVERIFY(next.findChild<QAction*>("theme-contrast")->isChecked());
        QVERIFY(!next.findChild<QAction*>("animate")->isChecked());
        app.action("theme-light").trigger();
    }

    void aFilesNameStaysTextInTheTitle()
    {
        WindowDriver app;
        app.window.open(MapSource(writeFile(app.folder.filePath("a[*]%2.maze"), "S.E\n")));
        QCOMPARE(app.window.windowHandle()->title(), "a[*]%2.maze — Playing — Mazewright");
        app.keys("Ctrl+2 Right Space");
        QCOMPARE(app.window.windowHandle()->title(), "a[*]%2.maze* — Invalid map — Mazewright");
    }
};

MAZEWRIGHT_TEST(WindowTest)
#include "window_test.moc"

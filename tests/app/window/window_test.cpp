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

    void randomUseNeverPlaysAnInvalidMap()
    {
        const QStringList keys =
            QString("Left Up Right Down Right Down Shift+Right Shift+Down Ctrl+1 Ctrl+1 "
                    "Ctrl+2 Ctrl+Z Ctrl+Z Ctrl+Y "
                    "Ctrl+R Ctrl+I Ctrl+A Ctrl+D Alt+Left Ctrl++ Ctrl+0 Space Return "
                    "Esc Tab Del @race-0 @race-1 3 H P S E B F Ctrl+M Z Y Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+3 F4 "
                    "F5 F6 F7 F8 F9 F11 F3 R PgUp PgDown Home End Ctrl+B")
                .split(' ');
        WindowDriver app;
        app.standingAnswer = QMessageBox::Discard; // Searches asks about what was painted in it.
        std::mt19937 random(11);
        int turns = 0;
        for (int step = 0; step < 2500; ++step) {
            app.now += std::chrono::milliseconds(between(random, 0, 900));
            if (step % 100 == 0) {
                app.workspace.document().replace(draftOf(FiveBySeven), {"again"});
            }
            if (step % 400 == 50) {
                app.workspace.document().replace(draftOf(FiveBySeven), {"saved"});
                app.window.open(lessonSet()[between(random, 0, 5)]);
            } else if (step % 100 == 20) {
                app.action("two-routes").trigger();
            } else if (between(random, 0, 9) == 0) {
                app.stroke({{between(random, -1, 5), between(random, -1, 7)}},
                           between(random, 0, 1) == 0 ? Qt::LeftButton : Qt::RightButton);
            } else {
                app.keys(keys[between(random, 0, static_cast<int>(keys.size()) - 1)]);
            }
            const bool isValid = validate(app.draft()).isValid();
            QCOMPARE(app.action("play").isEnabled(), isValid);
            QCOMPARE(app.action("rewards").isEnabled(), isValid);
            if (!isValid) {
                QVERIFY(!needsValidMap(app.workspace.mode()));
                QVERIFY(!app.workspace.game().maze());
            }
            turns += app.workspace.game().turns().empty() ? 0 : 1;
        }
        QVERIFY(turns > 100);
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

    void anyEntryOfAnyMenuCanBeChosenAtAnyTime()
    {
        const QStringList maps{"builtin:13-under-the-mat", "builtin:five-by-seven", "builtin:isolated-exit"};
        WindowDriver app;
        app.standingAnswer = QMessageBox::Discard;
        std::mt19937 random(7);
        QSet<QString> chosen;
        for (int step = 0; step < 900; ++step) {
            if (step % 60 == 0) {
                app.window.open(MapSource(maps[step / 60 % maps.size()]));
            }
            QList<QAction*> entries = app.window.activity().menuActions();
            for (const char* name : {"play", "play", "edit", "lessons", "moves", "searches", "rewards",
                                     "code", "export", "gallery", "next-in-set", "keys"}) {
                entries << &app.action(name);
            }
            QAction* entry = entries[between(random, 0, static_cast<int>(entries.size()) - 1)];
            // These two would start twenty programs, or work for seconds before their dialog comes.
            if (entry->isEnabled() && entry->objectName() != "try-mazes" &&
                entry->objectName() != "suggest") {
                chosen << entry->objectName();
                entry->trigger();
            }
            app.keys(between(random, 0, 1) == 0 ? "Right" : "Down");
            QCOMPARE(app.action("play").isEnabled(), validate(app.draft()).isValid());
        }
        QCOMPARE_GT(chosen.size(), 70);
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

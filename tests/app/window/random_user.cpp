#include "tests/app/window/random_user.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPointer>
#include <QTabBar>
#include <QTest>
#include <QWindow>

namespace mazewright::test {
namespace {

/// The popup or the dialog that takes all input, if there is one.
QWidget* openDialogOrPopup()
{
    QWidget* popup = QApplication::activePopupWidget();
    return popup ? popup : QApplication::activeModalWidget();
}

bool isControl(const QWidget* widget)
{
    return qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QComboBox*>(widget) ||
           qobject_cast<const QAbstractSlider*>(widget) || qobject_cast<const QAbstractSpinBox*>(widget) ||
           qobject_cast<const QAbstractItemView*>(widget) || qobject_cast<const QTabBar*>(widget) ||
           qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QPlainTextEdit*>(widget);
}

/// Random letters there would be run as a command, or would name a folder anywhere on the disk.
bool isUnsafeToTypeIn(const QWidget* widget)
{
    return widget && (widget->objectName() == "command" || widget->objectName().contains("folder"));
}

void addEntries(const QList<QAction*>& menu, QList<QAction*>& entries)
{
    for (QAction* action : menu) {
        if (action->menu()) {
            addEntries(action->menu()->actions(), entries);
        } else if (action->isEnabled() && action->isVisible() && !action->isSeparator()) {
            entries << action;
        }
    }
}

} // namespace

RandomUser::RandomUser(WindowDriver& app, std::uint64_t seed) : m_app(app), m_random(seed)
{
    m_app.leaveDialogsAlone();
}

void RandomUser::act(const std::function<void()>& begin, int events, const std::function<void()>& check)
{
    m_check = check;
    m_eventsLeft = events;
    QTimer::singleShot(0, &m_loop, [&] {
        QTimer::singleShot(0, &m_loop, [this] { takeTurn(); });
        m_eventsUnderWay.push_back(nullptr);
        begin();
        m_eventsUnderWay.pop_back();
    });
    m_loop.exec();
}

void RandomUser::takeTurn()
{
    QWidget* dialog = openDialogOrPopup();
    if (m_eventsLeft == 0 && m_eventsUnderWay.empty() && !dialog) {
        m_loop.quit();
        return;
    }
    // An event that opens a dialog returns only when that closes, so the next turn is arranged first.
    QTimer::singleShot(2, &m_loop, [this] { takeTurn(); });
    // An event that is under way, but has opened no dialog, is waiting for some work. A user's input would be
    // held back meanwhile.
    if (!m_eventsUnderWay.empty() && (!dialog || dialog == m_eventsUnderWay.back())) {
        return;
    }
    m_eventsUnderWay.push_back(dialog);
    if (m_eventsLeft > 0) {
        --m_eventsLeft;
        sendEvent();
    } else if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        anyOf(box->buttons())->click(); // Closing it means Cancel, after which the same question may return.
    } else if (dialog) {
        dialog->close();
    }
    m_eventsUnderWay.pop_back();
    if (m_eventsUnderWay.empty() && !openDialogOrPopup()) {
        m_check();
    }
}

void RandomUser::sendEvent()
{
    m_app.now += std::chrono::milliseconds(m_random.below(900));
    m_app.window.show(); // Quit may have closed it.
    QWidget* dialog = openDialogOrPopup();
    QWidget& top = dialog ? *dialog : m_app.window;
    // With no window manager, nothing else hands the focus over.
    if (!QApplication::activePopupWidget()) {
        top.activateWindow();
    }
    if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        answerFileDialog(*files);
    } else if (dialog && (dialog->inherits("QPrintDialog") || m_random.chance(8))) {
        dialog->close();
    } else if (m_random.chance(50)) {
        pressKey(top);
    } else if (dialog || m_random.chance(45)) {
        clickControl(top);
    } else if (m_random.chance(65)) {
        dragOver(*m_app.board().viewport());
    } else {
        chooseMenuEntry();
    }
}

void RandomUser::answerFileDialog(QDialog& dialog)
{
    if (m_random.chance(30)) {
        dialog.reject();
        return;
    }
    const QStringList names{"", "a", "a.maze", "a.png", "a.html", "a.pdf", "a.lesson", "a.py", "a.csv"};
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(m_app.folder.filePath(anyOf(names)));
    dialog.accept();
}

void RandomUser::pressKey(QWidget& top)
{
    static const QStringList Keys =
        QString("Left Up Right Down Left Up Right Down Left Up Right Down Right Down Right Down Space Space "
                "Return Return Esc Tab Shift+Tab Del Backspace Home End PgUp PgDown Shift+Right Shift+Down "
                "Alt+Left Alt+1 Alt+2 Alt+3 Alt+F Alt+V 1 2 3 7 9 # . A B C D E F G H I L M P Q R S W X Y Z "
                "Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+R Ctrl+I Ctrl+A Ctrl+C Ctrl+X Ctrl+V Ctrl+S "
                "Ctrl+B Ctrl++ Ctrl+- Ctrl+0 F2 F5 F5 Shift+F5 F6 F6 F7 F8 F9 F11")
            .split(' ');
    const bool mustLeave = isUnsafeToTypeIn(top.focusWidget());
    const QKeyCombination key = QKeySequence(mustLeave ? "Tab" : anyOf(Keys))[0];
    const QString text = QTest::keyToAscii(key.key()) ? QString(QTest::keyToAscii(key.key())) : QString();
    // QTest::keyClick would press the modifier first. Alt closes a menu, and the key would then go to a
    // window that is gone.
    QTest::simulateEvent(top.windowHandle(), true, key.key(), key.keyboardModifiers(), text, false);
    QWidget* dialog = openDialogOrPopup();
    QTest::simulateEvent((dialog ? dialog : &m_app.window)->windowHandle(), false, key.key(), {}, text,
                         false);
}

void RandomUser::chooseMenuEntry()
{
    QList<QAction*> entries;
    addEntries(m_app.window.menuBar()->actions(), entries);
    anyOf(entries)->trigger();
}

void RandomUser::clickControl(QWidget& top)
{
    QList<QWidget*> controls{&top};
    for (QWidget* widget : top.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->window() == &top && isControl(widget)) {
            controls << widget;
        }
    }
    dragOver(*anyOf(controls));
}

void RandomUser::dragOver(QWidget& widget)
{
    const QPointer<QWindow> window = widget.window()->windowHandle();
    const Qt::MouseButton button = m_random.chance(85) ? Qt::LeftButton : Qt::RightButton;
    const QPoint first = pointIn(widget);
    // A drag of an item would wait for a real pointer to drop it.
    const bool isClick = qobject_cast<QAbstractItemView*>(&widget) || m_random.chance(60);
    const QPoint last = isClick ? first : pointIn(widget);
    QTest::mousePress(window, button, {}, first);
    if (window && !isClick) {
        QTest::mouseMove(window, last);
    }
    if (window) {
        QTest::mouseRelease(window, button, {}, last);
    }
}

/// In the coordinates of the widget's window.
QPoint RandomUser::pointIn(const QWidget& widget)
{
    const QPoint inside(static_cast<int>(m_random.below(widget.width())),
                        static_cast<int>(m_random.below(widget.height())));
    const QPoint point = widget.mapTo(widget.window(), inside);
    // Part of the widget may be scrolled out of the window.
    const QSize room = widget.window()->windowHandle()->size();
    return {std::clamp(point.x(), 0, room.width() - 1), std::clamp(point.y(), 0, room.height() - 1)};
}

} // namespace mazewright::test

#pragma once

#include "core/base/random.h"
#include "tests/app/window_driver.h"

#include <QEventLoop>

#include <functional>
#include <vector>

namespace mazewright::test {

/// Presses keys, clicks, drags and chooses menu entries at random, in the window and in any dialog or menu
/// that comes up. It names no file outside the driver's folder, prints nothing, and types no command.
class RandomUser {
public:
    RandomUser(WindowDriver& app, std::uint64_t seed);

    /// Calls `begin`, whose dialogs are answered at random too, sends so many events, and then closes
    /// whatever is still open. `check` is called after each event that leaves no dialog open.
    void act(const std::function<void()>& begin, int events, const std::function<void()>& check);

private:
    void takeTurn();
    void sendEvent();
    void answerFileDialog(QDialog& dialog);
    void pressKey(QWidget& top);
    void chooseMenuEntry();
    void clickControl(QWidget& top);
    void dragOver(QWidget& widget);
    QPoint pointIn(const QWidget& widget);
    template <typename Items>
    auto anyOf(const Items& items)
    {
        return items[static_cast<qsizetype>(m_random.below(items.size()))];
    }

    WindowDriver& m_app;
    Random m_random;
    std::function<void()> m_check;
    int m_eventsLeft = 0;
    /// For each event that has not returned yet, the dialog that it went to, or null for the window.
    std::vector<const QWidget*> m_eventsUnderWay;
    QEventLoop m_loop;
};

} // namespace mazewright::test

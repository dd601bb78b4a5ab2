#pragma once

#include "app/window/main_window.h"
#include "core/platform/termination.h"

#include <QSettings>
#include <QTest>

#include <csignal>

namespace mazewright::test {

/// The process that the crash test kills: the real window, with a wall toggled in the built-in map. With
/// a signal's number, it sends itself that straight after the edit.
inline void editUntilKilled(const QString& folder, int signalNumber)
{
    QSettings settings(folder + "/victim.ini", QSettings::IniFormat);
    Workspace workspace(folder, steadyClock, 1);
    MainWindow window(workspace, settings, folder + "/mazewright/recovery");
    const platform::Termination termination;
    QObject::connect(&termination, &platform::Termination::ending, &window, &MainWindow::keepWork);
    window.show();
    workspace.setMode(Mode::Edit);
    QTest::keyClick(window.findChild<QWidget*>("board"), Qt::Key_Space);
    std::raise(signalNumber);
    QTest::qWait(60'000); // it ends by itself if the test does not
    std::_Exit(1);
}

} // namespace mazewright::test

#pragma once

#include "app/window/main_window.h"

#include <QSettings>
#include <QTest>

namespace mazewright::test {

/// The process that the crash test kills: the real window, with a wall toggled in the built-in map.
inline void editUntilKilled(const QString& folder)
{
    QSettings settings(folder + "/victim.ini", QSettings::IniFormat);
    Workspace workspace(folder + "/bests.json", steadyClock, 1);
    MainWindow window(workspace, settings, folder + "/mazewright/recovery");
    window.show();
    workspace.setMode(Mode::Edit);
    QTest::keyClick(window.findChild<QWidget*>("board"), Qt::Key_Space);
    QTest::qWait(60'000); // it ends by itself if the test does not
    std::_Exit(1);
}

} // namespace mazewright::test

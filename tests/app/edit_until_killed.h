#pragma once

#include "app/modes/code/code_editor.h"
#include "app/window/main_window.h"
#include "core/platform/termination.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QSettings>
#include <QTest>
#include <QTimer>

#include <csignal>

namespace mazewright::test {

/// The real window, in a process that a crash test kills.
struct Victim {
    explicit Victim(const QString& folder)
        : settings(folder + "/victim.ini", QSettings::IniFormat),
          workspace(folder, steadyClock, 1),
          window(workspace, settings, folder + "/mazewright/recovery")
    {
        QObject::connect(&termination, &platform::Termination::ending, &window, &MainWindow::keepWork);
        window.show();
    }

    QSettings settings;
    Workspace workspace;
    MainWindow window;
    platform::Termination termination;
};

/// With a signal's number, the process sends itself that at once.
inline void awaitTheEnd(int signalNumber)
{
    std::raise(signalNumber);
    QTest::qWait(60'000); // It ends by itself if the test does not.
    std::_Exit(1);
}

/// Toggles a wall in the built-in map.
inline void editUntilKilled(const QString& folder, int signalNumber)
{
    Victim victim(folder);
    victim.workspace.setMode(Mode::Edit);
    QTest::keyClick(victim.window.findChild<QWidget*>("board"), Qt::Key_Space);
    awaitTheEnd(signalNumber);
}

/// Leaves unsaved work in every kind of document: a program, a lesson whose steps are out of order and
/// whose next step is half typed, a painting, and a map whose Level Properties are half filled in.
inline void workUntilKilled(const QString& folder, int signalNumber)
{
    Victim victim(folder);
    auto* board = victim.window.findChild<QWidget*>("board");
    const auto trigger = [&](const char* name) { victim.window.findChild<QAction*>(name)->trigger(); };
    const auto recordStep = [&](const char* keys, const QString& say) {
        QTest::keyClicks(board, keys, {}, 2);
        victim.window.findChild<QLineEdit*>("step-say")->setText(say);
        trigger("add-step");
    };

    victim.workspace.setMode(Mode::Code);
    victim.window.findChild<CodeEditor*>()->insertPlainText("up()  # é");

    trigger("record-lesson");
    recordStep("w", "Into the wall.");
    recordStep("ssddddww", "To the end.");
    trigger("step-earlier");
    victim.window.findChild<QLineEdit*>("step-say")->setText("Half a sen");

    trigger("searches");
    victim.window.activity().press({0, 0}, Qt::RightButton);

    victim.workspace.setMode(Mode::Edit);
    QTest::keyClick(board, Qt::Key_Right);
    QTest::keyClick(board, Qt::Key_Space);
    QTimer::singleShot(0, [signalNumber] {
        QTest::keyClicks(QApplication::activeModalWidget()->findChild<QLineEdit*>("title"), "Half a ti");
        awaitTheEnd(signalNumber);
    });
    trigger("level-properties");
}

} // namespace mazewright::test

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

/// The same, with unsaved work in every kind of document: a program, a lesson whose steps are out of order,
/// a painting, and a map whose Level Properties are half filled in.
inline void workUntilKilled(const QString& folder, int signalNumber)
{
    QSettings settings(folder + "/victim.ini", QSettings::IniFormat);
    Workspace workspace(folder, steadyClock, 1);
    MainWindow window(workspace, settings, folder + "/mazewright/recovery");
    const platform::Termination termination;
    QObject::connect(&termination, &platform::Termination::ending, &window, &MainWindow::keepWork);
    window.show();
    auto* board = window.findChild<QWidget*>("board");
    const auto trigger = [&](const char* name) { window.findChild<QAction*>(name)->trigger(); };
    const auto recordStep = [&](const char* keys, const QString& say) {
        QTest::keyClicks(board, keys, {}, 2);
        window.findChild<QLineEdit*>("step-say")->setText(say);
        trigger("add-step");
    };

    workspace.setMode(Mode::Code);
    window.findChild<CodeEditor*>()->insertPlainText("up()  # é");

    trigger("record-lesson");
    recordStep("w", "Into the wall.");
    recordStep("ssddddww", "To the end.");
    trigger("step-earlier");

    trigger("watch-validator");
    window.activity().press({0, 0}, Qt::RightButton);

    workspace.setMode(Mode::Edit);
    QTest::keyClick(board, Qt::Key_Right);
    QTest::keyClick(board, Qt::Key_Space);
    QTimer::singleShot(0, [signalNumber] {
        QTest::keyClicks(QApplication::activeModalWidget()->findChild<QLineEdit*>("title"), "Half a ti");
        std::raise(signalNumber);
        QTest::qWait(60'000); // It ends by itself if the test does not.
        std::_Exit(1);
    });
    trigger("level-properties");
}

} // namespace mazewright::test

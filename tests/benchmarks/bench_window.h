#pragma once

#include "app/board/board.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QMouseEvent>
#include <QSettings>
#include <QTemporaryDir>

namespace mazewright::bench {

/// The real window, with a map that has been checked.
struct Bench {
    explicit Bench(const Draft& draft)
        : settings(folder.filePath("settings.ini"), QSettings::IniFormat),
          workspace(folder.path(), steadyClock, 1),
          window(workspace, settings, folder.filePath("recovery")),
          board(*window.findChild<Board*>())
    {
        window.resize(1280, 720);
        window.show();
        workspace.document().replace(draft, {"bench"});
        awaitVerdict();
    }

    /// Posting the repaint takes one round of events, and painting another.
    static void repaint()
    {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }

    void awaitVerdict() const
    {
        while (!workspace.document().map().report()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        repaint();
    }

    void point(QEvent::Type type, QPointF place) const
    {
        QMouseEvent event(type, place, place, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QCoreApplication::sendEvent(board.viewport(), &event);
    }

    QTemporaryDir folder;
    QSettings settings;
    Workspace workspace;
    MainWindow window;
    Board& board;
};

} // namespace mazewright::bench

#pragma once

#include <QKeySequence>
#include <QList>

namespace mazewright {

/// The keys that mean the same wherever they work.
struct CommonKeys {
    static QList<QKeySequence> undo() { return {Qt::Key_Z, Qt::CTRL | Qt::Key_Z}; }
    static QList<QKeySequence> redo()
    {
        return {Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y};
    }

    // These four have keys that the code editor leaves alone. The page keys are those of a presenter's
    // remote.
    static QList<QKeySequence> playOrPause() { return {Qt::Key_F5}; }
    static QList<QKeySequence> step() { return {Qt::Key_F6, Qt::Key_PageDown}; }
    static QList<QKeySequence> stepBack() { return {Qt::SHIFT | Qt::Key_F6, Qt::Key_PageUp}; }
    static QList<QKeySequence> restart() { return {Qt::CTRL | Qt::Key_R}; }
};

} // namespace mazewright

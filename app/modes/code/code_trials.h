#pragma once

#include "core/models/code_session.h"

#include <QObject>

class QAction;
class QWidget;

namespace mazewright {

class CurrentSet;
class FileActions;
class Workspace;

/// Code's Try: on the task that the open map belongs to, or else on the practice mazes. It also opens the
/// maze of an attempt, and replays the run there.
class CodeTrials : public QObject {
    Q_OBJECT

public:
    /// Dialogs are shown over `window`.
    CodeTrials(Workspace& workspace, const CurrentSet& set, FileActions& files, CodeSession& session,
               QWidget& window, QObject* parent);

    QAction* tryAction() const { return m_try; }
    /// `source` is the text that was run. False if the user keeps the open map, or the maze's file has
    /// changed.
    bool replay(const Trial::Attempt& attempt, const std::optional<QString>& source);

signals:
    void noted(const QString& message);

private:
    struct Replay {
        Trial::Attempt attempt;
        std::optional<QString> source;
    };

    void followSet();
    void tryProgram();
    void replayOnceChecked();

    Workspace& m_workspace;
    const CurrentSet& m_set;
    FileActions& m_files;
    CodeSession& m_session;
    QWidget& m_window;
    QAction* m_try;
    /// It waits for the verdict on its maze, which may be large.
    std::optional<Replay> m_pending;
};

} // namespace mazewright

#pragma once

#include "editor/autosave.h"
#include "editor/file_watch.h"

namespace mazewright {

class Workspace;

/// Guards the user's work against a crash and against other programs, and asks the questions that takes.
class Safeguards : public QObject {
    Q_OBJECT

public:
    Safeguards(Workspace& workspace, QWidget& window, const QString& recoveryFolder);

    /// Offers what crashed windows have left, until one copy is taken. The document must have no unsaved
    /// work.
    void offerRecovery();
    /// The user has saved the work or given it up.
    void discardRecoveryCopy() { m_autosave.discard(); }

signals:
    /// For the status bar.
    void noted(const QString& message);

private:
    void compareWithFile();

    Workspace& m_workspace;
    QWidget& m_window;
    QString m_recoveryFolder;
    Autosave m_autosave;
    FileWatch m_file;
};

} // namespace mazewright

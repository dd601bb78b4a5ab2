#pragma once

#include "core/models/latest_job.h"
#include "editor/autosave.h"
#include "editor/file_watch.h"

#include <QDeadlineTimer>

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
    void writeRecoveryCopy() { m_autosave.writeNow(); }
    /// The user has saved the work or given it up.
    void discardRecoveryCopy() { m_autosave.discard(); }

signals:
    /// For the status bar.
    void noted(const QString& message);

private:
    /// What the document's file holds now.
    struct FileState {
        QString path;
        /// Nothing if it is what the document saved.
        std::optional<ReadResult> content;
    };

    void readFile();
    void compareWith(const FileState& state);

    Workspace& m_workspace;
    QWidget& m_window;
    QString m_recoveryFolder;
    Autosave m_autosave;
    FileWatch m_file;
    LatestJob<FileState> m_reading;
    /// Runs from when the file was first found gone or empty.
    std::optional<QDeadlineTimer> m_patience;
};

} // namespace mazewright

#pragma once

#include "core/models/latest_job.h"
#include "core/text/error.h"
#include "editor/document.h"
#include "editor/file_watch.h"

#include <QDeadlineTimer>

class QWidget;

namespace mazewright {

/// Keeps a document in step with its file when another program changes that, and asks first if the user has
/// changes of their own.
class FileFollower : public QObject {
    Q_OBJECT

public:
    FileFollower(Document& document, QWidget& window);

signals:
    /// For the status bar.
    void noted(const QString& message);
    /// The file has been read after it was touched, whatever came of that.
    void fileChecked();

private:
    /// What the document's file holds now.
    struct FileState {
        QString path;
        QByteArray bytes;
        /// Nothing if the bytes are those that the document last read or wrote.
        std::optional<Result<Document::Version>> version;
    };

    void readFile();
    bool shouldWait(const FileState& state);
    void compareWith(const FileState& state);

    Document& m_document;
    QWidget& m_window;
    FileWatch m_watch;
    LatestJob<FileState> m_reading;
    /// The content that the user chose not to reload, so that they are not asked about it again.
    std::optional<QByteArray> m_declined;
    /// Runs from when the file was first found gone or empty.
    std::optional<QDeadlineTimer> m_absenceTimeout;
};

} // namespace mazewright

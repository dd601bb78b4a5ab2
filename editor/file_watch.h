#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace mazewright {

/// Tells when one file was written, replaced or removed, and has then been left alone for a moment.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// Empty for none.
    void watch(const QString& path);
    /// Signals again after a moment, for a listener that is busy now.
    void postpone() { m_settling.start(); }

signals:
    void touched();

private:
    void rewatch();

    QString m_path;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace mazewright

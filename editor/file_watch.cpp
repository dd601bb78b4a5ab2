#include "editor/file_watch.h"

#include <QFileInfo>

namespace mazewright {
namespace {

// Other programs write in several steps: empty the file and fill it, or remove it and rename another.
constexpr int SettlingMs = 250;

} // namespace

FileWatch::FileWatch()
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(SettlingMs);
    m_settling.callOnTimeout(this, [this] {
        rewatch();
        emit touched();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatch::postpone);
    // A file that is gone cannot be watched, but its folder shows when it is back.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty() && QFileInfo::exists(m_path)) {
            postpone();
        }
    });
}

void FileWatch::watch(const QString& path)
{
    if (path != m_path) {
        m_path = path;
        m_settling.stop();
        rewatch();
    }
}

// A watch follows the old file when another takes its name.
void FileWatch::rewatch()
{
    for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
        m_watcher.removePath(watched);
    }
    if (!m_path.isEmpty()) {
        m_watcher.addPaths({m_path, QFileInfo(m_path).path()});
    }
}

} // namespace mazewright

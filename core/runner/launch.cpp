#include "core/runner/launch.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QResource>
#include <QStandardPaths>

namespace mazewright {

namespace {

// Not through QSaveFile or QFile::copy, which wait for the disk.
bool writeScratchFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush();
}

} // namespace

FoxFolder::FoxFolder() : m_folder(QDir::tempPath() + "/mazewright-XXXXXX"), m_isComplete(m_folder.isValid())
{
    for (const QString name : {"fox.py", "fox_launcher.py"}) {
        m_isComplete = m_isComplete && writeScratchFile(m_folder.filePath(name),
                                                        QResource(":/python/" + name).uncompressedData());
    }
}

Result<Launch, QString> Launch::ofSource(const QString& source, const QString& path)
{
    const QString python = QStandardPaths::findExecutable("python3");
    if (python.isEmpty()) {
        return tr("Python 3 is not installed. Install the package python3, on Debian or Ubuntu with “sudo "
                  "apt install python3”, and press Run again.");
    }
    Launch launch;
    const QString folder = launch.fox->path();
    const QString text = folder + "/program.txt";
    if (folder.isEmpty() || !writeScratchFile(text, source.toUtf8())) {
        return tr("No file can be written in %1. Make room there, and press Run again.")
            .arg(QDir::tempPath());
    }
    // Unbuffered, so that what is printed keeps its place among the moves.
    launch.command = {python, "-u",
                      "-B",   "-X",
                      "utf8", folder + "/fox_launcher.py",
                      text,   QFileInfo(path).absoluteFilePath()};
    const QDir home = QFileInfo(path).absoluteDir();
    launch.folder = home.exists() ? home.path() : QString();
    return launch;
}

} // namespace mazewright

#include "core/runner/launch.h"

#include "core/formats/map_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

namespace mazewright {

FoxFolder::FoxFolder() : m_folder(QDir::tempPath() + "/mazewright-XXXXXX")
{
    m_isComplete = m_folder.isValid() && QFile::copy(":/python/fox.py", m_folder.filePath("fox.py")) &&
                   QFile::copy(":/python/fox_launcher.py", m_folder.filePath("fox_launcher.py"));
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
    if (folder.isEmpty() || writeAtomically(text, source.toStdString())) {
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

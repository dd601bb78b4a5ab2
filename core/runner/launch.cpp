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
    m_isComplete = m_isComplete && QDir(m_folder.path()).mkdir("startup");
    for (const QString path : {"fox.py", "fox_launcher.py", "fox_report.py", "startup/sitecustomize.py"}) {
        const QResource module(":/python/" + QFileInfo(path).fileName());
        m_isComplete = m_isComplete && writeScratchFile(m_folder.filePath(path), module.uncompressedData());
    }
}

QProcessEnvironment Launch::fullEnvironment(bool hasEpisodes) const
{
    // Python runs only the first sitecustomize.py that it finds, and ours then runs the next. The fox comes
    // last, so that a module of the user's own by that name is still found.
    QStringList modules{usesLauncher ? QString() : fox->startupPath(), environment.value("PYTHONPATH"),
                        fox->path()};
    modules.removeAll(QString());
    QProcessEnvironment full = environment;
    full.remove("MAZEWRIGHT_PROCESS"); // A program that Mazewright runs may itself have started this one.
    full.insert("PYTHONPATH", modules.join(QDir::listSeparator()));
    if (hasEpisodes) {
        full.insert("MAZEWRIGHT_EPISODES", "1");
    }
    return full;
}

QString Launch::whyNotStarted(const QString& program)
{
    return tr("“%1” cannot be started; check its name and that it may be executed, and put an interpreter "
              "such as python3 before a script")
        .arg(program);
}

Result<Launch> Launch::ofSource(const QString& source, const QString& path)
{
    const QString python = QStandardPaths::findExecutable("python3");
    if (python.isEmpty()) {
        return Error{ErrorCode::Unavailable,
                     {},
                     tr("Python 3 is not installed. Install the package python3, on Debian or Ubuntu with "
                        "“sudo apt install python3”, and press Run again.")};
    }
    Launch launch;
    launch.usesLauncher = true;
    const QString folder = launch.fox->path();
    const QString text = folder + "/program.txt";
    if (folder.isEmpty() || !writeScratchFile(text, source.toUtf8())) {
        return Error{
            ErrorCode::Unavailable,
            {},
            tr("No file can be written in %1. Make room there, and press Run again.").arg(QDir::tempPath())};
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

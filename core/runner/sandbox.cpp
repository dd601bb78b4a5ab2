#include "core/runner/sandbox.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

#include <map>

namespace mazewright {

namespace {

constexpr qint64 MaxWrittenBytes = qint64{1} << 30;

enum class Visibility { Hidden, Shown };

/// By path, so a folder comes before what is in it. That is the order in which they must be mounted.
using Mounts = std::map<QString, Visibility>;

/// The innermost mount that holds the path or is the path, or the end.
Mounts::const_iterator mountAround(const Mounts& mounts, QString path)
{
    while (!path.isEmpty() && !mounts.contains(path)) {
        path = path.section('/', 0, -2);
    }
    return mounts.find(path);
}

/// Makes the path readable, if it lies inside a hidden folder.
void reveal(Mounts& mounts, const QString& path)
{
    const auto around = mountAround(mounts, path);
    if (around != mounts.end() && around->second == Visibility::Hidden && around->first != path) {
        const QString entry = path.sliced(around->first.size() + 1).section('/', 0, 0);
        mounts.emplace(around->first + '/' + entry, Visibility::Shown);
    }
}

Mounts mountsOf(const Sandbox& sandbox)
{
    Mounts mounts;
    const QStringList always{"/tmp", "/var/tmp", QDir::tempPath(), "/run",
                             qEnvironmentVariable("XDG_RUNTIME_DIR")};
    for (const QString& path : always + sandbox.hidden) {
        if (const QString real = QFileInfo(path).canonicalFilePath(); !real.isEmpty()) {
            mounts.emplace(real, Visibility::Hidden);
        }
    }
    for (const QString& path : sandbox.needed) {
        // A link is needed as well as what it leads to: a virtual environment's python3 is one.
        if (const QFileInfo file(path); file.exists()) {
            reveal(mounts, QDir::cleanPath(file.dir().canonicalPath() + '/' + file.fileName()));
            reveal(mounts, file.canonicalFilePath());
        }
    }
    return mounts;
}

} // namespace

QStringList Sandbox::wrap(const QStringList& command) const
{
    // A program that root starts would otherwise keep the right to undo the mounts.
    QStringList words{"bwrap", "--unshare-all", "--cap-drop", "ALL", "--die-with-parent"};
    words << "--ro-bind" << "/" << "/" << "--dev" << "/dev" << "--proc" << "/proc";

    QStringList afterMounting;
    for (const auto& [path, visibility] : mountsOf(*this)) {
        if (visibility == Visibility::Shown) {
            words << "--ro-bind" << path << path;
        } else if (path == "/tmp" || path == "/dev/shm") {
            words << "--size" << QString::number(MaxWrittenBytes) << "--tmpfs" << path;
        } else if (QFileInfo(path).isDir()) {
            words << "--tmpfs" << path;
            afterMounting << "--remount-ro" << path;
        } else {
            words << "--ro-bind" << "/dev/null" << path;
        }
    }
    words << "--dir" << workingFolder << "--chdir" << workingFolder;
    for (const QString& file : files) {
        words << "--ro-bind" << file << workingFolder + '/' + QFileInfo(file).fileName();
    }
    // Compilers need somewhere to write.
    words << "--setenv" << "TMPDIR" << "/tmp" << "--setenv" << "XDG_CACHE_HOME" << "/tmp/.cache";
    return words + afterMounting + QStringList{"--"} + command;
}

QString Sandbox::whyUnavailable()
{
    const QStringList command = Sandbox().wrap({"/bin/true"});
    QProcess trial;
    trial.start(command.front(), command.sliced(1));
    if (!trial.waitForStarted()) {
        return tr("bubblewrap is not installed (on Debian or Ubuntu: sudo apt install bubblewrap)");
    }
    if (trial.waitForFinished() && trial.exitStatus() == QProcess::NormalExit && trial.exitCode() == 0) {
        return {};
    }
    const QString complaint = QString::fromUtf8(trial.readAllStandardError()).simplified();
    return complaint.isEmpty() ? tr("bubblewrap does not work on this machine, and gave no reason")
                               : tr("bubblewrap does not work on this machine (%1)").arg(complaint);
}

} // namespace mazewright

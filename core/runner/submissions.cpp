#include "core/runner/submissions.h"

#include "core/platform/file_names.h"
#include "core/runner/sandbox.h"
#include "core/text/words.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <filesystem>
#include <memory>

namespace mazewright {

namespace {

/// The path without links. Empty if it is not UTF-8, as such a name cannot be passed to another program.
QString realPathOf(const QString& path)
{
    std::error_code error;
    const QString real =
        platform::decodedName(std::filesystem::canonical(platform::encodedName(path), error).native());
    return Words::fileName(real) == real ? real : QString();
}

/// A submission runs in another folder, so the files that its command names need their full paths.
QStringList withFullPaths(QStringList command)
{
    for (qsizetype index = 0; index < command.size(); ++index) {
        const QFileInfo file(command[index]);
        // The program is looked for on the PATH, and “run” in “go run” is no folder of that name.
        const bool isPath = command[index].contains('/') ? file.exists() : index > 0 && file.isFile();
        if (isPath && file.isRelative()) {
            command[index] = QDir::current().filePath(command[index]);
        }
    }
    return command;
}

/// The folders in a variable such as PYTHONPATH, with their full paths.
QStringList foldersIn(const QString& list)
{
    QStringList folders = list.split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (QString& folder : folders) {
        folder = QDir(folder).absolutePath();
    }
    return folders;
}

QStringList absolutePathsIn(QStringList words)
{
    words.removeIf([](const QString& word) { return !word.startsWith('/'); });
    return words;
}

} // namespace

Result<Submissions> Submissions::inFolder(const QString& folder, Confinement confinement)
{
    const auto entries = platform::entriesOf(folder);
    if (!entries) {
        return Error{ErrorCode::Unreadable,
                     {},
                     tr("“%1” is not a folder that can be read.").arg(Words::fileName(folder))};
    }
    QStringList paths;
    for (const platform::FolderEntry& entry : *entries) {
        if (entry.isFile && !entry.name.startsWith('.')) {
            paths << folder + (folder.endsWith('/') ? "" : "/") + entry.name;
        }
    }
    if (paths.isEmpty()) {
        return Error{ErrorCode::Unreadable, {}, tr("There is no file in “%1”.").arg(Words::fileName(folder))};
    }
    return ofFiles(folder, paths, confinement);
}

Result<Submissions> Submissions::ofFiles(const QString& folder, const QStringList& paths,
                                         Confinement confinement)
{
    Submissions all;
    all.m_confinement = confinement;
    all.m_paths = paths;
    all.m_hidden << realPathOf(folder);
    for (const QString& path : paths) {
        if (std::error_code error; std::filesystem::is_symlink(platform::encodedName(path), error)) {
            all.m_hidden << realPathOf(path);
        }
    }
    if (confinement == Confinement::Sandbox && all.m_hidden.contains(QString())) {
        return Error{ErrorCode::Unreadable,
                     {},
                     tr("The full path of “%1”, or of a link's file in it, is not UTF-8, so it cannot be "
                        "hidden from the programs. Rename it.")
                         .arg(Words::fileName(folder))};
    }
    return all;
}

Result<Launch> Submissions::launchOf(const QString& path, const Launch& pattern) const
{
    Q_ASSERT(m_paths.contains(path));
    const auto ownFolder = std::make_shared<const QTemporaryDir>(QDir::tempPath() + "/submission-XXXXXX");
    if (!ownFolder->isValid()) {
        return Error{ErrorCode::Unavailable, {}, tr("No folder can be made in %1.").arg(QDir::tempPath())};
    }
    // QProcess cannot pass on a name that is not UTF-8, so the copy has such bytes spelled out.
    const QString name = Words::fileName(path.section('/', -1));
    const QString copy = ownFolder->filePath(name);
    std::error_code error;
    std::filesystem::copy_file(platform::encodedName(path), copy.toStdString(), error);
    if (error) {
        return Error{ErrorCode::Unreadable,
                     {},
                     tr("%1 cannot be copied: %2.").arg(path, QString::fromStdString(error.message()))};
    }

    Launch launch = pattern;
    launch.submissionFolder = ownFolder;
    launch.folder = ownFolder->path();
    const QStringList modules = foldersIn(launch.environment.value("PYTHONPATH"));
    launch.environment.insert("PYTHONPATH", modules.join(QDir::listSeparator()));

    QStringList command = withFullPaths(pattern.command);
    const bool isItsOwnProgram = command.front().contains("{}");
    const QString program = QString(command.front()).replace("{}", copy);
    const QString executable = QStandardPaths::findExecutable(program);
    // Inside the sandbox, this would look like a program that has ended.
    if (executable.isEmpty()) {
        const QString typed = QString(pattern.command.front()).replace("{}", path);
        return Error{isItsOwnProgram ? ErrorCode::Invalid : ErrorCode::Unavailable,
                     {},
                     Words::sentence(Launch::whyNotStarted(typed))};
    }
    if (!isItsOwnProgram) {
        command.front() = executable;
    }

    if (m_confinement == Confinement::None) {
        launch.command = command.replaceInStrings("{}", copy);
        return launch;
    }
    const Sandbox sandbox{.hidden = m_hidden,
                          .needed = absolutePathsIn(command) + modules + QStringList{launch.fox->path()},
                          .workingFolder = "/tmp/" + QFileInfo(ownFolder->path()).fileName(),
                          .files = {copy}};
    launch.command = sandbox.wrap(command.replaceInStrings("{}", sandbox.workingFolder + '/' + name));
    return launch;
}

Result<Launch> Submissions::launchOfSource(const QString& path, const QString& source) const
{
    const Result<Launch> unconfined = Launch::ofSource(source, path);
    if (!unconfined) {
        return unconfined.error();
    }
    Launch pattern = *unconfined;
    pattern.command.last() = "{}"; // This is the name under which the text runs.
    return launchOf(path, pattern);
}

} // namespace mazewright

#pragma once

#include "core/runner/launch.h"
#include "core/text/error.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace mazewright {

/// The programs that a class handed in: each file of one folder. Each runs as if it were alone, as a copy in
/// a temporary folder of its own.
class Submissions {
    Q_DECLARE_TR_FUNCTIONS(Submissions)

public:
    enum class Confinement { Sandbox, None };

    static Result<Submissions> inFolder(const QString& folder, Confinement confinement);
    /// These files, which may lie in subfolders too.
    static Result<Submissions> ofFiles(const QString& folder, const QStringList& paths,
                                       Confinement confinement);

    /// Those of `inFolder` are sorted by name, without hidden files and subfolders.
    const QStringList& paths() const { return m_paths; }
    /// How to run one of the paths, once. `{}` in the pattern's command stands for its copy. If the
    /// error is `Unavailable`, every other submission would fail in the same way.
    Result<Launch> launchOf(const QString& path, const Launch& pattern) const;
    /// The same for the Python text of one of the paths, as `Launch::ofSource` runs it.
    Result<Launch> launchOfSource(const QString& path, const QString& source) const;

private:
    Submissions() = default;

    QStringList m_paths;
    /// The folder, and the files elsewhere that its links lead to.
    QStringList m_hidden;
    Confinement m_confinement = Confinement::Sandbox;
};

/// One Python program of a class.
struct HandedInProgram {
    Submissions all;
    QString path;
    QString source;
};

} // namespace mazewright

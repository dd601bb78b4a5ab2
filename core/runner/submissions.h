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

    /// Sorted by name. Hidden files and subfolders are left out.
    const QStringList& paths() const { return m_paths; }
    /// How to run one of the paths, once. `{}` in the pattern's command stands for its copy. If the
    /// error is `Unavailable`, every other submission would fail in the same way.
    Result<Launch> launchOf(const QString& path, const Launch& pattern) const;

private:
    Submissions() = default;

    QStringList m_paths;
    /// The folder, and the files elsewhere that its links lead to.
    QStringList m_hidden;
    Confinement m_confinement = Confinement::Sandbox;
};

} // namespace mazewright

#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace mazewright {

/// What bubblewrap lets a program do. It may read the machine's files, apart from the hidden ones. It has no
/// network, sees no other process, and writes only in a /tmp of its own, which is in memory and ends with it.
struct Sandbox {
    Q_DECLARE_TR_FUNCTIONS(Sandbox)

public:
    /// Files and folders that appear empty. The machine's temporary folders and /run always do, because they
    /// hold the sockets of the desktop and of other services.
    QStringList hidden;
    /// Absolute paths that can be read even in a hidden folder, each with the entry of that folder that holds
    /// it, so that an interpreter keeps its libraries.
    QStringList needed;
    /// Where the program starts: a folder under /tmp, which is made for it.
    QString workingFolder = "/tmp";
    /// Files that appear in the working folder, and cannot be changed.
    QStringList files;

    /// The command that runs `command` in the sandbox.
    QStringList wrap(const QStringList& command) const;

    /// Tries it out. A clause on why nothing can be confined on this machine, or nothing.
    static QString whyUnavailable();
};

} // namespace mazewright

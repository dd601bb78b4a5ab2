#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <memory>

namespace mazewright {

/// A temporary folder with the `fox` module, so that a Python program finds it with nothing installed.
class FoxFolder {
public:
    FoxFolder();

    /// Empty if it could not be written.
    QString path() const { return m_isComplete ? m_folder.path() : QString(); }

private:
    QTemporaryDir m_folder;
    bool m_isComplete = false;
};

/// How to start a program. No shell is involved.
struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    /// The program and its arguments.
    QStringList command;
    /// Where it runs. Empty for this process's own folder.
    QString folder;
    std::shared_ptr<const FoxFolder> fox = std::make_shared<FoxFolder>();

    /// Runs Python text that need not have been saved, as if it were the file at `path`, and makes it leave a
    /// `Trace`. The error is a sentence.
    static Result<Launch, QString> ofSource(const QString& source, const QString& path);
};

} // namespace mazewright

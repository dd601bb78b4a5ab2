#pragma once

#include "core/text/error.h"

#include <QCoreApplication>
#include <QProcessEnvironment>
#include <QTemporaryDir>

#include <memory>

namespace mazewright {

/// A temporary folder with the `fox` module, so that a Python program finds it with nothing installed.
class FoxFolder {
public:
    FoxFolder();

    /// Empty if it could not be written.
    QString path() const { return m_isComplete ? m_folder.path() : QString(); }
    /// The folder in it that holds only sitecustomize.py.
    QString startupPath() const { return m_isComplete ? m_folder.filePath("startup") : QString(); }

private:
    QTemporaryDir m_folder;
    bool m_isComplete = false;
};

/// How to start a program. No shell is involved.
struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    /// In bytes. A larger Python text would hold up the editor that shows it.
    static constexpr qsizetype LargestSource = qsizetype{128} << 10;

    /// The program and its arguments.
    QStringList command;
    /// Where it runs. Empty for this process's own folder.
    QString folder;
    std::shared_ptr<const FoxFolder> fox = std::make_shared<FoxFolder>();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    /// Whether fox_launcher.py runs the program, and so does what sitecustomize.py does for any other.
    bool usesLauncher = false;
    /// Only for a student's program: its temporary folder, which lasts as long as it may run.
    std::shared_ptr<const QTemporaryDir> submissionFolder = nullptr;

    /// `environment`, with what lets Python find `fox`.
    QProcessEnvironment fullEnvironment(bool hasEpisodes) const;

    /// Runs Python text that need not have been saved, as if it were the file at `path`, and makes it leave a
    /// `Trace`.
    static Result<Launch> ofSource(const QString& source, const QString& path);
    /// A clause on a program that is missing, or may not be executed.
    static QString whyNotStarted(const QString& program);
};

} // namespace mazewright

#pragma once

#include "app/cli/command_line.h"
#include "core/map/validation.h"

namespace mazewright::cli {

/// A map that was read and validated, and what `check` says of it.
class CheckedMap {
    Q_DECLARE_TR_FUNCTIONS(CheckedMap)

public:
    explicit CheckedMap(const MapSource& source);

    const Report& report() const { return m_report; }
    const std::optional<Maze>& maze() const { return m_report.maze; }
    /// Prints the verdict, the notes and the problems.
    ExitStatus print(const CommandLine& line) const;

private:
    QJsonObject toJson() const;
    void printText(const Console& console) const;

    QString m_file;
    Result<LoadedMap, ReadError> m_loaded;
    Report m_report;
};

/// The maze of the command's one map. If there is none, prints what `check` would and gives its status.
Result<Maze, ExitStatus> requireMaze(const CommandLine& line);

} // namespace mazewright::cli

#pragma once

#include "app/cli/command_line.h"
#include "core/runner/program_run.h"

namespace mazewright::cli {

/// The results of `run`, as a table for people, as CSV or as JSON.
class RunReport {
    Q_DECLARE_TR_FUNCTIONS(RunReport)

public:
    /// Who played, and where.
    struct Entry {
        QString file;
        /// Empty without --each.
        QString program;
        qint64 shortest = 0;
    };

    /// Prints the headings.
    RunReport(const CommandLine& line, bool wantsCsv, bool hasEpisodes);

    /// Of the game that the referee has just concluded.
    void print(const Entry& entry, const ProgramRun& run);
    /// `maps` sums up the folders that were given, if any were.
    void sumUp(const QString& maps, bool countsGames) const;
    bool wantsCsv() const { return m_wantsCsv; }

private:
    void printRow(const QStringList& fields) const;
    void printText(const Entry& entry, const ProgramRun& run) const;

    const CommandLine& m_line;
    bool m_wantsCsv;
    bool m_hasEpisodes;
    qint64 m_games = 0;
    qint64 m_wins = 0;
};

} // namespace mazewright::cli

#pragma once

#include "core/runner/program_run.h"
#include "core/runner/trace.h"
#include "core/text/status_text.h"

#include <QCoreApplication>

namespace mazewright {

/// How a program's run ended, in words that tell a beginner what to do next.
class RunText {
    Q_DECLARE_TR_FUNCTIONS(RunText)

public:
    /// Of a run that has finished. `leastCost` is that of its maze, if it is known.
    static StatusText result(const ProgramRun& run, std::optional<Cost> leastCost);

    /// The message of `run`, on one line, for the game that has just ended. It is empty for a win or a loss.
    static QString message(const ProgramRun& run);

private:
    static StatusText describe(const ProgramError& error);
    static QString advice(const ProgramError& error);
    /// Nothing where the protocol's own message is the better one.
    static std::optional<StatusText> whyTheFoxFailed(const ProgramRun& run);
    /// A sentence on the first move after that turn that was refused, or nothing.
    static QString firstRefusal(const ProgramRun& run, std::int64_t afterTurn = 0);
};

} // namespace mazewright

#pragma once

#include "core/agents/trainer.h"
#include "core/text/table_row.h"

#include <QCoreApplication>

namespace mazewright {

/// What training has to say, the same in the window and on the command line.
class TrainingText {
    Q_DECLARE_TR_FUNCTIONS(TrainingText)

public:
    static QString title(const AgentKind& kind);
    /// A clause, or nothing if the map is within the learner's limit.
    static QString whyTooLarge(const AgentKind& kind, const Maze& maze);
    /// "130 episodes, 15,402 updates".
    static QString effort(const Trainer::Progress& progress);
    /// "97%". Only all cells make 100%.
    static QString share(double solvedShare);
    static QString value(double number);
    /// How the greedy route from the start compares with a best one, as a sentence.
    static QString route(const Maze& maze, const Route& greedy, const Route& best);
    /// A clause on `Trainer::Progress::cannotBeJudged`.
    static QString whyNotJudged();
    /// A turn, and for a Q-table its update with the real numbers.
    static std::vector<TableRow> explain(const Trainer::Step& step, const Tuning& tuning);
};

} // namespace mazewright

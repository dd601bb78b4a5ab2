#pragma once

#include "core/agents/trainer.h"

namespace mazewright::test {

/// Runs a training to its end, under the rules of Treasure Hunt.
inline Trainer trained(const Maze& maze, const AgentKind& kind, const Tuning& tuning)
{
    Trainer trainer(maze, treasureRules(), kind, tuning);
    while (!trainer.progress().isFinished()) {
        trainer.advance();
    }
    return trainer;
}

} // namespace mazewright::test

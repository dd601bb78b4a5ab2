#pragma once

#include "core/agents/plan_table.h"

namespace mazewright {

/// Whether some state's value is sure to grow without bound when there is no discount: a player can gain in
/// every turn for ever, or can neither end the game nor stop losing.
bool hasEndlessRewards(const PlanTable& table);

} // namespace mazewright

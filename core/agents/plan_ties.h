#pragma once

#include "core/agents/plan_table.h"

#include <optional>
#include <vector>

namespace mazewright {

/// Chooses among the actions that are worth within `margin` of a state's best. It takes the one that begins
/// the fewest such actions to a win, or failing that to a fall, so the choices never go round in a circle.
///
/// `values` and the result are by the number of the state. There is no choice where no best action ends the
/// game.
std::vector<std::optional<Action>> breakTies(const PlanTable& table, const Table<double>& values,
                                             double margin);

} // namespace mazewright

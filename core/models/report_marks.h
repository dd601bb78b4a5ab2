#pragma once

#include "core/analysis/figures/insight.h"
#include "core/models/marks.h"

#include <set>

namespace mazewright {

class GameModel;

/// Marks every listed problem and, where the exit is cut off, what the start can reach and what is to blame.
Marks marksFor(const Report& report);
/// For a report on a map that cannot be won.
bool tintsWhatIsReached(const Report& report);

/// The fog, the trail, and the last turn's refusal and reward. The game must outlive them.
Marks marksFor(const GameModel& game);

/// A best route, which shows its order if it picks things up.
Mark routeMark(const std::vector<Cell>& cells, const std::vector<Cell>& pickUps);
/// The overlays that are asked for, of MarkRole::ShortestRoute, Distance, DeadEnd and ChokePoint.
Marks marksFor(const Insight& insight, const std::set<MarkRole>& overlays);

} // namespace mazewright

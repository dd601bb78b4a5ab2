#pragma once

#include "core/analysis/insight.h"
#include "core/models/marks.h"

#include <set>

namespace mazewright {

class GameModel;

/// Marks every listed problem and, where the exit is cut off, what the start can reach.
Marks marksFor(const Report& report);

/// The trail, and the last turn's refusal and reward.
Marks marksFor(const GameModel& game);

/// The overlays that are asked for, of MarkRole::ShortestRoute, Distance, DeadEnd and ChokePoint.
Marks marksFor(const Insight& insight, const std::set<MarkRole>& overlays);

} // namespace mazewright

#pragma once

#include "core/agents/policy.h"
#include "core/files/map_file.h"
#include "core/text/error.h"

namespace mazewright {

/// What a learner has found, from `train --values` or from a student's own program.
struct LearntValues {
    static constexpr int LatestVersion = 2;

    Draft draft;
    /// Those that it learnt under, if the file says.
    std::optional<Rulebook> rules;
    /// By `TileMap::numberOf` the state, and then by the number of the action.
    Table<double> q;
    /// One for each episode.
    std::vector<double> returns;

    /// `maze` is that of the draft.
    Policy policyOn(const Maze& maze) const;
    /// A clause, or nothing if a file can hold values for the map.
    static QString whyNotFor(const Draft& draft);
    QByteArray toJson() const;
};

/// By its extension and its keys.
bool isValuesFile(const MapSource& source);
/// The map is valid, and fits the numbers.
Result<LearntValues> loadValues(const MapSource& source);

} // namespace mazewright

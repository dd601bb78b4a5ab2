#pragma once

#include "core/analysis/proof/validation.h"

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

namespace mazewright {

/// A single change after which a map can still be won.
struct Suggestion {
    enum class Kind : std::uint8_t { AddWall, RemoveWall, MovePiece };

    Kind kind = Kind::AddWall;
    Cell cell;
    /// Where a piece, the start or the exit goes. For a wall it is `cell`.
    Cell to;
    /// Of the map with the change.
    std::int64_t points = 0;
    Cost cost;
    std::int64_t moves = 0;
};

struct Suggestions {
    static constexpr std::size_t MaxCount = 4;

    /// The hardest first. Each has more points of difficulty than the map, or as many and a dearer route.
    std::vector<Suggestion> best;
    /// The figures of the map as it is.
    Suggestion unchanged;
    /// How many changes were tried, and how many there are.
    std::int64_t tried = 0;
    std::int64_t possible = 0;
};

/// Tries the changes nearest to the best route first, for as long as `mayGoOn` says. The report must be that
/// of the draft, and valid.
Suggestions suggestionsFor(const Draft& draft, const Report& report, const std::function<bool()>& mayGoOn,
                           const std::stop_token& stop = {});

Draft withSuggestion(const Draft& draft, const Suggestion& suggestion);

} // namespace mazewright

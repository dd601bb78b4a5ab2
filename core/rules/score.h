#pragma once

#include "core/map/cost.h"
#include "core/rules/rulebook.h"

#include <chrono>
#include <optional>

namespace mazewright {

/// A win's figures. As a personal best, each is the best of its kind, and they may come from different games.
struct Score {
    int moves = 0;
    std::chrono::milliseconds time{};
    /// Under scoring rules.
    std::optional<Hundredths> total;
    /// On a level where a move may cost more than 1.
    std::optional<Cost> cost;

    bool operator==(const Score&) const = default;
};

} // namespace mazewright

#pragma once

#include "core/map/cell.h"
#include "core/map/level_header.h"

#include <optional>
#include <span>
#include <string_view>

namespace mazewright {

/// Rewards are whole hundredths, so that totals are exact.
using Hundredths = std::int64_t;

/// What a turn earns. The first that applies counts, in the order of these members.
struct Scoring {
    Hundredths exit = 0;
    /// Added to the minimum, so that being blocked always loses.
    Hundredths blockedBelowMinimum = 0;
    Hundredths invalid = 0;
    Hundredths revisit = 0;
    Hundredths move = 0;
    /// The game is lost once the total is below this times the cells of the map.
    Hundredths minimumPerCell = 0;
    /// For falling into a pit, which comes before all the others.
    Hundredths pit = 0;

    Hundredths minimum(Size size) const { return minimumPerCell * size.cellCount(); }
};

/// The data that `step` reads. Without scoring there are no rewards, and only a pit loses a game.
struct Rulebook {
    std::string_view name;
    std::optional<Scoring> scoring;
};

const Rulebook& classicRules();
const Rulebook& treasureRules();
const Rulebook& notebookRules();
std::span<const Rulebook> rulebooks();
std::optional<Rulebook> findRulebook(std::string_view name);
/// The rulebook that a level asks for. Nothing for a plain map, whose header is null.
std::optional<Rulebook> rulebookOf(const LevelHeader* header);

} // namespace mazewright

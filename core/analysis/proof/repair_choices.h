#pragma once

#include "core/analysis/proof/validation.h"
#include "core/map/cell.h"

#include <cstdint>
#include <stop_token>
#include <vector>

namespace mazewright {

struct Repair {
    /// In reading order.
    std::vector<Cell> walls;
    /// Of the best route once they are open.
    std::int64_t moves = 0;
};

constexpr std::size_t MaxRepairs = 5;
/// A larger map gets only the one repair of `repairFor`.
constexpr std::int64_t MaxCellsForRepairChoices = 1 << 21;

/// Up to MaxRepairs that open as few walls as that of `repairFor`. The longest route comes first, as it cuts
/// the puzzle least short.
std::vector<Repair> repairChoicesFor(const Report& report, const std::stop_token& stop = {});

} // namespace mazewright

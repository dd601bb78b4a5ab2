#include "core/analysis/proof/limits.h"

#include <algorithm>
#include <bit>

namespace mazewright {
namespace {

/// How often each ASCII symbol stands in those rows of a level that have pieces.
using SymbolCounts = std::array<std::int64_t, 128>;

SymbolCounts countSymbols(const Draft& draft)
{
    SymbolCounts counts{};
    for (const Row& row : draft.rows()) {
        if (draft.isLevel() && !row.isPlain()) {
            for (const char byte : row.bytes()) {
                ++counts[byte];
            }
        }
    }
    return counts;
}

/// The key letters and the gems.
std::int64_t itemCountOf(const SymbolCounts& counts)
{
    const auto isKeyInUse = [&](const Tile& tile) {
        return tile.kind == TileKind::Key && counts[tile.symbol] > 0;
    };
    return counts[tileOf(TileKind::Gem).symbol] + std::ranges::count_if(Tiles, isKeyInUse);
}

/// The piece that is most likely to have multiplied the states of a board that changes.
Symbol mostComplexPieceOf(const TileMap& map)
{
    using enum TileKind;
    const auto cracks =
        std::ssize(map.cellsWhere([](const Tile& tile) { return tile.kind == CrackedFloor; }));
    // As a number of doublings. A crate may stand on any of dozens of cells.
    const std::array<std::pair<std::int64_t, TileKind>, 4> weights{{{4 * map.layout().crateCount, Crate},
                                                                    {cracks / 2, CrackedFloor},
                                                                    {map.gemsIn(~Held{0}), Gem},
                                                                    {1, Floor}}};
    return tileOf(std::ranges::max(weights, {}, &std::pair<std::int64_t, TileKind>::first).second).symbol;
}

} // namespace

std::int64_t stateCountOf(const Draft& draft)
{
    const std::int64_t items = itemCountOf(countSymbols(draft));
    return draft.extent().cellCount() * draft.movement().headingCount()
           << std::min<std::int64_t>(items, std::bit_width(std::uint64_t{MaxStates}));
}

std::optional<Problem> problemOfSize(const Draft& level)
{
    const std::int64_t cells = level.extent().cellCount();
    const auto items = static_cast<int>(itemCountOf(countSymbols(level)));
    Problem problem{.code = ProblemCode::TooComplex};
    if (!level.changesBoard()) {
        problem.headings = level.movement().headingCount();
        const std::int64_t room = MaxStates / cells / problem.headings;
        const auto allowed = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(room))) - 1;
        problem.excess = room > 0 ? items - allowed : 0;
        return stateCountOf(level) > MaxStates ? std::optional(problem) : std::nullopt;
    }
    if (cells > MaxStates) {
        return problem;
    }
    problem.limit = Problem::Limit::RoomForItems;
    problem.excess = items - MaxHeldBits;
    return problem.excess > 0 ? std::optional(problem) : std::nullopt;
}

Problem problemOfComplexity(const TileMap& map)
{
    return {.code = ProblemCode::TooComplex,
            .symbol = mostComplexPieceOf(map),
            .limit = map.layout().fits() ? Problem::Limit::Search : Problem::Limit::RoomForBoard};
}

} // namespace mazewright

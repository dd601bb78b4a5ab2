#include "core/generate/generator.h"

#include "core/analysis/plain/regions.h"
#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/solution.h"
#include "core/base/cancellation.h"
#include "core/base/random.h"
#include "core/edit/edits.h"
#include "core/edit/reshape.h"
#include "core/generate/carvers.h"
#include "core/generate/loops.h"
#include "core/generate/puzzles.h"
#include "core/generate/route_length.h"
#include "core/map/builtin_maps.h"
#include "core/map/cell_set.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace mazewright {
namespace {

constexpr std::array<Size, 3> RoomSizes{{{11, 15}, {21, 21}, {31, 41}}};

constexpr std::array Kinds{
    MazeKind{"treasure", 3, 512, {8, 8}, {{{8, 8}, {14, 14}, {22, 28}}}, false, carveTreasure},
    MazeKind{"backtracker", 5, MaxSide, {21, 21}, RoomSizes, true, carveBacktracker},
    MazeKind{"prim", 5, MaxSide, {21, 21}, RoomSizes, true, carvePrim},
    MazeKind{"wilson", 5, MaxSide, {21, 21}, RoomSizes, true, carveWilson},
    MazeKind{"keys", 7, 99, {15, 19}, {{{9, 13}, {15, 19}, {21, 29}}}, true, carveWilson, withKeysAndDoors},
    MazeKind{"ice", 7, 31, {13, 15}, {{{9, 9}, {13, 15}, {17, 23}}}, false, nullptr, withIceAndRocks},
};

/// A line of wall between two lines of rooms, in a bordered map with this odd side.
int anyInnerWall(Random& random, int side)
{
    return 2 + 2 * static_cast<int>(random.below((side - 3) / 2));
}

// Rooms and walls alternate, which takes odd sides. For an even side one inner wall is made twice as thick.
std::optional<Draft> withRooms(const Recipe& recipe, Random& random, const std::stop_token& stop)
{
    const Size odd{(recipe.size.rows - 1) | 1, (recipe.size.cols - 1) | 1};
    Plot plot({odd.rows - 2, odd.cols - 2}, stop);
    recipe.kind.carve(plot, random);
    if (recipe.loops > 0 && recipe.routeLength == 0) {
        openLoops(plot, random, recipe.loops);
    }
    const int thickRow = odd.rows < recipe.size.rows ? anyInnerWall(random, odd.rows) : 0;
    const int thickCol = odd.cols < recipe.size.cols ? anyInnerWall(random, odd.cols) : 0;
    throwIfCancelled(stop);
    if (recipe.routeLength > 0 &&
        !reshapeRoute(plot, recipe.routeLength, {thickRow - 1, thickCol - 1}, random)) {
        return std::nullopt;
    }
    std::vector<Row> rows = withBorder(plot.toDraft()).rows();
    if (thickRow > 0) {
        rows.insert(rows.begin() + thickRow, Row(rows[thickRow]));
    }
    Draft draft(std::move(rows));
    if (thickCol > 0) {
        draft = draft.rewritten(
            [thickCol](int, auto& cells) { cells.insert(cells.begin() + thickCol, cells[thickCol]); });
    }
    if (recipe.loops > 0 && recipe.routeLength > 0) {
        const std::array<Cell, 2> ends{{{1, 1}, {recipe.size.rows - 2, recipe.size.cols - 2}}};
        const CellSet inside = openCellsOf(newRoom(recipe.size, true));
        draft = painted(draft, loopsFor(openCellsOf(draft), inside, recipe.loops, ends, random, stop),
                        symbols::Floor);
    }
    return draft;
}

std::optional<Draft> carved(const Recipe& recipe, Random& random, const std::stop_token& stop)
{
    if (!recipe.kind.carve) {
        return newRoom(recipe.size, true);
    }
    if (recipe.kind.hasRooms) {
        return withRooms(recipe, random, stop);
    }
    Plot plot(recipe.size, stop);
    recipe.kind.carve(plot, random);
    return plot.toDraft();
}

std::optional<Draft> attempt(const Recipe& recipe, Random& random, const std::stop_token& stop)
{
    const std::optional<Draft> draft = carved(recipe, random, stop);
    throwIfCancelled(stop);
    return draft && recipe.kind.furnish ? recipe.kind.furnish(*draft, random, stop) : draft;
}

bool hasRouteOf(const Draft& draft, int moves, const std::stop_token& stop)
{
    const std::optional<Maze> maze = validate(draft, stop).maze;
    return maze && std::ssize(bestRoute(*maze, stop)) >= moves;
}

} // namespace

std::span<const MazeKind> mazeKinds()
{
    return Kinds;
}

std::optional<MazeKind> findMazeKind(std::string_view name)
{
    const auto* const found = std::ranges::find(Kinds, name, &MazeKind::name);
    return found == Kinds.end() ? std::nullopt : std::optional(*found);
}

std::string Recipe::toCommand() const
{
    using std::to_string;
    return "mazewright generate --kind " + std::string(kind.name) + " --size " + to_string(size.rows) + 'x' +
           to_string(size.cols) + " --seed " + to_string(seed) +
           (loops > 0 ? " --loops " + to_string(loops) : "") +
           (minRoute > 0 ? " --min-route " + to_string(minRoute) : "") +
           (routeLength > 0 ? " --route-length " + to_string(routeLength) : "");
}

int worthwhileRoute(const MazeKind& kind, Size size)
{
    // The direct route takes two moves fewer, and a detour cannot add just one.
    return kind == Kinds.front() && std::min(size.rows, size.cols) >= 6 ? size.rows + size.cols : 0;
}

RouteLengths routeLengthsFor(Size size)
{
    // The rooms, the doors of a tree, and those that a thick wall may make two cells long.
    const Size rooms{(size.rows - 1) / 2, (size.cols - 1) / 2};
    const std::int64_t open = 2 * rooms.cellCount() - 1 + (size.rows % 2 == 0 ? rooms.cols : 0) +
                              (size.cols % 2 == 0 ? rooms.rows : 0);
    const int direct = size.rows + size.cols - 6;
    return {direct, std::max(direct, static_cast<int>(open * 3 / 5))};
}

Recipe dailyRecipe(std::chrono::year_month_day date)
{
    // From Monday, which is easy, to Sunday.
    constexpr std::array<std::pair<std::string_view, Size>, 7> Week{{{"keys", {11, 13}},
                                                                     {"ice", {9, 11}},
                                                                     {"wilson", {19, 25}},
                                                                     {"keys", {15, 19}},
                                                                     {"ice", {13, 15}},
                                                                     {"keys", {19, 25}},
                                                                     {"ice", {15, 19}}}};
    const auto& [kind, size] = Week[std::chrono::weekday(date).iso_encoding() - 1];
    const unsigned digits = static_cast<int>(date.year()) * 10'000 +
                            static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day());
    return {*findMazeKind(kind), size, digits};
}

std::optional<std::chrono::year_month_day> dayOf(const Recipe& recipe)
{
    const auto digits = static_cast<int>(recipe.seed % 100'000'000);
    const auto date = std::chrono::year(digits / 10'000) / (digits / 100 % 100) / (digits % 100);
    return recipe.seed >= RandomSeeds && date.ok() && dailyRecipe(date) == recipe ? std::optional(date)
                                                                                  : std::nullopt;
}

std::optional<Generated> generate(const Recipe& recipe, const std::stop_token& stop)
{
    Random random(recipe.seed);
    const bool isPossible = recipe.minRoute < recipe.size.cellCount();
    for (int attempts = 0; attempts < GeneratorAttempts && isPossible; ++attempts) {
        std::optional<Draft> draft = attempt(recipe, random, stop);
        const bool isLongEnough =
            draft && (recipe.minRoute == 0 || hasRouteOf(*draft, recipe.minRoute, stop));

        if (isLongEnough) {
            return Generated{std::move(*draft)};
        }
    }
    if (recipe.isTreasureHunt() && recipe.size == recipe.kind.usualSize) {
        return Generated{Draft::fromText(findReferenceMap(TreasureOriginalName)->text), true};
    }
    return std::nullopt;
}

} // namespace mazewright

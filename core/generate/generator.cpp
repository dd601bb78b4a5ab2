#include "core/generate/generator.h"

#include "core/analysis/solution.h"
#include "core/analysis/validation.h"
#include "core/edit/reshape.h"
#include "core/generate/carvers.h"
#include "core/map/builtin_maps.h"

namespace mazewright {
namespace {

constexpr std::array Kinds{
    MazeKind{"treasure", 3, 512, {8, 8}, false, carveTreasure},
    MazeKind{"backtracker", 5, MaxSide, {21, 21}, true, carveBacktracker},
    MazeKind{"prim", 5, MaxSide, {21, 21}, true, carvePrim},
    MazeKind{"wilson", 5, MaxSide, {21, 21}, true, carveWilson},
};

/// A line of wall between two lines of rooms, in a bordered map with this odd side.
int anyInnerWall(Random& random, int side)
{
    return 2 + 2 * static_cast<int>(random.below((side - 3) / 2));
}

// Rooms and walls alternate, which takes odd sides. For an even side one inner wall is made twice as thick.
Draft withRooms(const Recipe& recipe, Random& random, const std::stop_token& stop)
{
    const Size odd{(recipe.size.rows - 1) | 1, (recipe.size.cols - 1) | 1};
    Plot plot({odd.rows - 2, odd.cols - 2}, stop);
    recipe.kind.carve(plot, random);
    if (recipe.loops > 0) {
        openLoops(plot, random, recipe.loops);
    }
    std::vector<Row> rows = withBorder(plot.toDraft()).rows();
    if (odd.rows < recipe.size.rows) {
        const int row = anyInnerWall(random, odd.rows);
        rows.insert(rows.begin() + row, Row(rows[row]));
    }
    Draft draft(std::move(rows));
    if (odd.cols < recipe.size.cols) {
        const int col = anyInnerWall(random, odd.cols);
        draft = draft.rewritten([col](int, auto& cells) { cells.insert(cells.begin() + col, cells[col]); });
    }
    return draft;
}

Draft attempt(const Recipe& recipe, Random& random, const std::stop_token& stop)
{
    if (recipe.kind.hasRooms) {
        return withRooms(recipe, random, stop);
    }
    Plot plot(recipe.size, stop);
    recipe.kind.carve(plot, random);
    return plot.toDraft();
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
           (minRoute > 0 ? " --min-route " + to_string(minRoute) : "");
}

int worthwhileRoute(const MazeKind& kind, Size size)
{
    // The direct route takes two moves fewer, and a detour cannot add just one.
    return !kind.hasRooms && std::min(size.rows, size.cols) >= 6 ? size.rows + size.cols : 0;
}

std::optional<Generated> generate(const Recipe& recipe, const std::stop_token& stop)
{
    Random random(recipe.seed);
    const bool isPossible = recipe.minRoute < recipe.size.cellCount();
    for (int attempts = 0; attempts < GeneratorAttempts && isPossible; ++attempts) {
        Draft draft = attempt(recipe, random, stop);
        const bool isLongEnough = recipe.minRoute == 0 || hasRouteOf(draft, recipe.minRoute, stop);
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        if (isLongEnough) {
            return Generated{std::move(draft)};
        }
    }
    if (recipe.isTreasureHunt() && recipe.size == recipe.kind.usualSize) {
        return Generated{Draft::fromText(findReferenceMap(TreasureOriginalName)->text), true};
    }
    return std::nullopt;
}

} // namespace mazewright

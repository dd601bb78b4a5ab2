#include "core/edit/suggestions.h"

#include "core/analysis/figures/difficulty.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/routes/solution.h"
#include "core/base/cancellation.h"
#include "core/edit/edits.h"
#include "core/edit/reshape.h"

#include <algorithm>
#include <tuple>

namespace mazewright {
namespace {

/// Every cell of the map, by its rows and columns from the nearest cell of the route.
std::vector<Cell> cellsOutwardFrom(const std::vector<Cell>& route, Size size)
{
    std::vector<bool> isListed(size.cellCount());
    std::vector<Cell> cells;
    const auto add = [&](Cell cell) {
        if (size.contains(cell) && !isListed[size.indexOf(cell)]) {
            isListed[size.indexOf(cell)] = true;
            cells.push_back(cell);
        }
    };
    std::ranges::for_each(route, add);
    for (std::size_t next = 0; next < cells.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        for (const Direction side : AllDirections) {
            add(neighbour(cells[next], side));
        }
    }
    return cells;
}

std::vector<Suggestion> changesAt(Cell cell, const Draft& draft, const Report& report)
{
    using enum Suggestion::Kind;
    const Symbol symbol = *draft.at(cell);
    const bool isIce = isOfKind(symbol, TileKind::Ice);
    std::vector<Suggestion> changes;
    if ((symbol == symbols::Floor || isIce) &&
        (report.reached.contains(cell) || report.maze->layout().hasChaser)) {
        changes.push_back({AddWall, cell, cell});
    }
    // A hole inside a thick wall leads nowhere.
    const auto isOpen = [&](Direction side) { return report.maze->isOpen(neighbour(cell, side)); };
    if (symbol == symbols::Wall && std::ranges::any_of(AllDirections, isOpen)) {
        changes.push_back({RemoveWall, cell, cell});
    }
    // On a plain map, moving S or E would only add a step to the route.
    if (isPiece(symbol) || (isMarker(symbol) && !isPlainMap(*report.maze))) {
        for (const Direction side : AllDirections) {
            const Cell to = neighbour(cell, side);
            const Symbol ground = draft.at(to).value_or(symbols::Wall);
            if (ground == symbols::Floor || (!isIce && isOfKind(ground, TileKind::Ice))) {
                changes.push_back({MovePiece, cell, to});
            }
        }
    }
    return changes;
}

/// The report must be valid.
void measure(Suggestion& suggestion, const Report& report, const std::stop_token& stop)
{
    const Solution solution = solutionOf(*report.maze, stop);
    suggestion.points = difficultyPointsOf(report, solution.route, stop);
    suggestion.cost = solution.cost;
    suggestion.moves = std::ssize(solution.route);
}

bool isHarder(const Suggestion& one, const Suggestion& other)
{
    return std::tie(one.points, one.cost) > std::tie(other.points, other.cost);
}

} // namespace

Suggestions suggestionsFor(const Draft& draft, const Report& report, const std::function<bool()>& mayGoOn,
                           const std::stop_token& stop)
{
    const Maze& maze = report.maze.value();
    Suggestions found;
    measure(found.unchanged, report, stop);
    // One change that takes very long to prove would leave no time for the others.
    const int states = std::max(8 * std::min(maze.stateCount(), ProofLimit), 1 << 18);
    // A hole in the outer wall would spoil the map's look.
    const Area area = Area::of(report.size).grown(hasBorder(draft) ? -1 : 0);

    for (const Cell cell :
         cellsOutwardFrom(cellsAlong(maze, {maze.start()}, bestRoute(maze, stop)), report.size)) {
        throwIfCancelled(stop);
        for (Suggestion change :
             area.contains(cell) ? changesAt(cell, draft, report) : std::vector<Suggestion>()) {
            ++found.possible;
            if (!mayGoOn()) {
                continue;
            }
            ++found.tried;
            const Report changed = validateBriefly(withSuggestion(draft, change), states, stop);
            if (!changed.isValid()) {
                continue;
            }
            measure(change, changed, stop);
            if (isHarder(change, found.unchanged)) {
                found.best.insert(std::ranges::upper_bound(found.best, change, isHarder), change);
                found.best.resize(std::min(found.best.size(), Suggestions::MaxCount));
            }
        }
    }
    return found;
}

Draft withSuggestion(const Draft& draft, const Suggestion& suggestion)
{
    if (suggestion.kind == Suggestion::Kind::MovePiece) {
        return painted(erased(draft, {suggestion.cell}), {suggestion.to}, *draft.at(suggestion.cell));
    }
    return painted(draft, {suggestion.cell},
                   suggestion.kind == Suggestion::Kind::AddWall ? symbols::Wall
                                                                : groundAround(draft, suggestion.cell));
}

} // namespace mazewright

#include "core/analysis/floods/fixed_board.h"

#include "core/analysis/floods/flood_costs.h"
#include "core/analysis/floods/floods.h"

#include <bit>

namespace mazewright {
namespace {

Traps trapsOf(const StateGraph& graph, const StateSet& reachable, const std::stop_token& stop)
{
    const TileMap& map = graph.map();
    const PaddedGrid& grid = map.openCells().grid();
    const StateSet winnable = winnableStates(graph, reachable, stop);
    const auto states = std::make_shared<StateSet>(reachable);
    states->remove(winnable);
    CellSet::Bytes cells(grid.length());
    std::int64_t count = 0;
    for (int layer = 0; layer < reachable.layers(); ++layer) {
        states->forEachCell(layer, [&](int cell, StateSet::Lanes lanes) {
            if (endingAt(map, {graph.cellAt(cell)}) == Ending::Loss) {
                states->remove(layer, cell, lanes);
            } else {
                cells[grid.indexOf(graph.cellAt(cell))] = 1;
                count += std::popcount(lanes);
            }
        });
    }
    // A game goes on in the traps, and in the states that can be won from but are not won yet.
    std::int64_t among = count;
    for (int layer = 0; layer < reachable.layers(); ++layer) {
        reachable.forEachCell(layer, [&](int cell, StateSet::Lanes lanes) {
            among += std::popcount(lanes & winnable.at(layer, cell));
        });
    }
    for (Held keys = 0; keys < Held{1} << (map.heldBits() - map.gemsIn(~Held{0})); ++keys) {
        among -= reachable.contains(map, {map.exit(), map.gemBits() | keys}) ? 1 : 0;
    }
    return {count, CellSet(grid, std::move(cells)),
            [states, map](State state) { return states->contains(map, state); }, among};
}

} // namespace

Survey floodSurvey(const TileMap& map, const std::stop_token& stop)
{
    const StateGraph graph(map, stop);
    const StateSet reachable = reachableStates(graph, stop);
    Survey survey{.isWinnable = hasWin(map, reachable), .stateCount = map.stateCount()};
    if (survey.isWinnable) {
        survey.traps = trapsOf(graph, reachable, stop);
        survey.entered = cellsEntered(graph, reachableThroughExit(graph, reachable, stop));
    } else {
        survey.entered = cellsEntered(graph, reachable);
    }
    return survey;
}

bool isWinnableByFlood(const TileMap& map, const std::stop_token& stop)
{
    return hasWin(map, reachableStates(StateGraph(map, stop), stop));
}

std::vector<Cell> unavoidableByFlood(const TileMap& map, std::vector<Cell> cells, const std::stop_token& stop)
{
    const StateGraph graph(map, stop);
    std::erase_if(cells, [&](Cell cell) { return isWinnableAvoiding(graph, cell, stop); });
    return cells;
}

std::unique_ptr<CostsToWin> floodCosts(const TileMap& map, const std::stop_token& stop)
{
    return std::make_unique<FloodCosts>(map, stop);
}

} // namespace mazewright

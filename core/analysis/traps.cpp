#include "core/analysis/traps.h"

#include "core/analysis/state_search.h"

namespace mazewright {

Traps trapsOf(const StateGraph& graph, const StateSet& reachable, const std::stop_token& stop)
{
    const TileMap& map = graph.map();
    const PaddedGrid& grid = map.openCells().grid();
    const StateSet winnable = winnableStates(graph, reachable, stop);
    StateSet states = reachable;
    states.remove(winnable);
    CellSet::Bytes cells(grid.length());
    std::int64_t count = 0;
    for (int layer = 0; layer < reachable.layers(); ++layer) {
        states.forEachCell(layer, [&](int cell, StateSet::Lanes lanes) {
            if (endingAt(map, {graph.cellAt(cell)}) == Ending::Fall) {
                states.remove(layer, cell, lanes);
            } else {
                cells[grid.indexOf(graph.cellAt(cell))] = 1;
                count += std::popcount(lanes);
            }
        });
    }
    return {std::make_shared<const StateSet>(std::move(states)), count, CellSet(grid, std::move(cells))};
}

Route routeInto(const Traps& traps, const TileMap& map, const std::stop_token& stop)
{
    if (traps.count == 0) {
        return {};
    }
    StateSearch search(map, {map.start()});
    const std::optional<State> trap = search.find(
        [&](const StateSearch::Entry& entry) { return traps.states->contains(map, entry.state); }, stop);
    return trap ? search.routeTo(*trap) : Route();
}

} // namespace mazewright

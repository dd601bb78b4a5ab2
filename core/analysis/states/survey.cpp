#include "core/analysis/states/survey.h"

#include "core/analysis/states/costs_to_win.h"
#include "core/analysis/states/state_search.h"
#include "core/base/cancellation.h"

#include <memory>

namespace mazewright {
namespace {

CellSet cellsEnteredIn(const StateSpace& space, const std::stop_token& stop)
{
    const TileMap& map = space.map();
    const PaddedGrid& grid = map.openCells().grid();
    CellSet::Bytes entered(grid.length());
    entered[grid.indexOf(map.start())] = 1;
    for (int state = 0; state < space.sizeWithin(Reach::ThroughWins); ++state) {
        throwIfCancelled(stop);
        if (space.endingOf(state) == Ending::Fall) {
            continue;
        }
        for (const Action action : map.actions()) {
            const Move move = transition(map, space.states()[state], action);
            move.forEachCell([&](Cell cell) { entered[grid.indexOf(cell)] = 1; });
        }
    }
    return {grid, std::move(entered)};
}

Traps trapsIn(const ExploredCosts& costs)
{
    const StateSpace& space = costs.space();
    const PaddedGrid& grid = space.map().openCells().grid();
    const auto states = std::make_shared<StateIndex>();
    CellSet::Bytes cells(grid.length());
    for (int number = 0; number < space.sizeWithin(Reach::Games); ++number) {
        const State state = space.states()[number];
        if (space.endingOf(number) == Ending::None && !costs.from(state)) {
            states->add(state);
            cells[grid.indexOf(state.cell)] = 1;
        }
    }
    return {states->size(), CellSet(grid, std::move(cells)),
            [states](State state) { return states->find(state).has_value(); }};
}

} // namespace

std::optional<Survey> surveyByExploring(const TileMap& map, const std::stop_token& stop)
{
    // It goes on after falls, so that the count holds for planning and learning under every rulebook.
    std::optional<StateSpace> space =
        StateSpace::exploreUpTo(StateSpace::ProofLimit, map, Reach::AfterFalls, stop);
    if (!space) {
        return std::nullopt;
    }
    Survey survey{.entered = cellsEnteredIn(*space, stop), .stateCount = space->size()};
    const ExploredCosts costs(std::move(*space), stop);
    survey.isWinnable = costs.from({map.start()}).has_value();
    if (survey.isWinnable) {
        survey.traps = trapsIn(costs);
    }
    return survey;
}

Route routeInto(const Traps& traps, const TileMap& map, const std::stop_token& stop)
{
    if (traps.count == 0) {
        return {};
    }
    StateSearch search(map, {map.start()});
    const std::optional<State> trap =
        search.find([&](const StateSearch::Entry& entry) { return traps.contains(entry.state); }, stop);
    assert(trap);
    return search.routeTo(*trap);
}

} // namespace mazewright

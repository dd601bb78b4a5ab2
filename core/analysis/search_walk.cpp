#include "core/analysis/search_walk.h"

#include <algorithm>

namespace mazewright {

SearchWalk::SearchWalk(const TileMap& map) : m_map(map), m_search(map, {map.start()})
{
    m_search.find([this](const StateSearch::Entry& entry) {
        ++m_lastStep;
        return endingAt(m_map, entry.state) == Ending::Win;
    });
    restart();
}

void SearchWalk::restart()
{
    m_search = StateSearch(m_map, {m_map.start()});
    m_distances.assign(m_map.stateCount(), Distances::Unreached);
    m_distances[m_map.numberOf({m_map.start()})] = 0;
    m_visit.reset();
    m_steps = 0;
}

void SearchWalk::seek(int wanted)
{
    if (wanted < m_steps) {
        restart();
    }
    while (m_steps < std::min(wanted, m_lastStep)) {
        advance();
    }
    if (m_visit) {
        describeVisit();
    }
}

void SearchWalk::advance()
{
    const std::size_t waiting = m_search.queue().size() - 1;
    const auto [state, distance] = m_search.step();
    if (!m_visit) {
        m_visit = Visit();
    }
    m_visit->state = state;
    m_visit->distance = distance;
    for (std::size_t place = waiting; place < m_search.queue().size(); ++place) {
        m_distances[m_map.numberOf(m_search.queue()[place].state)] = distance + 1;
    }
    ++m_steps;
}

void SearchWalk::describeVisit()
{
    const State state = m_visit->state;
    for (const Direction action : AllDirections) {
        // It is the search that has decided. This only reads off what it did.
        const Move& move = m_visit->moves[numberOf(action)] = transition(m_map, state, action);
        Outcome& outcome = m_visit->outcomes[numberOf(action)];
        if (m_search.wasQueuedBy(state, move)) {
            outcome = Outcome::Queued;

        } else {
            outcome = hasFoundExit()                ? Outcome::Won
                      : !move.moved()               ? Outcome::Refused
                      : move.ending == Ending::Fall ? Outcome::Falls
                                                    : Outcome::Seen;
        }
    }
}

Distances SearchWalk::distances() const
{
    const PaddedGrid& grid = m_map.openCells().grid();
    std::vector<int> values(grid.length(), Distances::Unreached);
    for (int row = 0; row < m_map.size().rows; ++row) {
        std::copy_n(m_distances.begin() + m_map.numberOf({{row, 0}, m_visit ? m_visit->state.held : 0}),
                    m_map.size().cols, values.begin() + grid.indexOf({row, 0}));
    }
    return {grid, std::move(values)};
}

} // namespace mazewright

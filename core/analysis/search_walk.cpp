#include "core/analysis/search_walk.h"

namespace mazewright {

SearchWalk::SearchWalk(const CellSet& open, Cell start, Cell exit)
    : m_open(open), m_start(start), m_exit(exit), m_search(open, start)
{
    for (bool isAtExit = false; !isAtExit && !m_search.isFinished(); ++m_lastStep) {
        isAtExit = m_search.step() == exit;
    }
    restart();
}

void SearchWalk::restart()
{
    m_search = Search(m_open, m_start);
    m_distances.assign(m_open.grid().length(), Distances::Unreached);
    m_distances[m_open.grid().indexOf(m_start)] = 0;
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
}

void SearchWalk::advance()
{
    const Cell cell = m_search.step();
    Visit current{cell, m_distances[m_open.grid().indexOf(cell)]};
    for (const Direction direction : AllDirections) {
        // It is the search that has decided. This only reads off what it did.
        const Cell next = neighbour(cell, direction);
        Outcome& outcome = current.neighbours[numberOf(direction)];
        if (m_search.wayBack(next) == opposite(direction)) {
            outcome = Outcome::Queued;
            m_distances[m_open.grid().indexOf(next)] = current.distance + 1;
        } else {
            outcome = m_search.hasReached(next)      ? Outcome::Seen
                      : m_open.size().contains(next) ? Outcome::Wall
                                                     : Outcome::Outside;
        }
    }
    m_visit = current;
    ++m_steps;
}

} // namespace mazewright

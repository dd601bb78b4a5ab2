#include "core/analysis/plain/cell_search.h"

#include "core/analysis/plain/arrivals.h"

namespace mazewright {

CellSearch::CellSearch(CellSet open, Cell origin)
    : m_open(std::move(open)),
      m_arrivals(m_open.bytes().size(), arrivals::Unseen),
      m_queue{m_open.grid().indexOf(origin)}
{
    m_arrivals[m_queue.front()] = arrivals::Closed;
}

inline PaddedGrid::Index CellSearch::visitNext()
{
    const PaddedGrid::Index index = m_queue.front();
    m_queue.pop_front();
    const std::uint8_t* open = m_open.bytes().data();
    std::uint8_t* cameBy = m_arrivals.data();
    std::uint8_t arrival = arrivals::FirstDirection;
    for (const PaddedGrid::Index offset : m_open.grid().steps()) {
        const PaddedGrid::Index next = index + offset;
        if (open[next] != 0 && cameBy[next] == arrivals::Unseen) {
            cameBy[next] = arrival;
            m_queue.push_back(next);
            ++m_reachedCount;
        }
        ++arrival;
    }
    return index;
}

Cell CellSearch::step()
{
    return m_open.grid().cellAt(visitNext());
}

void CellSearch::finish()
{
    while (!isFinished()) {
        visitNext();
    }
}

bool CellSearch::hasReached(Cell cell) const
{
    return m_open.size().contains(cell) && m_arrivals[m_open.grid().indexOf(cell)] != arrivals::Unseen;
}

std::optional<Direction> CellSearch::wayBack(Cell cell) const
{
    const std::uint8_t arrival =
        hasReached(cell) ? m_arrivals[m_open.grid().indexOf(cell)] : arrivals::Unseen;
    if (arrival < arrivals::FirstDirection) {
        return std::nullopt;
    }
    return opposite(static_cast<Direction>(arrival - arrivals::FirstDirection));
}

Route CellSearch::routeTo(Cell cell) const
{
    Route route;
    while (const auto back = wayBack(cell)) {
        route.push_back(actionFor(opposite(*back)));
        cell = neighbour(cell, *back);
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace mazewright

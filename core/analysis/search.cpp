#include "core/analysis/search.h"

namespace mazewright {
namespace {

// An arrival is one of these, or FirstDirection plus the number of the direction that led to the cell.
constexpr std::uint8_t Unseen = 0;
constexpr std::uint8_t Origin = 1;
constexpr std::uint8_t FirstDirection = 2;

constexpr int StepsBetweenStopChecks = 1 << 14;

} // namespace

Search::Search(CellSet open, Cell origin)
    : m_open(std::move(open)),
      m_arrivals(m_open.bytes().size(), Unseen),
      m_queue{m_open.grid().indexOf(origin)}
{
    m_arrivals[m_queue.front()] = Origin;
}

inline PaddedGrid::Index Search::visitNext()
{
    const PaddedGrid::Index index = m_queue.front();
    m_queue.pop_front();
    const std::uint8_t* open = m_open.bytes().data();
    std::uint8_t* arrivals = m_arrivals.data();
    std::uint8_t arrival = FirstDirection;
    for (const PaddedGrid::Index offset : m_open.grid().steps()) {
        const PaddedGrid::Index next = index + offset;
        if (open[next] != 0 && arrivals[next] == Unseen) {
            arrivals[next] = arrival;
            m_queue.push_back(next);
            ++m_reachedCount;
        }
        ++arrival;
    }
    return index;
}

Cell Search::step()
{
    return m_open.grid().cellAt(visitNext());
}

std::vector<Cell> Search::queue(std::size_t limit) const
{
    std::vector<Cell> cells;
    for (std::size_t place = 0; place < std::min(limit, m_queue.size()); ++place) {
        cells.push_back(m_open.grid().cellAt(m_queue[place]));
    }
    return cells;
}

bool Search::finish(const std::stop_token& stop)
{
    while (!isFinished() && !stop.stop_requested()) {
        for (int steps = 0; steps < StepsBetweenStopChecks && !isFinished(); ++steps) {
            visitNext();
        }
    }
    return isFinished();
}

bool Search::hasReached(Cell cell) const
{
    return m_open.size().contains(cell) && m_arrivals[m_open.grid().indexOf(cell)] != Unseen;
}

std::optional<Direction> Search::wayBack(Cell cell) const
{
    const std::uint8_t arrival = hasReached(cell) ? m_arrivals[m_open.grid().indexOf(cell)] : Unseen;
    if (arrival < FirstDirection) {
        return std::nullopt;
    }
    return opposite(static_cast<Direction>(arrival - FirstDirection));
}

std::vector<Direction> Search::routeTo(Cell cell) const
{
    std::vector<Direction> route;
    while (const auto back = wayBack(cell)) {
        route.push_back(opposite(*back));
        cell = neighbour(cell, *back);
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace mazewright

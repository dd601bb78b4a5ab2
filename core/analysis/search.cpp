#include "core/analysis/search.h"

#include "core/analysis/arrivals.h"

namespace mazewright {
namespace {

constexpr int StepsBetweenStopChecks = 1 << 14;

} // namespace

Search::Search(CellSet open, Cell origin)
    : m_open(std::move(open)),
      m_arrivals(m_open.bytes().size(), arrivals::Unseen),
      m_queue{m_open.grid().indexOf(origin)}
{
    m_arrivals[m_queue.front()] = arrivals::Closed;
}

inline PaddedGrid::Index Search::visitNext()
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

Cell Search::step()
{
    return m_open.grid().cellAt(visitNext());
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
    return m_open.size().contains(cell) && m_arrivals[m_open.grid().indexOf(cell)] != arrivals::Unseen;
}

std::optional<Direction> Search::wayBack(Cell cell) const
{
    const std::uint8_t arrival =
        hasReached(cell) ? m_arrivals[m_open.grid().indexOf(cell)] : arrivals::Unseen;
    if (arrival < arrivals::FirstDirection) {
        return std::nullopt;
    }
    return opposite(static_cast<Direction>(arrival - arrivals::FirstDirection));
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

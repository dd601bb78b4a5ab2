#include "core/generate/plot.h"

#include "core/edit/edits.h"

namespace mazewright {

Plot::Plot(Size size, std::stop_token stop)
    : m_grid(size), m_cells(m_grid.length(), Outside), m_stop(std::move(stop))
{
    for (int row = 0; row < size.rows; ++row) {
        std::fill_n(m_cells.begin() + m_grid.indexOf({row, 0}), size.cols, Wall);
    }
}

int Plot::openNeighbours(Index index) const
{
    return static_cast<int>(
        std::ranges::count_if(m_grid.steps(), [&](Index step) { return isOpen(index + step); }));
}

Draft Plot::toDraft() const
{
    const Size size = m_grid.size();
    std::vector<Row> rows;
    for (int row = 0; row < size.rows; ++row) {
        rows.emplace_back(std::string_view(m_cells).substr(m_grid.indexOf({row, 0}), size.cols));
    }
    const Draft started = painted(Draft(std::move(rows)), {Cell{}}, symbols::Start);
    return painted(started, {{size.rows - 1, size.cols - 1}}, symbols::Exit);
}

} // namespace mazewright

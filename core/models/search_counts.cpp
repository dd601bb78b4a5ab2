#include "core/models/search_counts.h"

#include "core/analysis/routes/search_record.h"
#include "core/analysis/states/state_index.h"
#include "core/text/search_text.h"
#include "core/text/words.h"

namespace mazewright {

namespace {

std::vector<TableRow> countSearches(const Maze& maze, const std::stop_token& stop)
{
    using enum Algorithm;
    const bool isTooLarge = maze.isFixedBoard() && maze.stateCount() > SearchRecord::MaxStates;
    std::vector<TableRow> rows;
    for (const Algorithm algorithm : {Bfs, Dfs, Dijkstra, Greedy, AStar}) {
        const auto count = [&] {
            const SearchRecord search(maze, algorithm, {}, stop);
            return search.expandedAfter(search.lastStep());
        };
        const std::optional<int> expanded = isTooLarge ? std::nullopt : unlessTooManyStates(count);
        rows.push_back({{SearchText::title(algorithm),
                         expanded ? SearchCounts::tr("%1 expanded").arg(Words::number(*expanded))
                                  : SearchCounts::tr("too many states")}});
    }
    return rows;
}

} // namespace

SearchCounts::SearchCounts()
    : m_job([this](std::vector<TableRow> rows) {
          m_rows = std::move(rows);
          emit changed();
      })
{
}

void SearchCounts::follow(const Maze& maze)
{
    if (m_maze && m_maze->isCopyOf(maze)) {
        return;
    }
    m_maze = maze;
    m_rows.clear();
    m_job.start([maze](const std::stop_token& stop) { return countSearches(maze, stop); });
}

} // namespace mazewright

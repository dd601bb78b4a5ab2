#pragma once

#include "core/map/maze.h"
#include "core/models/latest_job.h"
#include "core/text/table_row.h"

#include <QObject>

namespace mazewright {

/// How many states each built-in search expands on a maze, for a student to set their own search beside.
class SearchCounts : public QObject {
    Q_OBJECT

public:
    SearchCounts();

    /// Works them out in the background, unless it is the maze of the last call.
    void follow(const Maze& maze);
    /// The name of each search, and its count. There are none until they are known.
    const std::vector<TableRow>& rows() const { return m_rows; }

signals:
    void changed();

private:
    std::optional<Maze> m_maze;
    std::vector<TableRow> m_rows;
    LatestJob<std::vector<TableRow>> m_job;
};

} // namespace mazewright

#pragma once

#include "core/analysis/states/cheapest_win.h"
#include "core/models/latest_job.h"
#include "core/models/map_model.h"
#include "core/models/marks.h"
#include "core/text/movement_text.h"
#include "core/text/status_text.h"
#include "core/text/table_row.h"

#include <QObject>

#include <optional>
#include <vector>

namespace mazewright {

/// What a map's movement makes of it: how far it gets, its best route, and why each step is allowed or
/// refused. It follows the map's report, and like that is empty rather than stale.
class MovementStudy : public QObject {
    Q_OBJECT

public:
    /// Past this, each click would wait seconds for its verdict.
    static constexpr std::int64_t MaxCells = 1 << 20;

    explicit MovementStudy(const MapModel& map);

    const MapModel& map() const { return m_map; }
    /// The movement, and its best route if it has one: "Knight: 2 moves".
    QString headline() const;
    /// The verdict, with its cause.
    StatusText status() const;
    /// The same, with how this movement does beside another on the same cells, once both are known.
    StatusText statusBeside(const MovementStudy& other) const;

    /// The fewest moves to each cell, the best route, and what becomes of each step from `probed`.
    Marks marks(std::optional<Cell> probed) const;
    /// "Knight, from (2, 3) heading Up", for the state in which games first get to the cell.
    QString describeProbe(Cell probed) const;
    /// A row for each step from that state.
    std::vector<TableRow> stepsFrom(Cell probed) const;

signals:
    void changed();

private:
    struct Findings {
        Distances moves;
        /// For each cell in reading order, the state in which games first get to it.
        std::vector<State> firstStates;
        std::int64_t reachedCells = 0;
        /// Nothing if no route wins.
        std::optional<Solution> solution;
    };

    static Findings find(const Report& report, const std::stop_token& stop);
    void followReport();
    /// Nothing if no game can stand there, or if that is not known yet.
    std::optional<State> stateOn(Cell cell) const;
    /// None if there is no state on the cell.
    std::vector<Move> movesFrom(Cell cell) const;
    QString reach() const;
    /// Why the map is not valid, in lower case. There must be such a report.
    QString cause() const;
    /// The findings of both must be there.
    QString differenceFrom(const MovementStudy& other) const;
    QString title() const { return MovementText::title(m_map.draft().movement()); }

    const MapModel& m_map;
    std::optional<Findings> m_findings;
    LatestJob<Findings> m_job;
};

} // namespace mazewright

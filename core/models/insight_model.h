#pragma once

#include "core/analysis/figures/insight.h"
#include "core/analysis/proof/repair_choices.h"

#include <QObject>

#include <vector>

namespace mazewright {

class MapModel;
template <typename Value>
class LatestJob;

/// The results that follow a map's report: insight into a valid map, or the repair of an unreachable exit.
/// They never delay the report, and like it they are empty rather than stale.
class InsightModel : public QObject {
    Q_OBJECT

public:
    /// Up to this many cells, waiting for another thread would only make the figures flicker.
    static constexpr std::int64_t MaxCellsAtOnce = 4096;
    /// A level's results take many floods, and so have a lower bar, in the units of `proofWork`.
    static constexpr std::int64_t MaxLevelWorkAtOnce = 400;

    explicit InsightModel(const MapModel& map);
    ~InsightModel() override;

    const MapModel& map() const { return m_map; }
    const std::optional<Insight>& insight() const { return m_results.insight; }
    /// They come with the report on a fixed board, and on any other with the insight. Null while unknown.
    const Traps* traps() const;
    const std::vector<Repair>& repairs() const { return m_results.repairs; }
    /// The walls of the first of them, if there is one.
    std::vector<Cell> repair() const
    {
        return repairs().empty() ? std::vector<Cell>() : repairs().front().walls;
    }

    /// They follow the insight, as they take a search for each piece.
    struct IdlePieces {
        /// Nothing if the budget did not last.
        std::optional<std::vector<Cell>> cells;
    };
    const std::optional<IdlePieces>& idlePieces() const { return m_results.idlePieces; }

signals:
    /// Follows every report, and comes again when later results arrive.
    void changed();

private:
    struct Results {
        std::optional<Insight> insight;
        std::vector<Repair> repairs;
        std::optional<IdlePieces> idlePieces = {};
    };

    void followReport();
    void take(Results results);

    const MapModel& m_map;
    Results m_results;
    std::unique_ptr<LatestJob<Results>> m_job;
};

} // namespace mazewright

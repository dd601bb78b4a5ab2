#pragma once

#include "core/analysis/search_record.h"
#include "core/models/latest_job.h"
#include "core/models/map_model.h"

namespace mazewright {

/// One or two searches in step, on a scratch copy of a map.
class SearchLab : public QObject {
    Q_OBJECT

public:
    /// Past this, each step would take longer to draw than to watch.
    static constexpr std::int64_t MaxStates = 1'000'000;

    SearchLab();

    /// Starts before the first step. What was painted on this very draft is still there.
    void setDraft(const Draft& draft);
    /// Leaves the start, the exit and the other pieces alone, and shows how the searches end.
    void paint(const std::vector<Cell>& cells, Symbol symbol);
    void setSearches(std::vector<Algorithm> algorithms, const ActionOrder& order);
    void seek(int wanted);

    const MapModel& map() const { return m_map; }
    bool isPainted() const { return m_map.draft() != m_original; }
    void undoPainting() { m_map.edit(m_original); }

    /// Empty while they are being worked out, and on a map that fails a check before the search.
    const std::vector<std::shared_ptr<const SearchRecord>>& searches() const { return m_found.searches; }
    bool isWorking() const { return m_isWorking; }
    /// Nothing if no route wins.
    std::optional<std::int64_t> leastCost() const { return m_found.leastCost; }
    int step() const { return std::min(m_step, lastStep()); }
    int lastStep() const;
    /// One that has ended stays at its last step.
    int stepOf(const SearchRecord& search) const { return std::min(m_step, search.lastStep()); }

signals:
    void changed();

private:
    struct Found {
        std::vector<std::shared_ptr<const SearchRecord>> searches;
        std::optional<std::int64_t> leastCost;
    };

    void search();
    void take(Found found);

    MapModel m_map;
    Draft m_original;
    std::vector<Algorithm> m_algorithms{Algorithm::Bfs};
    ActionOrder m_order = AllDirections;
    Found m_found;
    bool m_isWorking = false;
    int m_step = 0;
    LatestJob<Found> m_job;
};

} // namespace mazewright

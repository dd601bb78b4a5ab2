#pragma once

#include "core/analysis/routes/search_record.h"
#include "core/models/latest_job.h"
#include "core/models/map_model.h"
#include "core/models/playback.h"

namespace mazewright {

/// One or two searches in step, on a map that may be painted on meanwhile.
class SearchStudy : public QObject {
    Q_OBJECT

public:
    /// Past this, each step would take longer to draw than to watch.
    static constexpr int MaxStates = SearchRecord::MaxStates;

    /// A new map is shown before the first step, and an edited one after the last.
    explicit SearchStudy(const MapModel& map);

    void setSearches(std::vector<Algorithm> algorithms, const SearchHabits& habits);
    void seek(int wanted);

    const MapModel& map() const { return m_map; }

    /// Empty while they are being worked out, and on a map that fails a check before the search.
    const std::vector<std::shared_ptr<const SearchRecord>>& searches() const { return m_found.searches; }
    bool isWorking() const { return m_isWorking; }
    /// On a board that changes, only a search tells that it meets more than MaxStates.
    bool isTooLarge() const { return m_found.isTooLarge; }
    /// Nothing if no route wins.
    std::optional<Cost> leastCost() const { return m_found.leastCost; }
    Playback& playback() { return m_playback; }
    int step() const { return m_playback.position(); }
    int lastStep() const;
    /// One that has ended stays at its last step.
    int stepOf(const SearchRecord& search) const { return std::min(step(), search.lastStep()); }

signals:
    void changed();

private:
    struct Found {
        std::vector<std::shared_ptr<const SearchRecord>> searches;
        std::optional<Cost> leastCost;
        bool isTooLarge = false;
    };

    void search();
    void take(Found found);
    void showWantedStep();

    const MapModel& m_map;
    std::vector<Algorithm> m_algorithms{Algorithm::Bfs};
    SearchHabits m_habits{.ties = Ties::Nearest};
    Found m_found;
    bool m_isWorking = false;
    /// It outlasts the searches, so that the next ones are shown at the same step.
    int m_wantedStep = 0;
    Playback m_playback;
    LatestJob<Found> m_job;
};

} // namespace mazewright

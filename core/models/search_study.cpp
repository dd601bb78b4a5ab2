#include "core/models/search_study.h"

#include "core/analysis/routes/solution.h"
#include "core/analysis/states/state_space.h"

namespace mazewright {

namespace {

/// It stands for the last step of whatever is searched next.
constexpr int AtTheEnd = std::numeric_limits<int>::max();
constexpr int MaxStatesSearchedAtOnce = 1 << 16;

} // namespace

SearchStudy::SearchStudy(const MapModel& map)
    : m_map(map), m_job([this](Found found) { take(std::move(found)); })
{
    connect(&m_map, &MapModel::replaced, this, [this] { m_wantedStep = 0; });
    connect(&m_map, &MapModel::edited, this, [this] { m_wantedStep = AtTheEnd; });
    connect(&m_playback, &Playback::moved, this, &SearchStudy::seek);
    connect(&m_map, &MapModel::reportChanged, this, &SearchStudy::search);
}

void SearchStudy::setSearches(std::vector<Algorithm> algorithms, const SearchHabits& habits)
{
    m_algorithms = std::move(algorithms);
    m_habits = habits;
    search();
}

void SearchStudy::seek(int wanted)
{
    m_wantedStep = wanted > 0 && wanted >= lastStep() ? AtTheEnd : std::max(wanted, 0);
    showWantedStep();
}

void SearchStudy::showWantedStep()
{
    m_playback.setPlace(m_wantedStep, lastStep());
    emit changed();
}

int SearchStudy::lastStep() const
{
    int last = 0;
    for (const auto& each : searches()) {
        last = std::max(last, each->lastStep());
    }
    return last;
}

void SearchStudy::search()
{
    m_job.cancel();
    const std::optional<Report>& report = m_map.report();
    if (!report || !report->tiles) {
        m_found = {};
        m_isWorking = !report;
        showWantedStep();
        return;
    }
    const auto work = [tiles = *report->tiles, maze = report->maze, algorithms = m_algorithms,
                       habits = m_habits](const std::stop_token& stop) {
        Found found{.leastCost = maze ? std::optional(leastCostOf(*maze, stop)) : std::nullopt};
        for (const Algorithm algorithm : algorithms) {
            const auto record = unlessTooManyStates(
                [&] { return std::make_shared<const SearchRecord>(tiles, algorithm, habits, stop); });
            if (!record) {
                return Found{.isTooLarge = true};
            }
            found.searches.push_back(*record);
        }
        return found;
    };
    const int limit = report->tiles->isFixedBoard() ? MaxStatesSearchedAtOnce : MaxStatesSearchedAtOnce / 4;
    if (countStatesUpTo(limit, *report->tiles)) {
        take(work({}));
        return;
    }
    m_found = {};
    m_isWorking = true;
    m_job.start(work);
    showWantedStep();
}

void SearchStudy::take(Found found)
{
    m_found = std::move(found);
    m_isWorking = false;
    showWantedStep();
}

} // namespace mazewright

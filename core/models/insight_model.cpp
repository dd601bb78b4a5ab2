#include "core/models/insight_model.h"

#include "core/analysis/figures/idle_pieces.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/proof/prover.h"
#include "core/analysis/proof/repair_choices.h"
#include "core/models/latest_job.h"
#include "core/models/map_model.h"

namespace mazewright {

InsightModel::InsightModel(const MapModel& map)
    : m_map(map), m_job(std::make_unique<LatestJob<Results>>([this](Results results) {
          take(std::move(results));
          emit changed();
      }))
{
    // These come before reportChanged, so nobody who hears of the new report can find the old results.
    connect(&map, &MapModel::edited, this, [this] { m_results = {}; });
    connect(&map, &MapModel::replaced, this, [this] { m_results = {}; });
    connect(&map, &MapModel::reportChanged, this, &InsightModel::followReport);
    followReport();
}

InsightModel::~InsightModel() = default;

const Traps* InsightModel::traps() const
{
    const std::optional<Report>& report = m_map.report();
    if (report && report->maze && report->maze->isFixedBoard()) {
        return &report->traps;
    }
    return insight() && insight()->statistics.traps ? &*insight()->statistics.traps : nullptr;
}

void InsightModel::take(Results results)
{
    if (results.idlePieces) {
        m_results.idlePieces = std::move(results.idlePieces);
        return;
    }
    m_results = std::move(results);
    if (const std::optional<Maze> maze = m_map.maze(); maze && maze->hasPieces()) {
        m_job->start([maze](const std::stop_token& stop) {
            return Results{.idlePieces = IdlePieces{idlePiecesOf(*maze, stop)}};
        });
    }
}

void InsightModel::followReport()
{
    m_job->cancel();
    if (const std::optional<Report>& report = m_map.report()) {
        const auto work = [snapshot = *report](const std::stop_token& stop) {
            return Results{insightOf(snapshot, stop), repairChoicesFor(snapshot, stop)};
        };
        const bool needsProofs = report->tiles && !isPlainMap(*report->tiles);
        if (needsProofs ? proofWork(*report->tiles) <= MaxLevelWorkAtOnce
                        : report->size.cellCount() <= MaxCellsAtOnce) {
            take(work({}));
        } else {
            m_job->start(work);
        }
    }
    emit changed();
}

} // namespace mazewright

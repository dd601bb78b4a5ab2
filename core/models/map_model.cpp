#include "core/models/map_model.h"

#include "core/edit/patch.h"
#include "core/models/latest_job.h"

namespace mazewright {

MapModel::MapModel()
    : m_report(validate(m_draft)), m_validation(std::make_unique<LatestJob<Report>>([this](Report report) {
          m_report = std::move(report);
          emit reportChanged();
      }))
{
}

MapModel::~MapModel() = default;

void MapModel::edit(Draft draft)
{
    if (draft == m_draft) {
        return;
    }
    const Area area = changedArea(m_draft, draft);
    take(std::move(draft));
    emit edited(area);
    emit reportChanged();
}

void MapModel::replace(Draft draft)
{
    take(std::move(draft));
    emit replaced();
    emit reportChanged();
}

bool MapModel::validatesAtOnce(const Draft& draft)
{
    const std::int64_t cells = draft.extent().cellCount();
    if (cells > MaxCellsAtOnce) {
        return false;
    }
    if (!draft.hasPieces() && draft.movement().isWalking()) {
        return true;
    }
    return cells <= MaxLevelCellsAtOnce && stateCountOf(draft) <= MaxStatesAtOnce &&
           !needsLongExploring(draft);
}

void MapModel::take(Draft draft)
{
    m_draft = std::move(draft);
    ++m_revision;
    if (validatesAtOnce(m_draft)) {
        m_validation->cancel();
        m_report = validate(m_draft);
    } else {
        m_report.reset();
        m_validation->start(
            [snapshot = m_draft](const std::stop_token& stop) { return validate(snapshot, stop); });
    }
}

} // namespace mazewright

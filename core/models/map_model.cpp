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

std::optional<Report> MapModel::reportAtOnce(const Draft& draft)
{
    const std::int64_t cells = draft.extent().cellCount();
    if (cells > MaxCellsAtOnce) {
        return std::nullopt;
    }
    if (!draft.hasPieces() && draft.movement().isWalking()) {
        return validate(draft);
    }
    const bool isSmall =
        cells <= MaxLevelCellsAtOnce && (draft.changesBoard() || stateCountOf(draft) <= MaxStatesAtOnce);
    return isSmall ? validateWithinAFrame(draft) : std::nullopt;
}

void MapModel::take(Draft draft)
{
    m_draft = std::move(draft);
    ++m_revision;
    m_validation->cancel();
    m_report = reportAtOnce(m_draft);
    if (!m_report) {
        m_validation->start(
            [snapshot = m_draft](const std::stop_token& stop) { return validate(snapshot, stop); });
    }
}

} // namespace mazewright

#pragma once

#include "core/analysis/proof/validation.h"

#include <QObject>

namespace mazewright {

template <typename Value>
class LatestJob;

/// A draft and the report on exactly that draft. There is no report while one is being worked out, so a
/// stale one can never be shown or enable play.
class MapModel : public QObject {
    Q_OBJECT

public:
    /// Up to this many cells the report is there as soon as the draft is. Larger maps are validated off the
    /// GUI thread.
    static constexpr std::int64_t MaxCellsAtOnce = std::int64_t{1024} * 1024;
    /// The same for a level with pieces or another movement, which must be within both.
    static constexpr std::int64_t MaxLevelCellsAtOnce = 10'000;
    static constexpr std::int64_t MaxStatesAtOnce = 1 << 18;

    /// Nothing if the draft would have no report for a while.
    static std::optional<Report> reportAtOnce(const Draft& draft);

    MapModel();
    ~MapModel() override;

    const Draft& draft() const { return m_draft; }
    /// Grows with every change of the draft.
    quint64 revision() const { return m_revision; }
    /// Empty while validation is pending.
    const std::optional<Report>& report() const { return m_report; }
    /// Set only while the draft is known to be valid.
    std::optional<Maze> maze() const { return m_report ? m_report->maze : std::nullopt; }

    /// Changes the draft. Nothing happens if it is the same.
    void edit(Draft draft);
    /// Takes another map altogether.
    void replace(Draft draft);

signals:
    void edited(mazewright::Area area);
    void replaced();
    /// Follows each of the two above, and comes again when a pending report arrives.
    void reportChanged();

private:
    void take(Draft draft);

    Draft m_draft;
    quint64 m_revision = 0;
    std::optional<Report> m_report;
    std::unique_ptr<LatestJob<Report>> m_validation;
};

} // namespace mazewright

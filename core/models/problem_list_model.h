#pragma once

#include "core/edit/fixes.h"
#include "core/text/tone.h"

#include <QAbstractListModel>

namespace mazewright {

class InsightModel;

/// A route that the editor can play on the board.
enum class Showing : std::uint8_t { BestRoute, Trap, Solution, Shortcut };

/// The problems of the current draft, each followed by its fixes.
class ProblemListModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Entry {
        QString text;
        Tone tone = Tone::Muted;
        /// Where a problem is.
        std::optional<Cell> cell;
        std::optional<Fix> fix;
        /// What it offers to play.
        std::optional<Showing> showing = {};

        bool operator==(const Entry&) const = default;
    };

    explicit ProblemListModel(const InsightModel& insight, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    Entry entryAt(const QModelIndex& index) const
    {
        return index.isValid() ? m_entries[index.row()] : Entry();
    }

    /// Offers to keep a route that wins the draft as its solution, until the draft changes.
    void offerRoute(std::optional<Route> route);

private:
    std::vector<Entry> currentEntries() const;
    /// For a valid map: what there is to watch or keep besides its problems.
    std::vector<Entry> offers(const Report& report) const;
    std::vector<Entry> spareKeyEntries() const;
    void refresh();

    const InsightModel& m_insight;
    std::optional<Route> m_played;
    std::vector<Entry> m_entries;
};

} // namespace mazewright

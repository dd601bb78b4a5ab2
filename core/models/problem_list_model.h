#pragma once

#include "core/edit/fixes.h"
#include "core/text/tone.h"

#include <QAbstractListModel>

namespace mazewright {

class InsightModel;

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
        /// It offers to play the way into a trap.
        bool showsTrap = false;

        bool operator==(const Entry&) const = default;
    };

    explicit ProblemListModel(const InsightModel& insight, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    Entry entryAt(const QModelIndex& index) const
    {
        return index.isValid() ? m_entries[index.row()] : Entry();
    }

private:
    std::vector<Entry> currentEntries() const;
    std::vector<Entry> spareKeyEntries() const;
    void refresh();

    const InsightModel& m_insight;
    std::vector<Entry> m_entries;
};

} // namespace mazewright

#include "core/models/check_list_model.h"

#include "core/models/map_model.h"
#include "core/text/phrases.h"
#include "core/text/problem_text.h"
#include "core/text/tone.h"

namespace mazewright {

CheckListModel::CheckListModel(const MapModel& map, QObject* parent) : QAbstractTableModel(parent), m_map(map)
{
    connect(&map, &MapModel::reportChanged, this,
            [this] { emit dataChanged(index(0, 0), index(AllChecks.size() - 1, ColumnCount - 1)); });
}

int CheckListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(AllChecks.size());
}

int CheckListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CheckListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Check check = AllChecks[index.row()];
    const Verdict verdict = m_map.report() ? m_map.report()->verdictOf(check) : Verdict::NotRun;
    const bool passed = verdict == Verdict::Passed;
    if (role == ToneRole) {
        return QVariant::fromValue(verdict == Verdict::NotRun ? Tone::Muted
                                   : passed                   ? Tone::Good
                                                              : Tone::Bad);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (index.column() == CheckColumn) {
        return ProblemText::title(check);
    }
    if (verdict == Verdict::NotRun) {
        return m_map.report() ? phrase("check-not-run") : tr("checking…");
    }
    return passed ? phrase("check-passed") : phrase("check-failed");
}

} // namespace mazewright

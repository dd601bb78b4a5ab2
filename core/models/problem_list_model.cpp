#include "core/models/problem_list_model.h"

#include "core/models/map_model.h"
#include "core/models/tone.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

namespace mazewright {

ProblemListModel::ProblemListModel(const MapModel& map, QObject* parent)
    : QAbstractListModel(parent), m_map(map)
{
    connect(&map, &MapModel::reportChanged, this, &ProblemListModel::followReport);
    followReport();
}

void ProblemListModel::followReport()
{
    const std::optional<Report>& report = m_map.report();
    std::vector<Problem> problems = report ? report->problems : std::vector<Problem>();
    const std::int64_t unlisted = report ? report->unlistedProblems : 0;
    if (problems == m_problems && unlisted == m_unlisted) {
        return; // a view keeps its selection and its place
    }
    beginResetModel();
    m_problems = std::move(problems);
    m_unlisted = unlisted;
    endResetModel();
}

int ProblemListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_problems.size()) + (m_unlisted > 0 ? 1 : 0);
}

QVariant ProblemListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != ToneRole)) {
        return {};
    }
    const std::optional<Problem> problem = problemAt(index);
    if (role == ToneRole) {
        return QVariant::fromValue(!problem ? Tone::Muted : problem->isError() ? Tone::Bad : Tone::Warning);
    }
    return problem ? Words::sentence(ProblemText::describe(*problem)) : ProblemText::unlisted(m_unlisted);
}

std::optional<Problem> ProblemListModel::problemAt(const QModelIndex& index) const
{
    if (!index.isValid() || index.row() >= std::ssize(m_problems)) {
        return std::nullopt;
    }
    return m_problems[index.row()];
}

} // namespace mazewright

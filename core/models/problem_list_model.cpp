#include "core/models/problem_list_model.h"

#include "core/formats/markers.h"
#include "core/models/insight_model.h"
#include "core/models/map_model.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

namespace mazewright {

ProblemListModel::ProblemListModel(const InsightModel& insight, QObject* parent)
    : QAbstractListModel(parent), m_insight(insight), m_entries(currentEntries())
{
    connect(&insight, &InsightModel::changed, this, &ProblemListModel::refresh);
}

std::vector<ProblemListModel::Entry> ProblemListModel::currentEntries() const
{
    const std::optional<Report>& report = m_insight.map().report();
    if (!report) {
        return {};
    }

    std::vector<Entry> entries;
    for (const Problem& problem : report->problems) {
        const std::vector<Cell>& cells = problem.cause.cells.empty() ? problem.cells : problem.cause.cells;
        entries.push_back({Words::sentence(ProblemText::describe(problem)),
                           problem.isError() ? Tone::Bad : Tone::Warning,
                           cells.empty() ? std::nullopt : std::optional(cells.front())});
        if (problem.code == ProblemCode::Trap) {
            entries.push_back({.text = tr("Show me"), .tone = Tone::Offer, .showsTrap = true});
        }
        for (const Fix& fix : fixesFor(m_insight.map().draft(), *report, problem, m_insight.repairs())) {
            entries.push_back({.text = ProblemText::title(fix), .tone = Tone::Offer, .fix = fix});
        }
    }
    if (report->maze && report->traps.count > 0 && !report->maze->movement().isWalking()) {
        entries.push_back(
            {.text = tr("Show me the quickest way into a trap"), .tone = Tone::Offer, .showsTrap = true});
    }
    if (report->unlistedProblems > 0) {
        entries.push_back({ProblemText::unlisted(report->unlistedProblems)});
    }
    std::ranges::move(spareKeyEntries(), std::back_inserter(entries));
    return entries.empty() ? std::vector<Entry>{{tr("No problems.")}} : entries;
}

std::vector<ProblemListModel::Entry> ProblemListModel::spareKeyEntries() const
{
    std::vector<Entry> entries;
    for (const Symbol key : m_insight.insight() ? m_insight.insight()->statistics.spareKeys : std::string()) {
        entries.push_back({Words::sentence(ProblemText::spareKey(key)), Tone::Warning,
                           firstCellWith(m_insight.map().draft(), key)});
    }
    return entries;
}

void ProblemListModel::refresh()
{
    // While they stay the same, a view keeps its selection and its place.
    if (std::vector<Entry> entries = currentEntries(); entries != m_entries) {
        beginResetModel();
        m_entries = std::move(entries);
        endResetModel();
    }
}

int ProblemListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant ProblemListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Entry& entry = m_entries[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return entry.text;
    case Qt::AccessibleTextRole:
        return entry.fix ? tr("Fix: %1").arg(entry.text) : entry.text;
    case ToneRole:
        return QVariant::fromValue(entry.tone);
    default:
        return {};
    }
}

} // namespace mazewright

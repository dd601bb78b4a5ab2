#include "core/models/problem_list_model.h"

#include "core/analysis/floods/fixed_board.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/proof/solution_verdict.h"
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
    connect(&insight.map(), &MapModel::edited, this, [this] { m_played.reset(); });
    connect(&insight.map(), &MapModel::replaced, this, [this] { m_played.reset(); });
}

void ProblemListModel::offerRoute(std::optional<Route> route)
{
    m_played = std::move(route);
    refresh();
}

std::vector<ProblemListModel::Entry> ProblemListModel::offers(const Report& report) const
{
    std::vector<Entry> entries;
    // A walker's traps on a fixed board are a warning, which has this offer already.
    const Traps* traps = m_insight.traps();
    if (traps && traps->count > 0 && !suitsFloods(*report.maze)) {
        entries.push_back({.text = tr("Show me the quickest way into a trap"),
                           .tone = Tone::Offer,
                           .showing = Showing::Trap});
    }
    const SolutionVerdict solution = verdictOnSolution(m_insight.map().draft(), report);
    if (solution == SolutionVerdict::Holds) {
        entries.push_back(
            {.text = tr("Watch the solution"), .tone = Tone::Offer, .showing = Showing::Solution});
    }
    const bool lacksSolution = solution == SolutionVerdict::Fails ||
                               (solution == SolutionVerdict::NotSet && !isPlainMap(*report.maze));
    if (const std::optional<Insight>& insight = m_insight.insight();
        lacksSolution && !m_played && insight && fitsInAField(insight->statistics.actions)) {
        const Fix adopt{.kind = Fix::Kind::AdoptBestRoute, .route = insight->statistics.actions};
        entries.push_back({.text = ProblemText::title(adopt), .tone = Tone::Offer, .fix = adopt});
    }
    return entries;
}

std::vector<ProblemListModel::Entry> ProblemListModel::currentEntries() const
{
    const std::optional<Report>& report = m_insight.map().report();
    if (!report) {
        return {};
    }

    std::vector<Entry> entries;
    if (m_played) {
        const Fix keep{.kind = Fix::Kind::KeepRoute, .route = *m_played};
        entries.push_back({.text = ProblemText::title(keep), .tone = Tone::Offer, .fix = keep});
    }
    for (const Problem& problem : report->problems) {
        const std::vector<Cell>& cells = problem.cause.cells.empty() ? problem.cells : problem.cause.cells;
        entries.push_back({Words::sentence(ProblemText::describe(problem)),
                           problem.isError() ? Tone::Bad : Tone::Warning,
                           cells.empty() ? std::nullopt : std::optional(cells.front())});
        if (problem.code == ProblemCode::Trap) {
            entries.push_back({.text = tr("Show me"), .tone = Tone::Offer, .showing = Showing::Trap});
        }
        if (problem.code == ProblemCode::Shortcut) {
            entries.push_back(
                {.text = tr("Watch the shortcut"), .tone = Tone::Offer, .showing = Showing::Shortcut});
        }
        if (problem.code == ProblemCode::Shortcut || problem.code == ProblemCode::SolutionFails) {
            entries.push_back(
                {.text = tr("Watch the solution"), .tone = Tone::Offer, .showing = Showing::Solution});
        }
        for (const Fix& fix : fixesFor(m_insight.map().draft(), *report, problem, m_insight.repairs())) {
            entries.push_back({.text = ProblemText::title(fix), .tone = Tone::Offer, .fix = fix});
        }
    }
    if (report->maze) {
        std::ranges::move(offers(*report), std::back_inserter(entries));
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

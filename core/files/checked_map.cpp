#include "core/files/checked_map.h"

#include "core/analysis/proof/problem.h"
#include "core/analysis/proof/repair.h"
#include "core/analysis/routes/solution.h"
#include "core/rules/names.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

namespace mazewright {

CheckedMap::CheckedMap(const MapSource& source, const ReadOptions& options, const std::stop_token& stop)
    : m_file(Words::fileName(source.text())),
      m_loaded(source.load(options)),
      m_report(m_loaded ? m_loaded->report(stop) : Report())
{
}

std::vector<Finding> CheckedMap::findings() const
{
    if (!m_loaded) {
        const ReadError& error = m_loaded.error();
        Finding finding{.code = error.codeName(), .message = error.causeWithOption(), .place = error.place};
        if (error.code == ReadError::Code::Ambiguous) {
            finding.readings.emplace();
            std::ranges::transform(error.readings, std::back_inserter(*finding.readings),
                                   &Interpretation::arguments);
        }
        return {finding};
    }
    const std::vector<Cell> repair = repairFor(m_report); // if there is one, there is no other problem
    std::vector<Finding> all;
    for (const Problem& problem : m_report.problems) {
        all.push_back({toQString(nameOf(problem.code)), problem.isError(),
                       ProblemText::describe(problem, repair), problem.cells,
                       problem.cellCount - std::ssize(problem.cells), std::nullopt, repair});
        if (problem.code == ProblemCode::Trap) {
            all.back().route = toQString(toLetters(routeInto(m_report.traps, *maze())));
            all.back().message += "; " + tr("the route %1 leads there").arg(Words::excerpt(all.back().route));
        } else if (problem.code == ProblemCode::Shortcut) {
            all.back().route = toQString(toLetters(problem.shortcut.route));
            all.back().message += "; " + tr("its route is %1").arg(Words::excerpt(all.back().route));
        } else if (problem.code == ProblemCode::BadField) {
            all.back().place = FilePlace{m_loaded->fieldLines.at(problem.field.name), 1};
        } else if (const QString option = m_loaded->optionFor(problem); !option.isEmpty()) {
            all.back().message += "; " + option;
        }
        // A ragged row's cell may lie past its end, but a blocked marker may not even be in a row.
        if (m_loaded->placeOf && !problem.cells.empty() &&
            m_loaded->draft.extent().contains(problem.cells.front())) {
            all.back().place = m_loaded->placeOf(problem.cells.front());
        }
    }
    return all;
}

QStringList CheckedMap::tableRow() const
{
    QStringList problems;
    for (const Finding& finding : findings()) {
        problems << finding.message + " [" + finding.code + ']';
    }
    if (m_report.unlistedProblems > 0) {
        problems << ProblemText::unlisted(m_report.unlistedProblems);
    }
    return {m_file,
            maze() ? "true" : "false",
            m_loaded ? Words::size(m_report.size).replace(u'×', 'x') : QString(),
            maze() ? QString::number(movesOfBestRoute(*maze())) : QString(),
            problems.join("; "),
            notes().join("; ")};
}

QString CheckedMap::summary(std::int64_t maps, std::int64_t valid, std::int64_t skipped)
{
    const QString verdicts = tr("%n map(s): %1 valid, %2 not valid", nullptr, maps)
                                 .arg(Words::number(valid), Words::number(maps - valid));
    return skipped == 0
               ? verdicts
               : verdicts + "; " + tr("skipped %n entries that are hidden or are not maps", nullptr, skipped);
}

} // namespace mazewright

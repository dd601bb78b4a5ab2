#include "core/analysis/validation.h"

#include "core/analysis/reach.h"
#include "core/analysis/regions.h"

#include <unordered_map>

namespace mazewright {
namespace {

// Shape and symbols can each fail thousands of times. This leaves room for the checks that follow.
constexpr std::size_t LaterChecks = 3;

int commonWidthOf(const Draft& draft)
{
    std::unordered_map<int, int> rowsOfWidth;
    for (const Row& row : draft.rows()) {
        ++rowsOfWidth[row.width()];
    }
    // max_element picks the first of equals, which is the width met first.
    return std::ranges::max_element(draft.rows(), {},
                                    [&](const Row& row) { return rowsOfWidth[row.width()]; })
        ->width();
}

} // namespace

class Validator {
public:
    explicit Validator(const Draft& draft) : m_draft(draft) {}

    Report run(const std::stop_token& stop) &&
    {
        if (m_draft.extent().cellCount() == 0) {
            m_report.problems.push_back({.code = ProblemCode::Empty});
            conclude(Check::Shape, false);
            return std::move(m_report);
        }
        m_report.size = {m_draft.extent().rows, commonWidthOf(m_draft)};
        checkShape();
        checkSymbols();
        m_report.start =
            checkMarker(Check::OneStart, symbols::Start, ProblemCode::NoStart, ProblemCode::ManyStarts);
        m_report.exit =
            checkMarker(Check::OneExit, symbols::Exit, ProblemCode::NoExit, ProblemCode::ManyExits);
        if (m_report.problems.empty()) {
            checkReachable(*m_report.start, *m_report.exit, stop);
        }
        return std::move(m_report);
    }

private:
    void conclude(Check check, bool passed)
    {
        m_report.verdicts[static_cast<std::size_t>(check)] = passed ? Verdict::Passed : Verdict::Failed;
    }

    /// Lists the problem and returns its index, or only counts it if that would not leave `keptFree` places.
    std::optional<std::size_t> list(Problem problem, std::size_t keptFree = 0)
    {
        if (m_report.problems.size() + keptFree >= Report::MaxProblems) {
            ++m_report.unlistedProblems;
            return std::nullopt;
        }
        m_report.problems.push_back(std::move(problem));
        return m_report.problems.size() - 1;
    }

    void checkShape()
    {
        const int common = m_report.size.cols;
        for (int row = 0; row < m_report.size.rows; ++row) {
            if (const int width = m_draft.row(row).width(); width != common) {
                Problem problem{.code = ProblemCode::RaggedRow, .width = width, .commonWidth = common};
                problem.addCell({row, std::min(width, common)});
                list(std::move(problem), LaterChecks);
            }
        }
        conclude(Check::Shape, m_report.problems.empty());
    }

    void checkSymbols()
    {
        std::unordered_map<Symbol, std::optional<std::size_t>> problemOf;
        for (int index = 0; index < m_report.size.rows; ++index) {
            const Row& row = m_draft.row(index);
            for (int col = 0; row.hasStrays() && col < row.width(); ++col) {
                const Symbol symbol = row.at(col);
                if (!isStray(symbol)) {
                    continue;
                }
                const auto [entry, isNew] = problemOf.try_emplace(symbol);
                if (isNew) {
                    entry->second =
                        list({.code = ProblemCode::UnknownSymbol, .symbol = symbol}, LaterChecks - 1);
                }
                if (entry->second) {
                    m_report.problems[*entry->second].addCell({index, col});
                }
            }
        }
        conclude(Check::Symbols, problemOf.empty());
    }

    std::optional<Cell> checkMarker(Check check, Symbol marker, ProblemCode none, ProblemCode many)
    {
        Problem problem;
        m_draft.forEach(marker, Area::of(m_draft.extent()), [&](Cell cell) { problem.addCell(cell); });
        conclude(check, problem.cellCount == 1);
        if (problem.cellCount == 1) {
            return problem.cells.front();
        }
        problem.code = problem.cellCount == 0 ? none : many;
        list(std::move(problem));
        return std::nullopt;
    }

    void checkReachable(Cell start, Cell exit, const std::stop_token& stop)
    {
        const CellSet open = openCellsOf(m_draft);
        if (stop.stop_requested()) {
            return;
        }
        m_report.open = open;
        m_report.reached = reachableFrom(open, start);
        conclude(Check::Reachable, m_report.reached.contains(exit));
        if (!m_report.reached.contains(exit)) {
            list({.code = ProblemCode::UnreachableExit, .cells = {exit}, .cellCount = 1});
            return;
        }
        m_report.maze = Maze(open, start, exit);
        if (!m_report.reached.isCopyOf(open)) {
            m_report.stranded = open.without(m_report.reached);
            list({.code = ProblemCode::UnreachableFloor,
                  .cells = m_report.stranded.first(Problem::MaxCells),
                  .cellCount = m_report.stranded.count()});
        }
    }

    const Draft& m_draft;
    Report m_report;
};

Report validate(const Draft& draft, const std::stop_token& stop)
{
    return Validator(draft).run(stop);
}

} // namespace mazewright

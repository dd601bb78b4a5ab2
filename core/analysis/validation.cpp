#include "core/analysis/validation.h"

#include "core/analysis/cause.h"
#include "core/analysis/reach.h"
#include "core/analysis/regions.h"
#include "core/rules/rulebook.h"

#include <bit>
#include <map>
#include <span>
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

/// The key letters and the gems of a level.
std::int64_t itemCountOf(const Draft& draft)
{
    std::array<std::int64_t, 128> counts{};
    for (const Row& row : draft.rows()) {
        for (const char byte : row.isPlain() || !draft.isLevel() ? std::string_view() : row.bytes()) {
            ++counts[byte];
        }
    }
    return counts[tileOf(TileKind::Gem).symbol] + std::ranges::count_if(Tiles, [&](const Tile& tile) {
               return tile.kind == TileKind::Key && counts[tile.symbol] > 0;
           });
}

CellSet pitsOf(const TileMap& map)
{
    CellSet::Bytes bytes = map.openCells().bytes();
    std::ranges::transform(bytes, bytes.begin(),
                           [](std::uint8_t tile) { return Tiles[tile].kind == TileKind::Pit; });
    return {map.openCells().grid(), std::move(bytes)};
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
        checkFields();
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

    void checkFields()
    {
        const LevelHeader* header = m_draft.header().get();
        for (const LevelHeader::Field& field :
             header ? std::span(header->fields) : std::span<const LevelHeader::Field>()) {
            if ((field.name == "rules" && !rulebookOf(header)) ||
                (field.name == "sight" && !header->sight())) {
                list({.code = ProblemCode::BadField, .field = field});
            }
        }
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
        std::map<Symbol, Problem> portals;
        for (int index = 0; index < m_report.size.rows; ++index) {
            const Row& row = m_draft.row(index);
            for (int col = 0; !row.isPlain() && col < row.width(); ++col) {
                const Symbol symbol = row.at(col);
                if (!m_draft.isStray(symbol)) {
                    if (isOfKind(symbol, TileKind::Portal)) {
                        portals
                            .try_emplace(symbol,
                                         Problem{.code = ProblemCode::UnpairedPortal, .symbol = symbol})
                            .first->second.addCell({index, col});
                    }
                    continue;
                }
                const auto [entry, isNew] = problemOf.try_emplace(symbol);
                if (isNew) {
                    entry->second = list({.code = ProblemCode::UnknownSymbol,
                                          .symbol = symbol,
                                          .isInLevel = m_draft.isLevel()},
                                         LaterChecks - 1);
                }
                if (entry->second) {
                    m_report.problems[*entry->second].addCell({index, col});
                }
            }
        }
        std::erase_if(portals, [](const auto& portal) { return portal.second.cellCount == 2; });
        for (const auto& [symbol, problem] : portals) {
            list(problem, LaterChecks - 1);
        }
        conclude(Check::Symbols, problemOf.empty() && portals.empty());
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
        const bool hasPieces = m_draft.hasPieces();
        if (hasPieces && stateCountOf(m_draft) > MaxStates) {
            const std::int64_t room = MaxStates / m_report.size.cellCount();
            const auto allowed = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(room))) - 1;
            list({.code = ProblemCode::TooComplex,
                  .excess = room > 0 ? static_cast<int>(itemCountOf(m_draft)) - allowed : 0});
            conclude(Check::Reachable, false);
            return;
        }
        const TileMap map(tilesOf(m_draft), start, exit, hasPieces);
        if (stop.stop_requested()) {
            return;
        }
        const std::optional<Cause> failure = hasPieces ? searchStates(map, stop) : searchCells(map);
        if (stop.stop_requested()) {
            return;
        }
        m_report.tiles = map;
        conclude(Check::Reachable, !failure);
        if (failure) {
            list({.code = ProblemCode::UnreachableExit, .cells = {exit}, .cellCount = 1, .cause = *failure});
            return;
        }
        m_report.maze = Maze(map, m_draft.header());
        warnOf(ProblemCode::Trap, m_report.traps.cells);
        if (!m_report.reached.isCopyOf(map.openCells())) {
            m_report.stranded = map.openCells().without(m_report.reached);
            m_report.stranded =
                map.has(TileKind::Pit) ? m_report.stranded.without(pitsOf(map)) : m_report.stranded;
            warnOf(ProblemCode::UnreachableFloor, m_report.stranded);
        }
    }

    // Each of the two searches gives nothing if some game wins.

    /// The fast path: without pieces, a cell that is joined to the start can be reached, and left again.
    std::optional<Cause> searchCells(const TileMap& map)
    {
        m_report.reached = reachableFrom(map.openCells(), map.start());
        return m_report.reached.contains(map.exit()) ? std::nullopt : std::optional(Cause());
    }

    std::optional<Cause> searchStates(const TileMap& map, const std::stop_token& stop)
    {
        const StateGraph graph(map, stop);
        const StateSet reachable = reachableStates(graph, stop);
        if (!hasWin(map, reachable)) {
            m_report.reached = cellsEntered(graph, reachable);
            return causeOf(map, m_report.reached, stop);
        }
        m_report.traps = trapsOf(graph, reachable, stop);
        m_report.reached = cellsEntered(graph, reachableThroughExit(graph, reachable, stop));
        return std::nullopt;
    }

    void warnOf(ProblemCode code, const CellSet& cells)
    {
        if (const std::int64_t count = cells.count(); count > 0) {
            list({.code = code, .cells = cells.first(Problem::MaxCells), .cellCount = count});
        }
    }

    const Draft& m_draft;
    Report m_report;
};

std::int64_t stateCountOf(const Draft& draft)
{
    return draft.extent().cellCount()
           << std::min<std::int64_t>(itemCountOf(draft), std::bit_width(std::uint64_t{MaxStates}));
}

Report validate(const Draft& draft, const std::stop_token& stop)
{
    return Validator(draft).run(stop);
}

} // namespace mazewright

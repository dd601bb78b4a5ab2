#include "core/analysis/proof/validation.h"

#include "core/analysis/plain/plain_map.h"
#include "core/analysis/plain/regions.h"
#include "core/analysis/proof/cause.h"
#include "core/analysis/proof/prover.h"
#include "core/analysis/states/state_space.h"
#include "core/map/route.h"
#include "core/rules/rulebook.h"

#include <bit>
#include <map>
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

/// How often each ASCII symbol stands in those rows of a level that have pieces.
using SymbolCounts = std::array<std::int64_t, 128>;

SymbolCounts countSymbols(const Draft& draft)
{
    SymbolCounts counts{};
    for (const Row& row : draft.rows()) {
        if (draft.isLevel() && !row.isPlain()) {
            for (const char byte : row.bytes()) {
                ++counts[byte];
            }
        }
    }
    return counts;
}

/// The key letters and the gems.
std::int64_t itemCountOf(const SymbolCounts& counts)
{
    const auto isKeyInUse = [&](const Tile& tile) {
        return tile.kind == TileKind::Key && counts[tile.symbol] > 0;
    };
    return counts[tileOf(TileKind::Gem).symbol] + std::ranges::count_if(Tiles, isKeyInUse);
}

bool hasGoodValue(const LevelHeader::Field& field, const LevelHeader& header)
{
    if (field.name == "rules") {
        return rulebookOf(&header).has_value();
    }
    if (field.name == "sight") {
        return header.sight().has_value();
    }
    if (field.name == "movement") {
        return bool(parseMovement(field.value));
    }
    if (field.name == "solution") {
        return parseAnyRoute(field.value) || parseRoute(field.value, header.movement().actions());
    }
    return true;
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
        if (const std::optional<TileMap> map = checkAllButReach()) {
            checkReachable(*map, stop);
        }
        return std::move(m_report);
    }

    /// Gives the map, unless a check fails or it has too many states to be made.
    std::optional<TileMap> checkAllButReach()
    {
        if (m_draft.extent().cellCount() == 0) {
            m_report.problems.push_back({.code = ProblemCode::Empty});
            conclude(Check::Shape, false);
            return std::nullopt;
        }
        m_report.size = {m_draft.extent().rows, commonWidthOf(m_draft)};
        checkFields();
        checkShape();
        checkSymbols();
        m_report.start =
            checkMarker(Check::OneStart, symbols::Start, ProblemCode::NoStart, ProblemCode::ManyStarts);
        m_report.exit =
            checkMarker(Check::OneExit, symbols::Exit, ProblemCode::NoExit, ProblemCode::ManyExits);
        if (!m_report.problems.empty()) {
            return std::nullopt;
        }
        const bool hasPieces = m_draft.hasPieces();
        const Movement movement = m_draft.movement();
        if ((hasPieces || !movement.isWalking()) && stateCountOf(m_draft) > MaxStates) {
            refuseAsTooComplex(excessItems());
            return std::nullopt;
        }
        return TileMap(tilesOf(m_draft), *m_report.start, *m_report.exit, hasPieces).withMovement(movement);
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
        if (!header) {
            return;
        }
        for (const LevelHeader::Field& field : header->fields) {
            if (field.isKnown() && !hasGoodValue(field, *header)) {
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

    void checkReachable(const TileMap& uncounted, const std::stop_token& stop)
    {
        const std::optional<Survey> survey = surveyOf(uncounted, stop);
        if (!survey) {
            refuseAsTooComplex(0);
            return;
        }

        const TileMap map = uncounted.withStateCount(survey->stateCount);
        m_report.tiles = map;
        m_report.reached = survey->entered;
        m_report.traps = survey->traps;
        conclude(Check::Reachable, survey->isWinnable);
        if (!survey->isWinnable) {
            const Cause cause = isPlainMap(map) ? Cause() : causeOf(map, survey->entered, stop);
            list({.code = ProblemCode::UnreachableExit,
                  .cells = {map.exit()},
                  .cellCount = 1,
                  .cause = cause});
            return;
        }

        m_report.maze = Maze(map, m_draft.header());
        // Under another movement nearly every level has traps, and they are its point.
        if (map.movement().isWalking()) {
            warnOf(ProblemCode::Trap, m_report.traps.cells);
        }
        if (!m_report.reached.isCopyOf(map.openCells())) {
            m_report.stranded = map.openCells().without(m_report.reached);
            if (map.has(TileKind::Pit)) {
                m_report.stranded = m_report.stranded.without(pitsOf(map));
            }
            warnOf(ProblemCode::UnreachableFloor, m_report.stranded);
        }
    }

    /// How many key letters and gems have to go. Zero if the map is too large even without any.
    int excessItems() const
    {
        const std::int64_t room = MaxStates / m_report.size.cellCount() / m_draft.movement().headingCount();
        const auto allowed = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(room))) - 1;
        return room > 0 ? static_cast<int>(itemCountOf(countSymbols(m_draft))) - allowed : 0;
    }

    void refuseAsTooComplex(int excess)
    {
        list({.code = ProblemCode::TooComplex,
              .excess = excess,
              .headings = m_draft.movement().headingCount()});
        conclude(Check::Reachable, false);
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
    const std::int64_t items = itemCountOf(countSymbols(draft));
    return draft.extent().cellCount() * draft.movement().headingCount()
           << std::min<std::int64_t>(items, std::bit_width(std::uint64_t{MaxStates}));
}

bool needsLongExploring(const Draft& draft)
{
    constexpr int StatesInAFrame = 1 << 14;
    // A fixed board numbers its states without hashing them.
    constexpr int FixedStatesInAFrame = 40'000;
    const SymbolCounts counts = countSymbols(draft);
    const auto changesBoard = [&](const Tile& tile) {
        return counts[tile.symbol] > 0 && !keepsBoardFixed(tile.kind);
    };
    if (std::ranges::none_of(Tiles, changesBoard)) {
        return !draft.movement().isWalking() && stateCountOf(draft) > FixedStatesInAFrame;
    }
    const std::optional<TileMap> map = Validator(draft).checkAllButReach();
    return map && !StateSpace::exploreUpTo(StatesInAFrame, *map, Reach::AfterFalls);
}

Report validate(const Draft& draft, const std::stop_token& stop)
{
    return Validator(draft).run(stop);
}

} // namespace mazewright

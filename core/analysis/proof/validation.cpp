#include "core/analysis/proof/validation.h"

#include "core/analysis/plain/plain_map.h"
#include "core/analysis/plain/regions.h"
#include "core/analysis/proof/cause.h"
#include "core/analysis/proof/prover.h"
#include "core/analysis/routes/solution.h"
#include "core/analysis/states/joined_cells.h"
#include "core/rules/rulebook.h"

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

bool hasGoodValue(const LevelHeader::Field& field, const Draft& draft)
{
    const LevelHeader& header = *draft.header();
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
        return header.solution(draft.actions()).has_value();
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

/// How many states a board that changes may take.
struct ProofEffort {
    int ofProof = ProofLimit;
    /// For the trials that find a cause. With none, neither a cause nor a shortcut is looked for on any map.
    int ofCause = ProofLimit / 2;
};

class Validator {
public:
    explicit Validator(const Draft& draft, ProofEffort effort = {}) : m_draft(draft), m_effort(effort) {}

    Report run(const std::stop_token& stop)
    {
        if (const std::optional<TileMap> map = checkAllButReach()) {
            if (map->isFixedBoard()) {
                checkFixedBoard(*map, stop);
            } else {
                checkChangingBoard(*map, stop);
            }
        }
        if (m_report.maze && m_effort.ofCause > 0) {
            checkSolution(*m_report.maze, stop);
        }
        return std::move(m_report);
    }

    /// Whether more effort might have given another report.
    bool hasRunOut() const { return m_hasRunOut; }

private:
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
        if (const auto problem = hasPieces || !movement.isWalking() ? problemOfSize(m_draft) : std::nullopt) {
            refuse(*problem);
            return std::nullopt;
        }
        return TileMap(tilesOf(m_draft), *m_report.start, *m_report.exit, hasPieces).withMovement(movement);
    }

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
            if (field.isKnown() && !hasGoodValue(field, m_draft)) {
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
        const bool hasFewChasers = checkChasers();
        conclude(Check::Symbols, problemOf.empty() && portals.empty() && hasFewChasers);
    }

    bool checkChasers()
    {
        Problem problem{.code = ProblemCode::ManyChasers};
        if (m_draft.isLevel()) {
            m_draft.forEach(tileOf(TileKind::Chaser).symbol, Area::of(m_draft.extent()),
                            [&](Cell cell) { problem.addCell(cell); });
        }
        if (problem.cellCount > 1) {
            list(problem, LaterChecks - 1);
        }
        return problem.cellCount <= 1;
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

    void checkFixedBoard(const TileMap& map, const std::stop_token& stop)
    {
        const Survey survey = surveyOf(map, stop);
        m_report.tiles = map;
        m_report.reached = survey.entered;
        m_report.traps = survey.traps;
        if (!survey.isWinnable) {
            refuseAsUnwinnable(isPlainMap(map) || m_effort.ofCause == 0 ? Cause()
                                                                        : causeOf(map, survey.entered, stop));
            return;
        }
        accept(Maze(map, m_draft.header()));
        // Under another movement nearly every level has traps, and they are its point.
        if (map.movement().isWalking()) {
            warnOf(ProblemCode::Trap, m_report.traps.cells);
        }
        if (!m_report.reached.isCopyOf(map.openCells())) {
            warnOfStranded(map.openCells().without(m_report.reached));
        }
    }

    void checkChangingBoard(const TileMap& uncounted, const std::stop_token& stop)
    {
        const Proof proof = searchForWin(uncounted, {uncounted.start()}, {m_effort.ofProof}, stop);
        if (proof.outcome == Proof::Outcome::TooComplex) {
            m_hasRunOut = uncounted.layout().fits();
            refuse(problemOfComplexity(uncounted));
            return;
        }
        const TileMap map = uncounted.withStateCount(proof.states);
        m_report.tiles = map;
        m_report.reached = cellsJoinedTo(map.start(), map, map.movement().steps());
        if (!proof.isWon()) {
            Trials trials(m_effort.ofCause, ProofLimit / 8, stop);
            refuseAsUnwinnable(m_effort.ofCause == 0 ? Cause()
                                                     : causeOnChangingBoard(map, m_report.reached, trials));
            m_hasRunOut = trials.isSpent();
            return;
        }
        accept(Maze(map, m_draft.header(), std::make_shared<const Solution>(proof.solution)));
        m_report.nearerStates = proof.nearerStates;
        CellSet stranded = map.openCells().without(m_report.reached);
        for (const Cell chaser :
             map.cellsWhere([](const Tile& tile) { return tile.kind == TileKind::Chaser; })) {
            stranded = stranded.without(cellsJoinedTo(chaser, map, Walking));
        }
        warnOfStranded(stranded);
    }

    void checkSolution(const Maze& maze, const std::stop_token& stop)
    {
        const std::optional<Route> intended =
            maze.header() ? maze.header()->solution(maze.actions()) : std::nullopt;
        if (!intended || intended->empty()) {
            return;
        }
        if (const std::optional<SolutionFault> fault = faultOfSolution(maze, *intended)) {
            list({.code = ProblemCode::SolutionFails,
                  .cells = {fault->move.after.cell},
                  .cellCount = 1,
                  .fault = *fault});
        } else if (const std::optional<Shortcut> shortcut =
                       shortcutOf(maze, *intended, bestRoute(maze, stop))) {
            list({.code = ProblemCode::Shortcut,
                  .cells = {shortcut->parting},
                  .cellCount = 1,
                  .shortcut = *shortcut});
        }
    }

    void accept(Maze maze)
    {
        conclude(Check::Reachable, true);
        m_report.maze = std::move(maze);
    }

    void refuseAsUnwinnable(Cause cause)
    {
        refuse({.code = ProblemCode::UnreachableExit,
                .cells = {*m_report.exit},
                .cellCount = 1,
                .cause = std::move(cause)});
    }

    void refuse(Problem problem)
    {
        list(std::move(problem));
        conclude(Check::Reachable, false);
    }

    void warnOfStranded(const CellSet& cells)
    {
        m_report.stranded = m_report.maze->has(TileKind::Pit) ? cells.without(pitsOf(*m_report.maze)) : cells;
        warnOf(ProblemCode::UnreachableFloor, m_report.stranded);
    }

    void warnOf(ProblemCode code, const CellSet& cells)
    {
        if (const std::int64_t count = cells.count(); count > 0) {
            list({.code = code, .cells = cells.first(Problem::MaxCells), .cellCount = count});
        }
    }

    const Draft& m_draft;
    ProofEffort m_effort;
    Report m_report;
    bool m_hasRunOut = false;
};

std::optional<Report> validateWithinAFrame(const Draft& draft)
{

    if (!draft.changesBoard() && !draft.movement().isWalking() && stateCountOf(draft) > StatesInAFrame) {
        return std::nullopt;
    }
    Validator validator(draft, {StatesInAFrame, StatesInAFrame / 2});
    Report report = validator.run({});
    return validator.hasRunOut() ? std::nullopt : std::optional(std::move(report));
}

Report validateBriefly(const Draft& draft, int states, const std::stop_token& stop)
{
    return Validator(draft, {std::min(states, ProofLimit), 0}).run(stop);
}

Report validate(const Draft& draft, const std::stop_token& stop)
{
    return Validator(draft).run(stop);
}

} // namespace mazewright

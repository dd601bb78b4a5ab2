#include "core/edit/fixes.h"

#include "core/analysis/plain/cell_search.h"
#include "core/analysis/plain/regions.h"
#include "core/analysis/proof/problem.h"
#include "core/analysis/proof/repair_choices.h"
#include "core/edit/edits.h"
#include "core/edit/reshape.h"
#include "core/map/draft.h"
#include "core/map/route.h"

#include <optional>
#include <vector>

namespace mazewright {
namespace {

using Kind = Fix::Kind;

// More would bury the problems below. Any marker can be kept by placing it again.
constexpr std::size_t MaxMarkersOffered = 8;

/// What fixes a row that a slip of the keyboard has made ragged, and keeps the rest of it in its place.
std::vector<Fix> typingFixes(const Draft& draft, int row, int commonWidth)
{
    Fix deletion{Kind::DeleteCells};
    for (Cell cell{row, 0}; cell.col < draft.row(row).width(); ++cell.col) {
        if (draft.isStray(*draft.at(cell))) {
            deletion.cells.push_back(cell);
        }
    }
    if (!deletion.cells.empty() && draft.row(row).width() - std::ssize(deletion.cells) == commonWidth) {
        return {deletion};
    }
    for (const int upper : {row - 1, row}) {
        if (upper >= 0 && upper + 1 < draft.extent().rows) {
            const int first = draft.row(upper).width();
            if (first > 0 && first < commonWidth && first + draft.row(upper + 1).width() == commonWidth) {
                return {{Kind::JoinRows, symbols::Floor, {{upper, 0}}}};
            }
        }
    }
    return {};
}

std::vector<Fix> followedBy(std::vector<Fix> fixes, const std::vector<Fix>& others)
{
    fixes.insert(fixes.end(), others.begin(), others.end());
    return fixes;
}

std::vector<Fix> repairFixes(const std::vector<Repair>& repairs)
{
    std::vector<Fix> fixes;
    for (const Repair& repair : repairs) {
        fixes.push_back({.kind = Kind::OpenWalls, .cells = repair.walls, .moves = repair.moves});
    }
    return fixes;
}

std::vector<Fix> rowFixes(const Problem& problem)
{
    if (problem.width > problem.commonWidth) {
        return {{Kind::TrimRow, symbols::Floor, problem.cells}};
    }
    std::vector<Fix> fixes{{Kind::PadRow, symbols::Wall, problem.cells},
                           {Kind::PadRow, symbols::Floor, problem.cells}};
    if (problem.width == 0) {
        fixes.insert(fixes.begin(), {Kind::DeleteRow, symbols::Floor, problem.cells});
    }
    return fixes;
}

std::vector<Fix> strayFixes(const Problem& problem)
{
    std::vector<Fix> fixes{{Kind::ReplaceStray, symbols::Wall, {problem.cells.front()}},
                           {Kind::ReplaceStray, symbols::Floor, {problem.cells.front()}}};
    if (isPiece(problem.symbol)) {
        fixes.push_back({Kind::MakeLevel});
    }
    return fixes;
}

std::vector<Fix> markerChoices(const Problem& problem, Symbol marker)
{
    std::vector<Fix> fixes;
    for (std::size_t index = 0; index < std::min(problem.cells.size(), MaxMarkersOffered); ++index) {
        fixes.push_back({Kind::KeepMarker, marker, {problem.cells[index]}});
    }
    return fixes;
}

/// The floor cell that is furthest from the other marker and joined to it. Failing that, the first floor for
/// a start and the last for an exit, and failing that any cell but the other marker.
std::optional<Cell> placeFor(const Draft& draft, Symbol marker, std::optional<Cell> other)
{
    std::optional<Cell> place = other ? furthestFloorFrom(draft, *other) : std::nullopt;
    for (const Symbol symbol : {symbols::Floor, symbols::Wall}) {
        if (!place) {
            draft.forEach(symbol, Area::of(draft.extent()), [&](Cell cell) {
                if (!place || marker == symbols::Exit) {
                    place = cell;
                }
            });
        }
    }
    return place;
}

Draft withMarkerPlaced(const Draft& draft, const Report& report, Symbol marker)
{
    if (const auto place = placeFor(draft, marker, marker == symbols::Start ? report.exit : report.start)) {
        return withSymbol(draft, *place, marker);
    }
    // There is no cell to spare, so the map grows by one.
    const Size extent = draft.extent();
    const Size grown{extent.rows, std::min(extent.cols + 1, MaxSide)};
    return withSymbol(cropped(draft, Area::of(grown)), {0, grown.cols - 1}, marker);
}

} // namespace

std::optional<Cell> furthestFloorFrom(const Draft& draft, Cell origin)
{
    std::optional<Cell> furthest;
    for (CellSearch search(openCellsOf(draft), origin); !search.isFinished();) {
        if (const Cell cell = search.step(); draft.at(cell) == symbols::Floor) {
            furthest = cell;
        }
    }
    return furthest;
}

bool fitsInAField(const Route& route)
{
    return route.size() <= LevelHeader::MaxValueLength &&
           toLetters(route).size() <= LevelHeader::MaxValueLength;
}

std::optional<Route> routeWorthKeeping(const Maze& maze, const TurnLog& turns)
{
    if (turns.empty() || turns.stateAfter(0) != State{maze.start()} ||
        std::cmp_greater(turns.back().moves, LevelHeader::MaxValueLength)) {
        return std::nullopt;
    }
    Route route;
    for (const Turn& turn : turns.turns(0, turns.size())) {
        if (turn.moved()) {
            route.push_back(turn.action);
        }
    }
    const bool isKept = maze.isLevel() && maze.header()->solution(maze.actions()) == route;
    return !isKept && fitsInAField(route) && !faultOfSolution(maze, route) ? std::optional(route)
                                                                           : std::nullopt;
}

std::vector<Fix> fixesFor(const Draft& draft, const Report& report, const Problem& problem,
                          const std::vector<Repair>& repairs)
{
    switch (problem.code) {
    case ProblemCode::Empty:
        return {{Kind::NewRoom}};
    case ProblemCode::RaggedRow:
        return followedBy(typingFixes(draft, problem.cells.front().row, report.size.cols), rowFixes(problem));
    case ProblemCode::UnknownSymbol:
        return followedBy(draft.row(problem.cells.front().row).width() > report.size.cols
                              ? typingFixes(draft, problem.cells.front().row, report.size.cols)
                              : std::vector<Fix>(),
                          strayFixes(problem));
    case ProblemCode::UnpairedPortal:
        return {{Kind::ReplaceStray, symbols::Floor, {problem.cells.front()}}};
    case ProblemCode::BadField:
        return {{.kind = Kind::RemoveField, .field = problem.field.name}};
    case ProblemCode::ManyChasers:
        return markerChoices(problem, tileOf(TileKind::Chaser).symbol);
    case ProblemCode::SolutionFails:
        return {{.kind = Kind::RemoveField, .field = "solution"}};
    case ProblemCode::Shortcut:
        return fitsInAField(problem.shortcut.route)
                   ? std::vector<Fix>{{.kind = Kind::AdoptShortcut, .route = problem.shortcut.route}}
                   : std::vector<Fix>();
    case ProblemCode::CutShort:
    case ProblemCode::TooComplex:
    case ProblemCode::Trap:
        break;
    case ProblemCode::NoStart:
    case ProblemCode::BlockedStart:
        return {{Kind::PlaceMarker, symbols::Start}};
    case ProblemCode::ManyStarts:
        return markerChoices(problem, symbols::Start);
    case ProblemCode::NoExit:
    case ProblemCode::BlockedExit:
        return {{Kind::PlaceMarker, symbols::Exit}};
    case ProblemCode::ManyExits:
        return markerChoices(problem, symbols::Exit);
    case ProblemCode::UnreachableExit:
        return repairFixes(repairs);
    case ProblemCode::UnreachableFloor:
        if (draft.movement().mindsCorners()) {
            break; // A cell that no game enters may still be a corner that must stay open.
        }
        return {{Kind::WallUpFloor, symbols::Wall}};
    }
    return {};
}

Draft withFix(const Draft& draft, const Report& report, const Fix& fix)
{
    const Cell cell = fix.cells.empty() ? Cell{} : fix.cells.front();
    switch (fix.kind) {
    case Kind::NewRoom:
        return draft.withRows(newRoom(UsualRoomSize, true).rows());
    case Kind::PadRow:
    case Kind::TrimRow:
        return draft.rewritten(cell.row, cell.row + 1,
                               [&](int, auto& cells) { cells.resize(report.size.cols, fix.symbol); });
    case Kind::DeleteRow:
        return withoutRows(draft, cell.row, cell.row + 1);
    case Kind::DeleteCells:
        return draft.rewritten(cell.row, cell.row + 1, [&](int, auto& cells) {
            for (auto each = fix.cells.rbegin(); each != fix.cells.rend(); ++each) {
                cells.erase(each->col, 1);
            }
        });
    case Kind::JoinRows: {
        std::vector<Row> rows = draft.rows();
        rows[cell.row] = Row(rows[cell.row].symbols() + rows[cell.row + 1].symbols());
        return withoutRows(draft.withRows(std::move(rows)), cell.row + 1, cell.row + 2);
    }
    case Kind::ReplaceStray:
        return replaced(draft, *draft.at(cell), fix.symbol);
    case Kind::KeepMarker:
        return withSymbol(draft, cell, fix.symbol);
    case Kind::PlaceMarker:
        return withMarkerPlaced(draft, report, fix.symbol);
    case Kind::OpenWalls:
        return painted(draft, fix.cells, fix.symbol);
    case Kind::WallUpFloor:
        return paintedRegion(draft, report.stranded, fix.symbol);
    case Kind::MakeLevel:
        return draft.asLevel();
    case Kind::RemoveField:
        return draft.withField(fix.field, {});
    case Kind::AdoptShortcut:
    case Kind::AdoptBestRoute:
    case Kind::KeepRoute:
        return draft.withField("solution", toLetters(fix.route));
    }
    return draft;
}

} // namespace mazewright

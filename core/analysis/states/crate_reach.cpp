#include "core/analysis/states/crate_reach.h"

#include <algorithm>

namespace mazewright {

CrateReach::CrateReach(const TileMap& map)
    : m_map(map),
      m_grid(map.openCells().grid()),
      m_hasPads(!map.layout().pads.empty()),
      m_spareCrates(map.layout().crateCount - static_cast<int>(map.layout().pads.size()))
{
    if (m_hasPads) {
        m_live = flood(map.layout().pads, Way::Backwards);
    }
}

/// A crate gets over a pit only once another has filled it.
bool CrateReach::mayHoldCrate(Cell cell) const
{
    const Tile& tile = m_map.tileAt(cell);
    const bool isHole = tile.kind == TileKind::Pit || tile.kind == TileKind::CrackedFloor;
    return mayTakeCrate(tile) && (!isHole || m_spareCrates > 0);
}

bool CrateReach::mayPush(Cell crate, Action step) const
{
    const Cell pusher = m_map.movement().landingOf(crate, opposite(step), m_map.size());
    const TileKind ground = m_map.tileAt(pusher).kind;
    return m_map.movement().steps().contains(step) && ground != TileKind::Wall &&
           (ground != TileKind::Pit || m_spareCrates > 0);
}

/// On ice a crate stops only before something, which may be another crate, the chaser, or a player who has
/// come round the edge.
bool CrateReach::mayStop(Cell cell, Action step) const
{
    const bool hasOtherMovers = m_map.layout().crateCount > 1 || m_map.layout().hasChaser ||
                                m_map.movement().has(MovementOption::Wrap);
    return m_map.tileAt(cell).kind != TileKind::Ice || hasOtherMovers || !mayHoldCrate(targetOf(cell, step));
}

/// The cells that pushes lead to from those given or, backwards, the cells from which pushes lead to them.
CellSet::Bytes CrateReach::flood(std::vector<Cell> waiting, Way way) const
{
    CellSet::Bytes found(m_grid.length());
    for (const Cell cell : waiting) {
        found[m_grid.indexOf(cell)] = 1;
    }
    // A bit for each step with which a cell has been passed, so that no stretch of ice is followed twice.
    CellSet::Bytes passed(m_grid.length());
    const bool isForwards = way == Way::Forwards;
    while (!waiting.empty()) {
        const Cell origin = waiting.back();
        waiting.pop_back();
        for (const Action step : Walking) {
            const Action along = isForwards ? step : opposite(step);
            const int bit = 1 << Walking.numberOf(step);
            bool goesOn = isForwards ? mayPush(origin, step) : mayStop(origin, step);
            for (Cell cell = targetOf(origin, along); goesOn && mayHoldCrate(cell);
                 cell = targetOf(cell, along)) {
                const PaddedGrid::Index index = m_grid.indexOf(cell);
                if (found[index] == 0 && (isForwards ? mayStop(cell, step) : mayPush(cell, step))) {
                    found[index] = 1;
                    waiting.push_back(cell);
                }
                goesOn = m_map.tileAt(cell).kind == TileKind::Ice && (passed[index] & bit) == 0;
                passed[index] |= bit;
            }
        }
    }
    return found;
}

/// Crates are frozen if each can be pushed only into one of the others, from one of the others, or to where
/// it is lost. None of them can then be the first to move. There may be no spare crate.
CrateReach::Freezing CrateReach::freezingOf(const BoardNow& board, const Assumed& crate) const
{
    // A larger knot is left to the search, as the work grows quickly with its size.
    constexpr int MaxDepth = 4;
    bool isOffAPad = !m_map.tileAt(crate.cell).hasPad();
    const auto holdsFrozenCrate = [&](Cell cell) {
        if (!board.hasCrate(cell)) {
            return false;
        }
        for (const Assumed* assumed = &crate; assumed; assumed = assumed->earlier) {
            if (assumed->cell == cell) {
                return true;
            }
        }
        const Freezing other =
            crate.depth < MaxDepth ? freezingOf(board, {cell, &crate, crate.depth + 1}) : Freezing::CanMove;
        isOffAPad = isOffAPad || other == Freezing::OffAPad;
        return other != Freezing::CanMove;
    };
    for (const Action step : Walking) {
        const Cell next = targetOf(crate.cell, step);
        const bool leadsOn = isLive(next) || m_map.tileAt(next).kind == TileKind::Ice;
        if (leadsOn && mayPush(crate.cell, step) && !holdsFrozenCrate(next) &&
            !holdsFrozenCrate(m_map.movement().landingOf(crate.cell, opposite(step), m_map.size()))) {
            return Freezing::CanMove;
        }
    }
    return isOffAPad ? Freezing::OffAPad : Freezing::OnPads;
}

bool CrateReach::isHopelessPush(const Move& move) const
{
    const BoardNow board(m_map, move.after);
    const bool isCrateLost = move.events.filledPit() || !isLive(move.crateEnd());
    if (m_spareCrates <= 0) {
        return isCrateLost || freezingOf(board, {move.crateEnd()}) == Freezing::OffAPad;
    }
    const auto isStillLive = [this](Cell crate) { return isLive(crate); };
    return isCrateLost && isLive(move.target) &&
           std::ranges::count_if(board.crates(), isStillLive) < std::ssize(m_map.layout().pads);
}

bool CrateReach::isHopeless(const State& state) const
{
    if (!m_hasPads) {
        return false;
    }
    const std::size_t useful = BoardNow(m_map, state).crates().size() - lostCrates(state).size();
    return useful < m_map.layout().pads.size() || !padsOutOfReach(state).empty();
}

std::vector<Cell> CrateReach::lostCrates(const State& state) const
{
    assert(m_hasPads);
    const BoardNow board(m_map, state);
    std::vector<Cell> crates = board.crates();
    std::erase_if(crates, [&](Cell crate) {
        const bool isFrozen = m_spareCrates <= 0 && !m_map.tileAt(crate).hasPad() &&
                              freezingOf(board, {crate}) != Freezing::CanMove;
        return isLive(crate) && !isFrozen;
    });
    return crates;
}

std::vector<Cell> CrateReach::padsOutOfReach(const State& state) const
{
    const CellSet::Bytes reached = flood(BoardNow(m_map, state).crates(), Way::Forwards);
    std::vector<Cell> pads = m_map.layout().pads;
    std::erase_if(pads, [&](Cell pad) { return reached[m_grid.indexOf(pad)] != 0; });
    return pads;
}

CellSet CrateReach::deadCells() const
{
    assert(m_hasPads);
    std::vector<Cell> cells = m_map.cellsWhere(mayTakeCrate);
    std::erase_if(cells,
                  [this](Cell cell) { return isLive(cell) || m_map.tileAt(cell).kind == TileKind::Pit; });
    return CellSet::of(m_map.size(), cells);
}

} // namespace mazewright

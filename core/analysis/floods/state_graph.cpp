#include "core/analysis/floods/state_graph.h"

#include "core/analysis/floods/fixed_board.h"
#include "core/base/cancellation.h"

#include <algorithm>

namespace mazewright {

namespace {

/// Whether a move towards this tile goes by nothing but the tile that it leaves and this one, and passes no
/// other cell. `transition` is then asked about each such pair only once.
bool isSimple(const Tile& target)
{
    using enum TileKind;
    return target.kind == Wall || target.kind == Floor || target.kind == OneWay || target.kind == Mud ||
           target.kind == Pit;
}

} // namespace

StateGraph::StateGraph(const TileMap& map, const std::stop_token& stop)
    : m_map(map), m_steps{-1, -m_map.size().cols, 1, m_map.size().cols}, m_edges(m_map.size().cellCount())
{
    assert(suitsFloods(map));
    const PaddedGrid& grid = m_map.openCells().grid();
    const std::array offsets = grid.steps();
    std::vector<Pairing> pairings(Tiles.size() * Tiles.size() * AllDirections.size(), Pairing::Unknown);
    for (int row = 0; row < m_map.size().rows; ++row) {
        throwIfCancelled(stop);
        const std::uint8_t* tile = &m_map.openCells().bytes()[grid.indexOf({row, 0})];
        Index index = indexOf({row, 0});
        for (int col = 0; col < m_map.size().cols; ++col, ++tile, ++index) {
            for (std::size_t way = 0; way < AllDirections.size(); ++way) {
                Pairing& known =
                    pairings[(*tile * Tiles.size() + tile[offsets[way]]) * AllDirections.size() + way];
                if (known > Pairing::Steps) {
                    known = addEdge({row, col}, AllDirections[way]);
                }
                const std::uint16_t steps = known == Pairing::Steps ? 1 : 0;
                m_edges[index][way].length |= steps;
                m_edges[index + steps * m_steps[way]][way].isSteppedTo |= steps;
            }
        }
    }
}

StateGraph::Pairing StateGraph::addEdge(Cell cell, Direction direction)
{
    if (!m_map.isOpen(cell) || endingAt(m_map, {cell}) == Ending::Loss) {
        return Pairing::Refused;
    }
    const Move move = transition(m_map, {cell}, actionFor(direction));
    if (isSimple(m_map.tileAt(move.target))) {
        return move.moved() ? Pairing::Steps : Pairing::Refused;
    }
    Edge& added = m_edges[indexOf(cell)][numberOf(direction)];
    if (move.keyTried != 0 || move.gained != 0 || move.jumped() || move.length > LongestEdge) {
        added.isSpecial = 1;
    } else {
        added.length = move.length & LongestEdge;
    }
    noteLine(move);
    if (move.keyTried != 0) {
        noteLine(transition(m_map, {cell, move.keyTried}, actionFor(direction)));
    }
    return Pairing::Varies;
}

inline void StateGraph::noteLine(const Move& move)
{
    if (!move.moved()) {
        return;
    }
    const int way = numberOf(directionOf(move.action));
    const Index end = indexOf(move.met);
    m_edges[end][way].endsLine = 1;
    // Slides share their ends, so the rest of the line has been marked once a marked cell is met. The last
    // cell before the end is marked apart, as a door may have made an earlier slide stop on it.
    if (move.length > 1) {
        for (Index cell = indexOf(move.target); cell != end && !m_edges[cell][way].isPassed;
             cell += m_steps[way]) {
            m_edges[cell][way].isPassed = 1;
        }
        m_edges[end - m_steps[way]][way].isPassed = 1;
    }
    if (move.jumped() && !m_edges[indexOf(move.after.cell)][0].isJumpedTo) {
        m_edges[indexOf(move.after.cell)][0].isJumpedTo = 1;
        m_jumps.emplace_back(indexOf(move.after.cell), end);
    }
}

StateGraph::Outcomes StateGraph::outcomesOf(Index from, Direction direction) const
{
    const Move locked = transition(m_map, {cellAt(from)}, actionFor(direction));
    Outcomes outcomes{
        Arc{from, indexOf(locked.after.cell), direction, locked.length, 0, locked.keyTried, locked.gained},
        Arc{from, from, direction, 0}};
    if (locked.keyTried != 0) {
        const Move open = transition(m_map, {locked.from, locked.keyTried}, actionFor(direction));
        outcomes[1] = {from,       indexOf(open.after.cell), direction, open.length, locked.keyTried, 0,
                       open.gained};
    }
    return outcomes;
}

StateGraph::Index StateGraph::entranceOf(Index jumpedTo) const
{
    return std::ranges::find(m_jumps, jumpedTo, &std::pair<Index, Index>::first)->second;
}

} // namespace mazewright

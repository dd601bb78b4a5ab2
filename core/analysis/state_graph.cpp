#include "core/analysis/state_graph.h"

#include <algorithm>

namespace mazewright {

StateGraph::StateGraph(const TileMap& map, const std::stop_token& stop)
    : m_map(map), m_steps{-1, -m_map.size().cols, 1, m_map.size().cols}, m_edges(m_map.size().cellCount())
{
    for (int row = 0; row < m_map.size().rows && !stop.stop_requested(); ++row) {
        for (Cell cell{row, 0}; cell.col < m_map.size().cols; ++cell.col) {
            if (m_map.isOpen(cell) && endingAt(m_map, {cell}) != Ending::Fall) {
                for (const Direction action : AllDirections) {
                    addEdge(cell, action);
                }
            }
        }
    }
}

inline void StateGraph::addEdge(Cell cell, Direction action)
{
    const Move move = transition(m_map, {cell}, action);
    Edge& added = m_edges[indexOf(cell)][numberOf(action)];
    if (move.keyTried != 0 || move.gained != 0 || move.jumped() || move.length > LongestEdge) {
        added.isSpecial = 1;
    } else {
        added.length = move.length & LongestEdge;
    }
    noteLine(move);
    if (move.keyTried != 0) {
        noteLine(transition(m_map, {cell, move.keyTried}, action));
    }
}

inline void StateGraph::noteLine(const Move& move)
{
    if (!move.moved()) {
        return;
    }
    const int way = numberOf(move.action);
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
    if (move.jumped() && !m_edges[indexOf(move.position)][0].isJumpedTo) {
        m_edges[indexOf(move.position)][0].isJumpedTo = 1;
        m_jumps.emplace_back(indexOf(move.position), end);
    }
}

StateGraph::Outcomes StateGraph::outcomesOf(Index from, Direction action) const
{
    const Move locked = transition(m_map, {cellAt(from)}, action);
    Outcomes outcomes{
        Arc{from, indexOf(locked.position), action, locked.length, 0, locked.keyTried, locked.gained},
        Arc{.length = 0}};
    if (locked.keyTried != 0) {
        const Move open = transition(m_map, {locked.from, locked.keyTried}, action);
        outcomes[1] = {from, indexOf(open.position), action, open.length, locked.keyTried, 0, open.gained};
    }
    return outcomes;
}

StateGraph::Index StateGraph::entranceOf(Index jumpedTo) const
{
    return std::ranges::find(m_jumps, jumpedTo, &std::pair<Index, Index>::first)->second;
}

} // namespace mazewright

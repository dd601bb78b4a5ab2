#pragma once

#include "core/map/transition.h"

#include <stop_token>
#include <vector>

namespace mazewright {

/// Every move of a map, forwards and backwards, for whatever plans. It asks `transition` once for each cell
/// and action, and keeps two bytes of the answer. Only the few moves that meet a door, a key, a gem or a
/// portal are asked about again, so its size follows the cells rather than the states.
class StateGraph {
public:
    /// A cell's place in reading order.
    using Index = std::int32_t;

    /// A move, from every state on its first cell that holds all of `needs` and none of `lacks`.
    struct Arc {
        Index from = 0;
        Index to = 0;
        Direction action = Direction::Left;
        /// The cells passed in a straight line.
        int length = 1;
        Held needs = 0;
        Held lacks = 0;
        Held gains = 0;

        bool isOpenTo(Held held) const { return (held & (needs | lacks)) == needs; }
    };

    /// If it is stopped, moves are missing.
    explicit StateGraph(const TileMap& map, const std::stop_token& stop = {});

    const TileMap& map() const { return m_map; }
    Index cellCount() const { return static_cast<Index>(m_edges.size()); }
    Index indexOf(Cell cell) const { return m_map.numberOf({cell}); }
    Cell cellAt(Index index) const { return {index / m_map.size().cols, index % m_map.size().cols}; }
    Index stepOf(Direction action) const { return m_steps[numberOf(action)]; }

    /// Calls `visit(Arc)` for the moves from a cell, in the order of their actions. There are none out of a
    /// pit. There are some out of the exit, as only a state says whether it is won.
    template <typename Visitor>
    void forEachArcFrom(Index from, Visitor visit) const
    {
        for (const Direction action : AllDirections) {
            forEachArc(from, action, visit);
        }
    }

    /// Calls `visit(Arc)` for the moves that end on a cell.
    template <typename Visitor>
    void forEachArcInto(Index to, Visitor visit) const
    {
        const Index entrance = m_edges[to][0].isJumpedTo ? entranceOf(to) : to;
        for (const Direction action : AllDirections) {
            // Moves are straight, so they are found by going back along the line that they came by.
            bool goesOn = edge(entrance, action).endsLine;
            for (Index from = entrance - stepOf(action); goesOn; from -= stepOf(action)) {
                forEachArc(from, action, [&](const Arc& arc) {
                    if (arc.to == to) {
                        visit(arc);
                    }
                });
                goesOn = edge(from, action).isPassed;
            }
        }
    }

private:
    struct Edge {
        /// Of the move from here, if it is neither refused nor special.
        std::uint16_t length : 11 = 0;
        /// Where the move leads depends on a key, or it picks something up, jumps or is very long.
        std::uint16_t isSpecial : 1 = 0;
        /// Some move in this direction goes through the cell, or ends its straight line on it.
        std::uint16_t isPassed : 1 = 0;
        std::uint16_t endsLine : 1 = 0;
        /// In a cell's first edge.
        std::uint16_t isJumpedTo : 1 = 0;
    };
    static constexpr int LongestEdge = (1 << 11) - 1;

    /// Without a door's key, and with it. One that is refused has no length.
    using Outcomes = std::array<Arc, 2>;

    const Edge& edge(Index cell, Direction action) const { return m_edges[cell][numberOf(action)]; }
    template <typename Visitor>
    void forEachArc(Index from, Direction action, Visitor&& visit) const
    {
        const Edge known = edge(from, action);
        if (known.length > 0) {
            visit(Arc{from, from + known.length * stepOf(action), action, known.length});
        } else if (known.isSpecial) {
            for (const Arc& arc : outcomesOf(from, action)) {
                if (arc.length > 0) {
                    visit(arc);
                }
            }
        }
    }

    Outcomes outcomesOf(Index from, Direction action) const;
    Index entranceOf(Index jumpedTo) const;
    void addEdge(Cell cell, Direction action);
    void noteLine(const Move& move);

    TileMap m_map;
    std::array<Index, 4> m_steps;
    std::vector<std::array<Edge, 4>> m_edges;
    /// Where each jump ends, and where it begins.
    std::vector<std::pair<Index, Index>> m_jumps;
};

} // namespace mazewright

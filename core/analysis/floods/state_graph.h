#pragma once

#include "core/map/transition.h"

#include <stop_token>
#include <vector>

namespace mazewright {

/// Every move of a map, forwards and backwards. It keeps two bytes of what `transition`
/// says for each cell and action. Only the few moves that meet a door, a key, a gem or a
/// portal are asked about again, so its size follows the cells rather than the states.
class StateGraph {
public:
    /// A cell's place in reading order.
    using Index = std::int32_t;

    /// A move, from every state on its first cell that holds all of `needs` and none of `lacks`.
    struct Arc {
        Index from = 0;
        Index to = 0;
        Direction direction = Direction::Left;
        /// The cells passed in a straight line. An arc without length leads from a cell to itself. It stands
        /// for no move, and is visited because a branch that the maze decides would cost more.
        int length = 1;
        Held needs = 0;
        Held lacks = 0;
        Held gains = 0;

        bool isOpenTo(Held held) const { return (held & (needs | lacks)) == needs; }
    };

    /// The map must pass `suitsFloods`.
    explicit StateGraph(const TileMap& map, const std::stop_token& stop = {});

    const TileMap& map() const { return m_map; }
    Index cellCount() const { return static_cast<Index>(m_edges.size()); }
    Index indexOf(Cell cell) const { return m_map.size().indexOf(cell); }
    Cell cellAt(Index index) const { return {index / m_map.size().cols, index % m_map.size().cols}; }
    Index stepOf(Direction direction) const { return m_steps[numberOf(direction)]; }

    /// Calls `visit(Arc)` for the moves from a cell. There are none out of a
    /// pit. There are some out of the exit, as only a state says whether it is won.
    template <typename Visitor>
    void forEachArcFrom(Index from, Visitor visit) const
    {
        for (const Direction direction : AllDirections) {
            forEachArc(from, direction, visit);
        }
    }

    /// Calls `visit(Arc)` for the moves that end on a cell.
    template <typename Visitor>
    void forEachArcInto(Index to, Visitor visit) const
    {
        const Index entrance = m_edges[to][0].isJumpedTo ? entranceOf(to) : to;
        for (const Direction direction : AllDirections) {
            const Edge known = edge(to, direction);
            visit(Arc{to - known.isSteppedTo * stepOf(direction), to, direction, known.isSteppedTo});
            // Other moves are straight too, so they are found by going back along the line that they came by.
            bool goesOn = edge(entrance, direction).endsLine;
            for (Index from = entrance - stepOf(direction); goesOn; from -= stepOf(direction)) {
                forEachArc(from, direction, [&](const Arc& arc) {
                    if (arc.to == to && arc.length > 0) {
                        visit(arc);
                    }
                });
                goesOn = edge(from, direction).isPassed;
            }
        }
    }

    /// The moves from a cell, or those into it, in brief: a bit for each action that is an ordinary step, by
    /// its number, and then one that is set if there may be any other move.
    unsigned summaryOf(Index cell, bool forwards) const
    {
        unsigned summary = 0;
        for (int way = 0; way < 4; ++way) {
            const Edge known = m_edges[cell][way];
            const unsigned isOther =
                forwards ? known.isSpecial | (known.length > 1) : known.endsLine | known.isJumpedTo;
            summary |= unsigned{forwards ? known.length == 1 : known.isSteppedTo != 0} << way | isOther << 4;
        }
        return summary;
    }

private:
    struct Edge {
        /// Of the move from here, if it is neither refused nor special.
        std::uint16_t length : 11 = 0;
        /// Where the move leads depends on a key, or it picks something up, jumps or is very long.
        std::uint16_t isSpecial : 1 = 0;
        /// An ordinary step in this direction ends on the cell.
        std::uint16_t isSteppedTo : 1 = 0;
        /// Some other move in this direction goes through the cell, or ends its straight line on it.
        std::uint16_t isPassed : 1 = 0;
        std::uint16_t endsLine : 1 = 0;
        /// In a cell's first edge.
        std::uint16_t isJumpedTo : 1 = 0;
    };

    static constexpr int LongestEdge = (1 << 11) - 1;

    /// Without a door's key, and with it.
    using Outcomes = std::array<Arc, 2>;

    const Edge& edge(Index cell, Direction direction) const { return m_edges[cell][numberOf(direction)]; }
    template <typename Visitor>
    void forEachArc(Index from, Direction direction, Visitor&& visit) const
    {
        const Edge known = edge(from, direction);
        visit(Arc{from, from + known.length * stepOf(direction), direction, known.length});
        if (known.isSpecial) {
            for (const Arc& arc : outcomesOf(from, direction)) {
                visit(arc);
            }
        }
    }

    Outcomes outcomesOf(Index from, Direction direction) const;
    Index entranceOf(Index jumpedTo) const;
    /// What is known of a move from one tile towards another.
    enum class Pairing : std::uint8_t { Refused, Steps, Varies, Unknown };

    /// Asks `transition`. Returns what holds for every such move.
    Pairing addEdge(Cell cell, Direction direction);
    void noteLine(const Move& move);

    TileMap m_map;
    std::array<Index, 4> m_steps;
    std::vector<std::array<Edge, 4>> m_edges;
    /// Where each jump ends, and where it begins.
    std::vector<std::pair<Index, Index>> m_jumps;
};

} // namespace mazewright

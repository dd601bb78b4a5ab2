#include "core/analysis/floods/floods.h"

#include "core/analysis/floods/cell_flood.h"
#include "core/base/cancellation.h"

#include <deque>
#include <span>
#include <utility>

namespace mazewright {

namespace {

using Lanes = StateSet::Lanes;
using Arc = StateGraph::Arc;

/// Spreads through the states of one layer after another. A move never drops anything, so it leads to its own
/// layer or a later one, and each layer is flooded once.
class Flood {
public:
    Flood(const TileMap& map, StateSet seen) : m_seen(std::move(seen)), m_pending(map) {}

    const StateSet& seen() const { return m_seen; }

    void add(int layer, int cell, Lanes lanes)
    {
        lanes &= ~m_seen.at(layer, cell);
        m_seen.add(layer, cell, lanes);
        addPending(layer, cell, lanes);
    }

    /// The same, but the states spread only when no others are left. By then more lanes have arrived on the
    /// cell, and they all cross the map in one go.
    void addForLater(int layer, int cell, Lanes lanes)
    {
        const Lanes fresh = lanes & ~m_seen.at(layer, cell);
        if (fresh != 0 && layer == m_layer) {
            m_forLater.push_back(cell);
        }
        m_seen.add(layer, cell, fresh);
        m_pending.add(layer, cell, fresh);
    }

    /// Whether a cell is new cannot be predicted, so it is always written to the next wave, and only then
    /// counted.
    void addPending(int layer, int cell, Lanes lanes)
    {
        if (m_waiting == m_nextWave.size()) {
            m_nextWave.resize(2 * m_waiting + 1);
        }
        m_nextWave[m_waiting] = cell;
        m_waiting += (lanes != 0) & (m_pending.at(layer, cell) == 0) & (layer == m_layer);
        m_pending.add(layer, cell, lanes);
    }

    /// Calls `spread(layer, cell, lanes)` for states that are new, until there are none. It gives up its set.
    template <typename Spread>
    StateSet run(bool forwards, const std::stop_token& stop, Spread spread)
    {
        std::vector<int> wave;
        for (int done = 0; done < m_seen.layers(); ++done) {
            m_layer = forwards ? done : m_seen.layers() - 1 - done;
            m_nextWave.clear();
            m_pending.forEachCell(m_layer, [this](int cell, Lanes) { m_nextWave.push_back(cell); });
            // Going in waves lets lanes catch up with each other and travel together.
            m_waiting = m_nextWave.size();
            while (m_waiting > 0) {
                throwIfCancelled(stop);
                wave.swap(m_nextWave);
                const std::span cells = std::span(wave).first(m_waiting);
                m_waiting = 0;
                for (const int cell : cells) {
                    const Lanes lanes = m_pending.at(m_layer, cell);
                    m_pending.remove(m_layer, cell, lanes);
                    spread(m_layer, cell, lanes);
                }
                if (m_waiting == 0 && !m_forLater.empty()) {
                    m_nextWave.assign(1, m_forLater.front());
                    m_waiting = 1;
                    m_forLater.pop_front();
                }
            }
        }
        return std::move(m_seen);
    }

private:
    StateSet m_seen;
    StateSet m_pending;
    int m_layer = -1;
    std::vector<int> m_nextWave;
    std::size_t m_waiting = 0;
    std::deque<int> m_forLater;
};

/// Whether the move enters the cell, on its way or at its end.
bool entersCell(const StateGraph& graph, const Arc& arc, StateGraph::Index cell)
{
    const int offset = cell - arc.from;
    const int step = graph.stepOf(arc.direction);
    const bool isOnItsLine = offset % step == 0 && offset / step > 0 && offset / step <= arc.length;
    return isOnItsLine || arc.to == cell;
}

/// It makes only the moves that pass `isAllowed(Arc)`.
template <typename Predicate>
StateSet floodForwards(const StateGraph& graph, Flood flood, bool throughExit, const std::stop_token& stop,
                       Predicate isAllowed)
{
    const StateSet& states = flood.seen();
    const int exit = graph.indexOf(graph.map().exit());
    return flood.run(true, stop, [&](int layer, int cell, Lanes lanes) {
        if (cell == exit && !throughExit) {
            lanes &= ~winningLanes(graph.map(), states, layer);
        }
        graph.forEachArcFrom(cell, [&](const Arc& arc) {
            const Lanes moved = isAllowed(arc) ? openLanes(states, arc, lanes) : 0;
            if (const Held bit = states.laneOf(arc.gains); bit != 0) {
                const Lanes having = states.lanesWith(bit);
                flood.addForLater(layer, arc.to, (moved & having) | (moved & ~having) << bit);
            } else {
                flood.add(layer | states.layerOf(arc.gains), arc.to, moved);
            }
        });
    });
}

constexpr auto AnyArc = [](const Arc&) { return true; };

} // namespace

StateSet reachableStates(const StateGraph& graph, const std::stop_token& stop)
{
    if (graph.map().heldBits() == 0) {
        return floodCells(graph, StateSet(graph.map()), graph.map().start(), FloodWay::UpToTheExit, stop);
    }
    Flood flood(graph.map(), StateSet(graph.map()));
    flood.add(0, graph.indexOf(graph.map().start()), 1);
    return floodForwards(graph, std::move(flood), false, stop, AnyArc);
}

StateSet reachableThroughExit(const StateGraph& graph, StateSet reachable, const std::stop_token& stop)
{
    if (graph.map().heldBits() == 0) {
        return hasWin(graph.map(), reachable) ? floodCells(graph, std::move(reachable), graph.map().exit(),
                                                           FloodWay::ThroughTheExit, stop)
                                              : reachable;
    }
    const int exit = graph.indexOf(graph.map().exit());
    Flood flood(graph.map(), std::move(reachable));
    for (int layer = 0; layer < flood.seen().layers(); ++layer) {
        flood.addPending(layer, exit, flood.seen().at(layer, exit));
    }
    return floodForwards(graph, std::move(flood), true, stop, AnyArc);
}

StateSet winnableStates(const StateGraph& graph, const StateSet& reachable, const std::stop_token& stop)
{
    if (graph.map().heldBits() == 0) {
        return floodCells(graph, StateSet(graph.map()), graph.map().exit(), FloodWay::Backwards, stop);
    }
    Flood flood(graph.map(), StateSet(graph.map()));
    const auto add = [&](int layer, int cell, Lanes lanes) {
        flood.add(layer, cell, lanes & reachable.at(layer, cell));
    };
    for (int layer = 0; layer < reachable.layers(); ++layer) {
        add(layer, graph.indexOf(graph.map().exit()), winningLanes(graph.map(), reachable, layer));
    }
    return flood.run(false, stop, [&](int layer, int cell, Lanes lanes) {
        graph.forEachArcInto(cell, [&](const Arc& arc) {
            // What the move gains may or may not have been held before it.
            const Lanes before = openLanes(reachable, arc, lanes | lanes >> reachable.laneOf(arc.gains));
            add(layer, arc.from, before);
            if (const int gained = reachable.layerOf(arc.gains); gained != 0) {
                add(layer & ~gained, arc.from, before);
            }
        });
    });
}

bool hasWin(const TileMap& map, const StateSet& states)
{
    const int last = states.layers() - 1; // only gems number the layers
    return (states.at(last, map.size().indexOf(map.exit())) & winningLanes(map, states, last)) != 0;
}

bool isWinnableAvoiding(const StateGraph& graph, Cell avoided, const std::stop_token& stop)
{
    const StateGraph::Index index = graph.indexOf(avoided);
    const auto avoids = [&](const Arc& arc) { return !entersCell(graph, arc, index); };
    Flood flood(graph.map(), StateSet(graph.map()));
    flood.add(0, graph.indexOf(graph.map().start()), 1);
    return hasWin(graph.map(), floodForwards(graph, std::move(flood), false, stop, avoids));
}

CellSet cellsEntered(const StateGraph& graph, const StateSet& states)
{
    // Beside the bit for a cell that is stood on, one for each direction in which it is passed.
    constexpr std::uint8_t StoodOn = 1 << AllDirections.size();
    const TileMap& map = graph.map();
    const PaddedGrid& grid = map.openCells().grid();
    const std::array steps = grid.steps();
    CellSet::Bytes entered(grid.length());
    for (int row = 0; row < map.size().rows; ++row) {
        for (Cell cell{row, 0}; cell.col < map.size().cols; ++cell.col) {
            Lanes stood = 0;
            for (int layer = 0; layer < states.layers(); ++layer) {
                stood |= states.at(layer, graph.indexOf(cell));
            }
            if (stood == 0) {
                continue;
            }
            entered[grid.indexOf(cell)] |= StoodOn;
            if (graph.summaryOf(graph.indexOf(cell), true) >> AllDirections.size() == 0) {
                continue;
            }
            graph.forEachArcFrom(graph.indexOf(cell), [&](const Arc& arc) {
                if (arc.length <= 1 && arc.to == arc.from + arc.length * graph.stepOf(arc.direction)) {
                    return; // it passes no cell but the one that it ends on
                }
                const int way = numberOf(arc.direction);
                PaddedGrid::Index passed = grid.indexOf(cell) + steps[way];
                for (int left = openLanes(states, arc, stood) != 0 ? arc.length : 0;
                     left > 0 && (entered[passed] >> way & 1) == 0; --left, passed += steps[way]) {
                    entered[passed] |= 1 << way;
                }
            });
        }
    }
    return {grid, std::move(entered)};
}

} // namespace mazewright

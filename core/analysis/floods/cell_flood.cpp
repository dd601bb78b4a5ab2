#include "core/analysis/floods/cell_flood.h"

#include "core/base/cancellation.h"

#include <deque>
#include <optional>
#include <utility>

namespace mazewright {

namespace {

class CellFlood {
public:
    using Bits = StateSet::Lanes;

    CellFlood(const StateGraph& graph, StateSet& seen, FloodWay way)
        : m_graph(graph), m_way(way), m_seen(seen.words()), m_pending(m_seen.size()), m_masks(m_seen.size())
    {
    }

    void run(int origin, const std::stop_token& stop)
    {
        m_seen[origin / 64] &= ~(Bits{1} << origin % 64);
        add(origin, 1);
        for (; !m_queue.empty(); m_queue.pop_front()) {
            throwIfCancelled(stop);
            spread(m_queue.front());
        }
    }

private:
    /// For each bit of `StateGraph::summaryOf`, the cells of one word that have it.
    using Masks = std::array<Bits, 5>;

    bool isForwards() const { return m_way != FloodWay::Backwards; }

    const Masks& masksOf(int word)
    {
        if (!m_masks[word]) {
            const int end = m_way == FloodWay::UpToTheExit ? m_graph.indexOf(m_graph.map().exit()) : -1;
            Masks masks{};
            for (int cell = word * 64; cell < std::min(word * 64 + 64, m_graph.cellCount()); ++cell) {
                const Bits summary = cell == end ? 0 : m_graph.summaryOf(cell, isForwards());
                for (std::size_t bit = 0; bit < masks.size(); ++bit) {
                    masks[bit] |= (summary >> bit & 1) << cell % 64;
                }
            }
            m_masks[word] = masks;
        }
        return *m_masks[word];
    }

    void addToWord(int word, Bits cells)
    {
        // With no cells, the word may lie outside the map.
        const Bits fresh = cells == 0 ? 0 : cells & ~m_seen[word];
        if (fresh == 0) {
            return;
        }
        if (m_pending[word] == 0) {
            m_queue.push_back(word);
        }
        m_seen[word] |= fresh;
        m_pending[word] |= fresh;
    }

    /// The lowest bit stands for the cell `first`, which may lie before the map.
    void add(int first, Bits cells)
    {
        addToWord(first >> 6, cells << (first & 63));
        addToWord((first >> 6) + 1, cells >> 1 >> (63 - (first & 63)));
    }

    void spread(int word)
    {
        const Masks& masks = masksOf(word);
        const Bits up = masks[numberOf(isForwards() ? Direction::Right : Direction::Left)];
        const Bits down = masks[numberOf(isForwards() ? Direction::Left : Direction::Right)];
        // First along the row, as far as it goes within the word.
        Bits cells = m_pending[word];
        m_pending[word] = 0;
        for (Bits fresh = cells; fresh != 0; cells |= fresh) {
            fresh = ((fresh & up) << 1 | (fresh & down) >> 1) & ~m_seen[word];
            m_seen[word] |= fresh;
        }
        for (const Direction direction : AllDirections) {
            add(word * 64 + (isForwards() ? 1 : -1) * m_graph.stepOf(direction),
                cells & masks[numberOf(direction)]);
        }
        for (Bits others = cells & masks.back(); others != 0; others &= others - 1) {
            const int cell = word * 64 + std::countr_zero(others);
            const auto follow = [this](const StateGraph::Arc& arc) {
                const int next = isForwards() ? arc.to : arc.from;
                addToWord(next / 64, Bits{1} << next % 64);
            };
            if (isForwards()) {
                m_graph.forEachArcFrom(cell, follow);
            } else {
                m_graph.forEachArcInto(cell, follow);
            }
        }
    }

    const StateGraph& m_graph;
    FloodWay m_way;
    std::vector<Bits>& m_seen;
    std::vector<Bits> m_pending;
    std::vector<std::optional<Masks>> m_masks;
    std::deque<int> m_queue;
};

} // namespace

StateSet floodCells(const StateGraph& graph, StateSet seen, Cell origin, FloodWay way,
                    const std::stop_token& stop)
{
    CellFlood(graph, seen, way).run(graph.indexOf(origin), stop);
    return seen;
}

} // namespace mazewright

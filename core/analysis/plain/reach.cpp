#include "core/analysis/plain/reach.h"

#include <bit>
#include <cstring>
#include <numeric>

namespace mazewright {
namespace {

using Word = std::uint64_t;
using Run = std::uint32_t;

constexpr int WordBits = 64;

// std::popcount is a call into a library unless the build may assume more than the first x86-64. This is not,
// and GCC still turns it into the instruction where it may.
constexpr Run bitsIn(Word word)
{
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return static_cast<Run>(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/// A bit for each of 64 bytes that is not zero.
Word packed(const std::uint8_t* bytes)
{
    std::array<std::uint8_t, WordBits> flags{};
    std::transform(bytes, bytes + WordBits, flags.begin(),
                   [](std::uint8_t byte) { return byte != 0 ? 1 : 0; });
    Word word = 0;
    for (int eight = 0; eight < WordBits; eight += 8) {
        Word group = 0;
        std::memcpy(&group, &flags[eight], sizeof group);
        constexpr Word Gather =
            std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
        word |= group * Gather >> 56 << eight;
    }
    return word;
}

/// The padded grid as one string of bits. Its ring keeps the runs of one row apart from those of the next.
/// Runs are numbered from 1 in reading order.
class Runs {
public:
    explicit Runs(const CellSet::Bytes& bytes) : m_words(bytes.size() / WordBits + 2)
    {
        Word before = 0;
        for (std::size_t index = 0; index < m_words.size(); ++index) {
            const std::size_t first = std::min(index * WordBits, bytes.size());
            Word bits = 0;
            if (first + WordBits <= bytes.size()) {
                bits = packed(&bytes[first]);
            } else {
                std::array<std::uint8_t, WordBits> rest{};
                std::copy(bytes.begin() + static_cast<std::ptrdiff_t>(first), bytes.end(), rest.begin());
                bits = packed(rest.data());
            }
            m_words[index] = {bits, bits & ~(bits << 1 | before >> (WordBits - 1)), m_count};
            m_count += bitsIn(m_words[index].starts);
            before = bits;
        }
    }

    Run count() const { return m_count; }

    Run runAt(std::size_t cell) const
    {
        const Entry& entry = m_words[cell / WordBits];
        return entry.runsBefore + bitsIn(entry.starts << (WordBits - 1 - cell % WordBits));
    }

    /// Calls `join(upper, lower)` once for each two runs that touch.
    template <typename Join>
    void forEachContact(std::size_t stride, Join join) const
    {
        const std::size_t shift = stride % WordBits;
        Word before = 0;
        for (std::size_t index = 0; index + stride / WordBits + 1 < m_words.size(); ++index) {
            const Entry* lower = &m_words[index + stride / WordBits];
            const Word touching =
                m_words[index].bits & (lower[0].bits >> shift | lower[1].bits << 1 << (WordBits - 1 - shift));
            for (Word firsts = touching & ~(touching << 1 | before >> (WordBits - 1)); firsts != 0;
                 firsts &= firsts - 1) {
                const std::size_t cell = index * WordBits + std::countr_zero(firsts);
                join(runAt(cell), runAt(cell + stride));
            }
            before = touching;
        }
    }

    /// Calls `visit(cell)` for the first cell of each run that passes `isWanted`.
    template <typename Predicate, typename Visitor>
    void forEachStart(Predicate isWanted, Visitor visit) const
    {
        Run run = 0;
        for (std::size_t index = 0; index < m_words.size(); ++index) {
            for (Word starts = m_words[index].starts; starts != 0; starts &= starts - 1) {
                ++run;
                if (isWanted(run)) {
                    visit(index * WordBits + std::countr_zero(starts));
                }
            }
        }
    }

private:
    struct Entry {
        Word bits = 0;
        Word starts = 0;
        Run runsBefore = 0;
    };

    std::vector<Entry> m_words;
    Run m_count = 0;
};

// A third of the time goes into counting bits, so the loader picks a version with that instruction if there
// is one.
#if defined(__x86_64__) && defined(__GLIBC__) && defined(NDEBUG) && !defined(__clang__)
[[gnu::target_clones("popcnt", "default"), gnu::flatten]]
#endif
CellSet joinRuns(const CellSet& open, Cell origin)
{
    const Runs runs(open.bytes());
    // Union-find, in which a parent never comes after its child.
    std::vector<Run> parents(runs.count() + 1);
    std::iota(parents.begin(), parents.end(), 0);
    Run* const parent = parents.data();
    const auto rootOf = [parent](Run run) {
        Run root = parent[parent[run]]; // nearly always enough, and without a branch to mispredict
        while (parent[root] != root) {
            parent[root] = parent[parent[root]];
            root = parent[root];
        }
        return root;
    };
    Run parts = runs.count();
    runs.forEachContact(open.grid().steps()[numberOf(Direction::Down)], [&](Run upper, Run lower) {
        const Run one = rootOf(upper);
        const Run other =
            parent[lower]; // a root, as a run's contacts with the row above come one after another
        parts -= one != other ? 1 : 0;
        parent[lower] = std::min(one, other);
        parent[std::max(one, other)] = std::min(one, other);
    });
    if (parts == 1) {
        return open;
    }
    const Run home = rootOf(runs.runAt(open.grid().indexOf(origin)));
    CellSet::Bytes reached = open.bytes();
    // Runs are visited in order, so each one's parent points at its root by then.
    for (Run run = 1; run <= runs.count(); ++run) {
        parent[run] = parent[parent[run]];
    }
    runs.forEachStart([&](Run run) { return parent[run] != home; },
                      [cells = reached.data()](std::size_t first) {
                          for (std::size_t cell = first; cells[cell] != 0; ++cell) {
                              cells[cell] = 0;
                          }
                      });
    return {open.grid(), std::move(reached)};
}

} // namespace

CellSet reachableFrom(const CellSet& open, Cell origin)
{
    return joinRuns(open, origin);
}

} // namespace mazewright

#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace mazewright {

/// SplitMix64. The standard library's distributions and shuffle differ between platforms, and a seed has to
/// mean the same maze on all of them and in every release, so nothing here may change.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t mixed = m_state += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

    /// From 0 up to `bound`, which is at most 2^32.
    std::size_t below(std::size_t bound) { return static_cast<std::size_t>((next() >> 32) * bound >> 32); }
    /// From 0 up to 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    bool chance(int percent) { return static_cast<int>(below(100)) < percent; }

    template <typename Items>
    void shuffle(Items& items)
    {
        for (std::size_t left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t m_state;
};

} // namespace mazewright

#pragma once

#include <cmath>
#include <compare>
#include <concepts>
#include <cstdint>

namespace mazewright {

/// What a move or a route costs. It is a whole number unless moves cost their length. It is kept as a count
/// of very small units, so that the same moves in any order cost exactly the same.
class Cost {
public:
    constexpr Cost() = default;
    template <std::integral Whole>
    constexpr Cost(Whole whole) : m_units(static_cast<std::int64_t>(whole) * UnitsInOne)
    {
    }
    static Cost nearest(double real) { return ofUnits(std::llround(real * UnitsInOne)); }

    constexpr double toReal() const { return static_cast<double>(m_units) / UnitsInOne; }
    constexpr std::int64_t roundedDown() const { return m_units / UnitsInOne; }
    constexpr bool isWhole() const { return m_units % UnitsInOne == 0; }

    friend constexpr Cost operator+(Cost one, Cost other) { return ofUnits(one.m_units + other.m_units); }
    friend constexpr Cost operator-(Cost one, Cost other) { return ofUnits(one.m_units - other.m_units); }
    constexpr Cost operator*(int factor) const { return ofUnits(m_units * factor); }
    constexpr Cost operator/(int divisor) const { return ofUnits(m_units / divisor); }
    constexpr Cost& operator+=(Cost other) { return *this = *this + other; }

    auto operator<=>(const Cost&) const = default;

private:
    /// The length of every step is a multiple of 1, √2, √5, √10 or √13. Of the numbers below 2^32, this one
    /// makes those come nearest to whole units: a step is out by less than 1.1e-12.
    static constexpr std::int64_t UnitsInOne = 4'160'505'878;

    static constexpr Cost ofUnits(std::int64_t units)
    {
        Cost cost;
        cost.m_units = units;
        return cost;
    }

    std::int64_t m_units = 0;
};

} // namespace mazewright

#pragma once

#include "core/agents/learner.h"
#include "core/rules/route.h"

namespace mazewright {

/// A learner's action values at one moment, for each state that it trains on. Copies share the numbers.
class Policy {
public:
    using Values = std::vector<std::optional<ActionValues>>;

    Policy() = default;
    /// Row by row.
    Policy(Size size, Values values)
        : m_size(size), m_values(std::make_shared<const Values>(std::move(values)))
    {
    }

    Size size() const { return m_size; }

    /// Nothing for a wall, the exit, and a cell without a route to it.
    std::optional<ActionValues> valuesAt(Cell cell) const
    {
        return m_size.contains(cell) ? (*m_values)[cell.row * m_size.cols + cell.col] : std::nullopt;
    }
    /// The least and the greatest of the cells' best values.
    std::pair<double, double> range() const;
    /// The greedy actions from the start, until they arrive or begin to repeat.
    Route routeThrough(const Maze& maze) const;

private:
    Size m_size;
    std::shared_ptr<const Values> m_values;
};

} // namespace mazewright

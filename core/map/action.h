#pragma once

#include "core/map/cell.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <vector>

namespace mazewright {

/// The most rows, and the most columns, that one step covers.
constexpr int LongestStep = 3;

/// Something that a player can do in a turn: a step, by its place in `PossibleSteps`, or waiting. Of the
/// steps only those of walking have names here. A level says which actions it has, and numbers them.
enum class Action : std::uint8_t { Left, Up, Right, Down, Wait = 48 };

constexpr std::size_t ActionCount = static_cast<std::size_t>(Action::Wait) + 1;

using Route = std::vector<Action>;

/// The rows and the columns of every step that there is: those of walking, and then the rest in reading
/// order.
inline constexpr auto PossibleSteps = [] {
    constexpr int Side = 2 * LongestStep + 1;
    std::array<Cell, Side * Side - 1> steps{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
    std::size_t count = 4;
    for (int rows = -LongestStep; rows <= LongestStep; ++rows) {
        for (int cols = -LongestStep; cols <= LongestStep; ++cols) {
            if (rows * rows + cols * cols > 1) {
                steps[count] = {rows, cols};
                ++count;
            }
        }
    }
    return steps;
}();

static_assert(PossibleSteps.size() + 1 == ActionCount);

/// The same, and then the step of waiting, which goes nowhere.
inline constexpr auto StepsOfActions = [] {
    std::array<Cell, ActionCount> steps{};
    std::ranges::copy(PossibleSteps, steps.begin());
    return steps;
}();

constexpr Cell stepOf(Action action)
{
    return StepsOfActions[static_cast<std::size_t>(action)];
}

/// Nothing if the step is too long, or goes nowhere.
constexpr std::optional<Action> actionWith(Cell step)
{
    const auto* const found = std::ranges::find(PossibleSteps, step);
    return found == PossibleSteps.end() ? std::nullopt
                                        : std::optional(static_cast<Action>(found - PossibleSteps.begin()));
}

/// The step to the cell on that side.
constexpr Action actionFor(Direction direction)
{
    return static_cast<Action>(direction);
}

/// Left, Up, Right or Down.
constexpr bool goesToASide(Action action)
{
    return action <= Action::Down;
}

/// The action must go to a side.
constexpr Direction directionOf(Action action)
{
    assert(goesToASide(action));
    return static_cast<Direction>(action);
}

/// To one of the four cells that touch only at a corner.
constexpr bool isDiagonal(Action action)
{
    return stepOf(action).row * stepOf(action).row == 1 && stepOf(action).col * stepOf(action).col == 1;
}

/// Over other cells.
constexpr bool isLeap(Action action)
{
    return !goesToASide(action) && !isDiagonal(action) && action != Action::Wait;
}

/// The cell that an action aims at, which may be off the map. Only `transition` knows where the player gets.
constexpr Cell targetOf(Cell cell, Action action)
{
    return {cell.row + stepOf(action).row, cell.col + stepOf(action).col};
}

/// Each action, and then those whose steps are turned clockwise from it by one, two and three right angles.
/// They are looked up, because every turn that may slip asks for one.
inline constexpr auto TurnedActions = [] {
    std::array<std::array<Action, 4>, ActionCount> table{};
    table.back().fill(Action::Wait);
    for (std::size_t index = 0; index < PossibleSteps.size(); ++index) {
        Cell step = PossibleSteps[index];
        for (Action& turned : table[index]) {
            turned = *actionWith(step);
            step = {step.col, -step.row};
        }
    }
    return table;
}();

constexpr Action clockwise(Action action, int rightAngles = 1)
{
    return TurnedActions[static_cast<std::size_t>(action)][rightAngles];
}

/// From left to right.
constexpr Action mirrored(Action action)
{
    return actionWith({stepOf(action).row, -stepOf(action).col}).value_or(Action::Wait);
}

constexpr Action opposite(Action action)
{
    return clockwise(action, 2);
}

/// Different actions in an order. A level's actions are known to agents and tables by their places in one.
class ActionList {
public:
    static constexpr int MaxSize = 21;

    constexpr ActionList(std::initializer_list<Action> actions = {})
    {
        m_numbers.fill(Absent);
        for (const Action action : actions) {
            add(action);
        }
    }

    constexpr void add(Action action)
    {
        assert(!contains(action) && m_size < MaxSize);
        m_numbers[static_cast<std::size_t>(action)] = m_size;
        m_actions[m_size] = action;
        ++m_size;
    }

    constexpr int size() const { return m_size; }
    constexpr const Action* begin() const { return m_actions.data(); }
    constexpr const Action* end() const { return m_actions.data() + m_size; }
    constexpr bool contains(Action action) const
    {
        return m_numbers[static_cast<std::size_t>(action)] != Absent;
    }

    constexpr Action operator[](int number) const
    {
        assert(number >= 0 && number < m_size);
        return m_actions[number];
    }
    constexpr int numberOf(Action action) const
    {
        assert(contains(action));
        return m_numbers[static_cast<std::size_t>(action)];
    }

    /// All of the list's actions, beginning with those that are in `first`, in that order.
    std::vector<Action> beginningWith(const std::vector<Action>& first) const
    {
        std::vector<Action> ordered(begin(), end());
        std::ranges::stable_sort(ordered, {},
                                 [&](Action action) { return std::ranges::find(first, action); });
        return ordered;
    }

    bool operator==(const ActionList&) const = default;

private:
    static constexpr std::int8_t Absent = -1;

    std::array<Action, MaxSize> m_actions{};
    std::array<std::int8_t, ActionCount> m_numbers{};
    std::int8_t m_size = 0;
};

/// Every level's actions begin with these.
inline constexpr ActionList Walking{Action::Left, Action::Up, Action::Right, Action::Down};

/// The actions of a level with a chaser.
constexpr ActionList withWaiting(ActionList actions)
{
    actions.add(Action::Wait);
    return actions;
}

} // namespace mazewright

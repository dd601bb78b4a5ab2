#pragma once

#include "core/map/cell.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

namespace mazewright {

/// Something that a player can do in a turn. A level says which of them it has, and gives them their numbers.
enum class Action : std::uint8_t { Left, Up, Right, Down };

using Route = std::vector<Action>;

struct ActionKind {
    /// As JSON and routes spell it. Scripts rely on both, so they are never translated.
    std::string_view name;
    std::string_view letters;
    /// The rows and the columns of its step.
    Cell step;
};

/// In the order of the enumeration.
inline constexpr std::array ActionKinds{
    ActionKind{"left", "L", {0, -1}},
    ActionKind{"up", "U", {-1, 0}},
    ActionKind{"right", "R", {0, 1}},
    ActionKind{"down", "D", {1, 0}},
};

constexpr const ActionKind& kindOf(Action action)
{
    return ActionKinds[static_cast<std::size_t>(action)];
}

/// The step to the cell on that side.
constexpr Action actionFor(Direction direction)
{
    return static_cast<Action>(direction);
}

/// The cell that an action aims at. Only `transition` knows whether the player gets there.
constexpr Cell targetOf(Cell cell, Action action)
{
    return {cell.row + kindOf(action).step.row, cell.col + kindOf(action).step.col};
}

/// The side towards which an action mostly goes.
constexpr Direction directionOf(Action action)
{
    const auto [rows, cols] = kindOf(action).step;
    if (rows * rows > cols * cols) {
        return rows < 0 ? Direction::Up : Direction::Down;
    }
    return cols < 0 ? Direction::Left : Direction::Right;
}

/// Each action, and then those whose steps are turned clockwise from it by one, two and three right angles.
/// They are looked up, because every turn that may slip asks for one.
inline constexpr auto TurnedActions = [] {
    std::array<std::array<Action, 4>, ActionKinds.size()> table{};
    for (std::size_t index = 0; index < ActionKinds.size(); ++index) {
        Cell step = ActionKinds[index].step;
        for (Action& turned : table[index]) {
            const auto* const found = std::ranges::find(ActionKinds, step, &ActionKind::step);
            assert(found != ActionKinds.end());
            turned = static_cast<Action>(found - ActionKinds.begin());
            step = {step.col, -step.row};
        }
    }
    return table;
}();

constexpr Action clockwise(Action action, int rightAngles = 1)
{
    return TurnedActions[static_cast<std::size_t>(action)][rightAngles];
}

constexpr Action opposite(Action action)
{
    return clockwise(action, 2);
}

/// The actions of a level. An action's place in the list is its number, by which agents and tables know it.
class ActionList {
public:
    constexpr ActionList(std::initializer_list<Action> actions)
    {
        m_numbers.fill(Absent);
        for (const Action action : actions) {
            assert(!contains(action));
            m_numbers[static_cast<std::size_t>(action)] = m_size;
            m_actions[m_size] = action;
            ++m_size;
        }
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

    std::array<Action, ActionKinds.size()> m_actions{};
    std::array<std::int8_t, ActionKinds.size()> m_numbers{};
    std::int8_t m_size = 0;
};

/// Every level's list begins with these.
inline constexpr ActionList Walking{Action::Left, Action::Up, Action::Right, Action::Down};

} // namespace mazewright

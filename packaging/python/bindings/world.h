#pragma once

#include "core/map/maze.h"
#include "core/rules/rulebook.h"

#include <optional>
#include <pybind11/pybind11.h>
#include <string>
#include <vector>

namespace mazewright::python {

namespace py = pybind11;

/// A maze under its rules. It never changes, so any number of games share one.
class World {
public:
    /// Without `rules`, a level's own if they have rewards, or else "treasure".
    World(std::string map, std::optional<std::string> rules);

    const Maze& maze() const { return m_maze; }
    const Rulebook& rules() const { return m_rules; }
    /// What makes the same world again.
    py::tuple arguments() const;
    /// Nothing if neither the caller nor the level chose them.
    std::optional<std::string> chosenRules() const;
    /// As the level's field has it. Nothing for walking.
    std::optional<std::string> movement() const;

    /// As in the map's text.
    std::vector<std::string> symbols() const;
    /// The same as one text, with `@` for the player and the pieces as they are now.
    std::string picture(State player) const;
    /// It raises ValueError on a board that changes.
    int stateCount() const;
    /// FrozenLake's table: for each state and action, a list of (probability, state, reward, terminated).
    py::dict transitions() const;

private:
    std::string m_mapText;
    std::optional<std::string> m_rulesText;
    Maze m_maze;
    Rulebook m_rules;
};

inline double toReward(Hundredths hundredths)
{
    return static_cast<double>(hundredths) / 100;
}

} // namespace mazewright::python

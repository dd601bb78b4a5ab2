#pragma once

#include "core/generate/generator.h"
#include "core/map/maze.h"
#include "core/rules/rulebook.h"

#include <optional>
#include <pybind11/pybind11.h>
#include <string>
#include <vector>

namespace mazewright::python {

namespace py = pybind11;

/// A maze, or a way to generate mazes, under its rules. It never changes, so any number of games share one.
class World {
public:
    /// Without `rules`, a level's own if they have rewards, or else "treasure".
    World(std::string map, std::optional<std::string> rules);
    /// One that has a new maze for each episode.
    World(const std::string& kind, std::optional<std::pair<int, int>> size, int loops,
          std::optional<std::string> rules);

    static constexpr std::uint64_t SampleSeed = 0;

    /// If the world generates its mazes, that of SampleSeed. All have its size and its actions.
    const Maze& maze() const { return m_maze; }
    bool generates() const { return m_recipe.has_value(); }
    /// The maze that `mazewright generate` makes of that seed.
    Maze generatedMaze(std::uint64_t seed) const;
    const Rulebook& rules() const { return m_rules; }
    /// What makes the same world again.
    py::tuple arguments() const;
    /// Nothing if neither the caller nor the level chose them.
    std::optional<std::string> chosenRules() const;
    /// As the level's field has it. Nothing for walking.
    std::optional<std::string> movement() const;

    /// As in the map's text.
    std::vector<std::string> symbols() const;
    /// The level's own, if it has one.
    std::optional<int> sight() const;
    /// It raises ValueError on a board that changes, and where mazes are generated.
    int stateCount() const;
    /// FrozenLake's table: for each state and action, a list of (probability, state, reward, terminated).
    py::dict transitions() const;

private:
    std::string m_mapText;
    std::optional<std::string> m_rulesText;
    std::optional<Recipe> m_recipe;
    Maze m_maze;
    Rulebook m_rules;
};

inline double toReward(Hundredths hundredths)
{
    return static_cast<double>(hundredths) / 100;
}

} // namespace mazewright::python

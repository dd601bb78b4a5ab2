#include "packaging/python/bindings/world.h"

#include "core/analysis/proof/validation.h"
#include "core/base/random.h"
#include "core/public/arguments.h"
#include "core/rules/game.h"

#include <pybind11/stl.h>
#include <stdexcept>

namespace mazewright::python {
namespace {

/// The table takes Python about 2 KiB a state.
constexpr int MaxTableStates = 1 << 18;

std::optional<Rulebook> scoringRulesOf(const Maze& maze)
{
    const std::optional<Rulebook> rules = rulebookOf(maze.header());
    return rules && rules->scoring ? rules : std::nullopt;
}

py::list outcomesOf(const Maze& maze, const Rulebook& rules, State from, Action action)
{
    py::list outcomes;
    if (!canStandOn(maze, from) || endingAt(maze, from) != Ending::None) {
        outcomes.append(py::make_tuple(1.0, maze.numberOf(from), 0.0, true));
        return outcomes;
    }
    for (const Chance& chance : chancesOf(maze, rules, action)) {
        if (chance.probability > 0) {
            const Turn turn = plannedTurn(maze, rules, from, chance.applied);
            outcomes.append(py::make_tuple(chance.probability, maze.numberOf(turn.after),
                                           toReward(turn.reward), turn.status != Status::NotOver));
        }
    }
    return outcomes;
}

Recipe recipeOf(const std::string& name, std::optional<std::pair<int, int>> sides, int loops)
{
    const std::optional<MazeKind> kind = findMazeKind(name);
    if (!kind) {
        std::string known;
        for (const MazeKind& each : mazeKinds()) {
            known += (known.empty() ? "" : ", ") + std::string(each.name);
        }
        throw std::invalid_argument("there is no kind of maze called '" + name + "'; the kinds are " + known);
    }
    const Size size = sides ? Size{sides->first, sides->second} : kind->usualSize;
    if (!kind->allows(size)) {
        throw std::invalid_argument("a '" + name + "' maze has from " + std::to_string(kind->smallestSide) +
                                    " to " + std::to_string(kind->largestSide) + " cells a side, not " +
                                    std::to_string(size.rows) + 'x' + std::to_string(size.cols));
    }
    if (loops < 0 || loops > 100) {
        throw std::invalid_argument("loops is a percentage from 0 to 100, not " + std::to_string(loops));
    }
    if (loops > 0 && !kind->takesLoops()) {
        throw std::invalid_argument("a '" + name + "' maze takes no loops");
    }
    return {.kind = *kind, .size = size, .loops = loops};
}

} // namespace

World::World(std::string map, std::optional<std::string> rules)
    : m_mapText(std::move(map)),
      m_rulesText(std::move(rules)),
      m_maze(mazeOf(m_mapText, ", counting from 1")),
      m_rules(m_rulesText ? rulebookCalled(*m_rulesText) : scoringRulesOf(m_maze).value_or(treasureRules()))
{
}

World::World(const std::string& kind, std::optional<std::pair<int, int>> size, int loops,
             std::optional<std::string> rules)
    : m_rulesText(std::move(rules)),
      m_recipe(recipeOf(kind, size, loops)),
      m_maze(generatedMaze(SampleSeed)),
      m_rules(m_rulesText ? rulebookCalled(*m_rulesText) : treasureRules())
{
}

Maze World::generatedMaze(std::uint64_t seed) const
{
    // A seed may give no puzzle. That must not end a long training, so another seed is then derived from it.
    constexpr int MostSeeds = 20;
    Recipe recipe = m_recipe.value();
    recipe.seed = seed;
    for (int tried = 0; tried < MostSeeds; ++tried) {
        if (const std::optional<Generated> generated = generate(recipe)) {
            return validate(generated->draft).maze.value();
        }
        recipe.seed = Random(recipe.seed).next();
    }
    throw std::invalid_argument("no maze of that kind and size was found; make it larger");
}

py::tuple World::arguments() const
{
    if (m_recipe) {
        return py::make_tuple(m_recipe->kind.name, std::pair(m_recipe->size.rows, m_recipe->size.cols),
                              m_recipe->loops, m_rulesText);
    }
    return py::make_tuple(m_mapText, m_rulesText);
}

std::optional<std::string> World::chosenRules() const
{
    return m_rulesText || scoringRulesOf(m_maze) ? std::optional(toText(m_rules)) : std::nullopt;
}

std::optional<std::string> World::movement() const
{
    return m_maze.movement().isWalking() ? std::nullopt : std::optional(m_maze.movement().toText());
}

std::vector<std::string> World::symbols() const
{
    const auto [rows, cols] = m_maze.size();
    std::vector<std::string> lines(rows);
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            lines[row] += static_cast<char>(m_maze.symbolAt({row, col}));
        }
    }
    return lines;
}

std::optional<int> World::sight() const
{
    return m_maze.isLevel() ? m_maze.header()->sight() : std::nullopt;
}

int World::stateCount() const
{
    if (generates()) {
        throw std::invalid_argument("the observation 'state' and P number the states of one maze, so they "
                                    "cannot go with generate; use observation='planes'");
    }
    if (!m_maze.isFixedBoard()) {
        throw std::invalid_argument(
            "the observation 'state', P and show() number the states in advance, so they cannot take a level "
            "with crates, pads, switches, bars, cracked floor or a chaser; use observation='planes'");
    }
    return m_maze.stateCount();
}

py::dict World::transitions() const
{
    if (stateCount() > MaxTableStates) {
        throw std::invalid_argument("the table of transitions takes up to " + std::to_string(MaxTableStates) +
                                    " states, and this map has " + std::to_string(m_maze.stateCount()));
    }
    py::dict table;
    for (int number = 0; number < m_maze.stateCount(); ++number) {
        py::dict byAction;
        for (const Action action : m_maze.actions()) {
            byAction[py::int_(m_maze.actions().numberOf(action))] =
                outcomesOf(m_maze, m_rules, m_maze.stateAt(number), action);
        }
        table[py::int_(number)] = byAction;
    }
    return table;
}

} // namespace mazewright::python

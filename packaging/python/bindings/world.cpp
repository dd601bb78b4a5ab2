#include "packaging/python/bindings/world.h"

#include "core/map/board_now.h"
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

} // namespace

World::World(std::string map, std::optional<std::string> rules)
    : m_mapText(std::move(map)),
      m_rulesText(std::move(rules)),
      m_maze(mazeOf(m_mapText, ", counting from 1")),
      m_rules(m_rulesText ? rulebookCalled(*m_rulesText) : scoringRulesOf(m_maze).value_or(treasureRules()))
{
}

py::tuple World::arguments() const
{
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

std::string World::picture(State player) const
{
    std::string text;
    for (Cell cell; cell.row < m_maze.size().rows; ++cell.row) {
        for (cell.col = 0; cell.col < m_maze.size().cols; ++cell.col) {
            const Symbol symbol = BoardNow(m_maze, player).symbolAt(cell);
            text += cell == player.cell ? '@' : static_cast<char>(symbol);
        }
        text += '\n';
    }
    return text;
}

int World::stateCount() const
{
    if (!m_maze.isFixedBoard()) {
        throw std::invalid_argument(
            "the observation 'state', P and show() number the states in advance, so they cannot take a level "
            "with crates, pads, switches, bars, cracked floor or a chaser; use observation='grid'");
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

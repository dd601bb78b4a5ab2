#include "packaging/python/bindings/game.h"

#include "core/rules/names.h"
#include "packaging/python/bindings/conversions.h"

#include <stdexcept>

namespace mazewright::python {

Game::Game(std::shared_ptr<World> world, py::handle seed)
    : m_world(std::move(world)), m_episodes(*m_world, toSeed(seed))
{
}

Game::Game(std::shared_ptr<World> world, py::handle seed, const py::tuple& saved)
    : Game(std::move(world), seed)
{
    m_episodes.restore(saved);
}

py::tuple Game::arguments() const
{
    return py::make_tuple(m_world, game().game().seed, m_episodes.saved());
}

void Game::reset(std::optional<Place> cell, py::handle seed)
{
    const std::optional<std::uint64_t> number = seedIfAny(seed);
    if (!cell) {
        game().reset();
    } else if (!game().reset({cell->first, cell->second})) {
        throw std::invalid_argument(
            "no game starts on (" + std::to_string(cell->first) + ", " + std::to_string(cell->second) +
            "): it is off the map, or a wall, a door, shut bars, a crate, the chaser, a pit or the exit");
    }
    if (number) {
        game().setSeed(*number);
    }
}

py::tuple Game::act(py::handle action)
{
    const AgentGame::Outcome outcome = game().act(toAction(action, game().maze().actions()));
    return py::make_tuple(toReward(outcome.reward), nameOf(outcome.status), toReward(outcome.total));
}

py::tuple Game::state() const
{
    const GameState& now = game().game();
    return py::make_tuple(now.here.cell.row, now.here.cell.col, nameOf(now.mode));
}

py::array_t<float> Game::observe() const
{
    py::array_t<float> values(game().maze().size().cellCount());
    writeGrid(game(), values.mutable_data());
    return values;
}

std::vector<int> Game::validActions(std::optional<Place> cell) const
{
    const Cell from = cell ? Cell{cell->first, cell->second} : game().game().here.cell;
    std::vector<int> numbers;
    if (game().maze().size().contains(from)) {
        for (const Action action : game().validActions(from)) {
            numbers.push_back(game().maze().actions().numberOf(action));
        }
    }
    return numbers;
}

py::tuple Game::begin(py::handle seed, const Observer& observer)
{
    m_episodes.begin(seedIfAny(seed));
    return py::make_tuple(observer.observe(game()), py::dict());
}

py::tuple Game::step(py::handle action, const Observer& observer)
{
    const AgentGame::Outcome outcome = game().act(toAction(action, game().maze().actions()));
    return py::make_tuple(observer.observe(game()), toReward(outcome.reward), outcome.isTerminal,
                          outcome.isCutShort, py::dict());
}

} // namespace mazewright::python

#include "packaging/python/bindings/game.h"

#include "core/rules/names.h"
#include "packaging/python/bindings/conversions.h"

#include <stdexcept>

namespace mazewright::python {

void beginEpisode(AgentGame& game, std::optional<std::uint64_t> seed)
{
    constexpr std::uint64_t SeedsApart = std::uint64_t{1} << 32;
    const std::uint64_t next = seed.value_or(game.game().seed + SeedsApart);
    game.reset();
    game.setSeed(next);
}

Game::Game(std::shared_ptr<World> world, py::handle seed)
    : m_world(std::move(world)), m_game(m_world->maze(), m_world->rules(), toSeed(seed))
{
}

Game::Game(std::shared_ptr<World> world, py::handle seed, const py::tuple& saved)
    : Game(std::move(world), seed)
{
    restoreGame(m_game, saved);
}

py::tuple Game::arguments() const
{
    return py::make_tuple(m_world, m_game.game().seed, savedGame(m_game));
}

void Game::reset(std::optional<Place> cell, py::handle seed)
{
    const std::optional<std::uint64_t> number = seedIfAny(seed);
    if (!cell) {
        m_game.reset();
    } else if (!m_game.reset({cell->first, cell->second})) {
        throw std::invalid_argument(
            "no game starts on (" + std::to_string(cell->first) + ", " + std::to_string(cell->second) +
            "): it is off the map, or a wall, a door, shut bars, a crate, the chaser, a pit or the exit");
    }
    if (number) {
        m_game.setSeed(*number);
    }
}

py::tuple Game::act(py::handle action)
{
    const AgentGame::Outcome outcome = m_game.act(toAction(action, m_game.maze().actions()));
    return py::make_tuple(toReward(outcome.reward), nameOf(outcome.status), toReward(outcome.total));
}

py::tuple Game::state() const
{
    const GameState& game = m_game.game();
    return py::make_tuple(game.here.cell.row, game.here.cell.col, nameOf(game.mode));
}

py::array_t<float> Game::observe() const
{
    py::array_t<float> values(m_game.maze().size().cellCount());
    writeGrid(m_game, values.mutable_data());
    return values;
}

std::vector<int> Game::validActions(std::optional<Place> cell) const
{
    const Cell from = cell ? Cell{cell->first, cell->second} : m_game.game().here.cell;
    std::vector<int> numbers;
    if (m_game.maze().size().contains(from)) {
        for (const Action action : m_game.validActions(from)) {
            numbers.push_back(m_game.maze().actions().numberOf(action));
        }
    }
    return numbers;
}

py::tuple Game::begin(py::handle seed, bool asGrid)
{
    beginEpisode(m_game, seedIfAny(seed));
    return py::make_tuple(observation(asGrid), py::dict());
}

py::tuple Game::step(py::handle action, bool asGrid)
{
    const AgentGame::Outcome outcome = m_game.act(toAction(action, m_game.maze().actions()));
    return py::make_tuple(observation(asGrid), toReward(outcome.reward), outcome.isTerminal,
                          outcome.isCutShort, py::dict());
}

py::object Game::observation(bool asGrid) const
{
    if (asGrid) {
        return observe();
    }
    return py::int_(m_game.maze().numberOf(m_game.game().here));
}

} // namespace mazewright::python

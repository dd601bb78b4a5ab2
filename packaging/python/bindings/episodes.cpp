#include "packaging/python/bindings/episodes.h"

#include "packaging/python/bindings/conversions.h"

namespace mazewright::python {

Episodes::Episodes(const World& world, std::uint64_t seed)
    : m_world(&world), m_game(world.maze(), world.rules(), seed)
{
}

void Episodes::begin(std::optional<std::uint64_t> seed)
{
    constexpr std::uint64_t SeedsApart = std::uint64_t{1} << 32;
    const std::uint64_t next = seed.value_or(m_game.game().seed + SeedsApart);
    if (m_world->generates()) {
        takeMazeOf(next);
    }
    m_game.reset();
    m_game.setSeed(next);
}

// Batch::advance inlines all that it calls, which must not include the generators.
[[gnu::noinline]] void Episodes::takeMazeOf(std::uint64_t seed)
{
    m_game = AgentGame(m_world->generatedMaze(seed), m_world->rules());
    m_mazeSeed = seed;
}

py::tuple Episodes::saved() const
{
    const py::tuple game = savedGame(m_game);
    return m_world->generates() ? py::tuple(game + py::make_tuple(m_mazeSeed)) : game;
}

void Episodes::restore(const py::tuple& saved)
{
    if (m_world->generates()) {
        takeMazeOf(saved[saved.size() - 1].cast<std::uint64_t>());
    }
    restoreGame(m_game, saved);
}

} // namespace mazewright::python

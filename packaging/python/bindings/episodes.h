#pragma once

#include "core/rules/agent_game.h"
#include "packaging/python/bindings/world.h"

namespace mazewright::python {

/// One game of a world, from each of Gymnasium's episodes to the next. The world must outlive it.
class Episodes {
public:
    Episodes(const World& world, std::uint64_t seed);

    AgentGame& game() { return m_game; }
    const AgentGame& game() const { return m_game; }

    /// Starts an episode, by `seed` or else by the last one's and 2^32. A vector environment gives its games
    /// neighbouring seeds, so by adding 1 each game would repeat the slips of the next.
    void begin(std::optional<std::uint64_t> seed = {});

    /// What changes, for pickling.
    py::tuple saved() const;
    /// Throws unless it fits the world.
    void restore(const py::tuple& saved);

private:
    void takeMazeOf(std::uint64_t seed);

    const World* m_world;
    AgentGame m_game;
    /// In a world that generates its mazes, the seed of this one. That of the slips may have changed since.
    std::uint64_t m_mazeSeed = World::SampleSeed;
};

} // namespace mazewright::python

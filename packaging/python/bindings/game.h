#pragma once

#include "packaging/python/bindings/episodes.h"
#include "packaging/python/bindings/observer.h"

#include <memory>
#include <pybind11/numpy.h>
#include <utility>

namespace mazewright::python {

/// One game, for `Environment` and for Gymnasium.
class Game {
public:
    using Place = std::pair<int, int>;

    Game(std::shared_ptr<World> world, py::handle seed);
    /// From what `arguments` gave.
    Game(std::shared_ptr<World> world, py::handle seed, const py::tuple& saved);
    py::tuple arguments() const;

    /// The seed may be None, here and below.
    void reset(std::optional<Place> cell, py::handle seed);
    /// (reward, status, total)
    py::tuple act(py::handle action);
    /// (row, column, mode)
    py::tuple state() const;
    py::array_t<float> observe() const;
    std::vector<int> validActions(std::optional<Place> cell) const;
    bool canStandOn(Place cell) const { return game().canStandOn({cell.first, cell.second}); }
    std::string picture() const { return pictureOf(game()); }
    py::tuple scene() const { return sceneOf(game()); }
    /// Decides the slips from the next turn on.
    void setSeed(std::uint64_t seed) { game().setSeed(seed); }

    // These two give what Gymnasium's `reset` and `step` do.
    py::tuple begin(py::handle seed, const Observer& observer);
    py::tuple step(py::handle action, const Observer& observer);

private:
    AgentGame& game() { return m_episodes.game(); }
    const AgentGame& game() const { return m_episodes.game(); }

    std::shared_ptr<World> m_world;
    Episodes m_episodes;
};

} // namespace mazewright::python

#pragma once

#include "core/rules/agent_game.h"
#include "packaging/python/bindings/world.h"

#include <memory>
#include <pybind11/numpy.h>
#include <utility>

namespace mazewright::python {

/// Starts a Gymnasium episode, by `seed` or else by the last one's and 2^32. A vector environment gives its
/// games neighbouring seeds, so by adding 1 each game would repeat the slips of the next.
void beginEpisode(AgentGame& game, std::optional<std::uint64_t> seed = {});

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
    bool canStandOn(Place cell) const { return m_game.canStandOn({cell.first, cell.second}); }
    std::string picture() const { return m_world->picture(m_game.game().here); }

    // These two give what Gymnasium's `reset` and `step` do.
    py::tuple begin(py::handle seed, bool asGrid);
    py::tuple step(py::handle action, bool asGrid);

private:
    py::object observation(bool asGrid) const;

    std::shared_ptr<World> m_world;
    AgentGame m_game;
};

} // namespace mazewright::python

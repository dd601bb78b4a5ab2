#pragma once

#include "packaging/python/bindings/episodes.h"
#include "packaging/python/bindings/observer.h"

#include <memory>
#include <pybind11/numpy.h>

namespace mazewright::python {

/// Many games of one world, for Gymnasium's vector interface.
class Batch {
public:
    /// The games take `seed` and the numbers after it. A `maxTurns` of zero leaves the rules' own limit
    /// alone.
    Batch(std::shared_ptr<World> world, std::size_t count, std::uint64_t seed, std::int64_t maxTurns);
    /// From what `arguments` gave.
    Batch(std::shared_ptr<World> world, const std::vector<std::pair<py::tuple, bool>>& saved,
          std::int64_t maxTurns);
    py::tuple arguments() const;

    /// Begins an episode in each game that is a key, by its seed or None. Gives the observations of all.
    py::array begin(const py::dict& seeds, const Observer& observer);
    /// Gives what Gymnasium's `step` does. A game whose episode ended on the last call begins another, and
    /// ignores its action. If any action is refused, no game moves.
    py::tuple step(const py::object& actions, const Observer& observer);
    /// Decides the slips of each game from its next turn on.
    void setSeeds(const std::vector<std::uint64_t>& seeds);
    std::vector<std::string> pictures() const;
    std::vector<py::tuple> scenes() const;

private:
    struct Slot {
        Episodes episodes;
        bool hasEnded = false;
    };

    /// Each array has an element for each game.
    void advance(const std::int64_t* actions, double* rewards, bool* terminations, bool* truncations);
    py::array observations(const Observer& observer) const;

    std::shared_ptr<World> m_world;
    std::optional<TurnTable> m_table;
    std::vector<Slot> m_slots;
    std::int64_t m_maxTurns = 0;
};

} // namespace mazewright::python

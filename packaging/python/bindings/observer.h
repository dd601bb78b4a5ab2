#pragma once

#include "core/rules/agent_game.h"
#include "core/rules/planes.h"
#include "packaging/python/bindings/world.h"

#include <pybind11/numpy.h>
#include <string>

namespace mazewright::python {

/// Turns games into the observations that Gymnasium's user has chosen.
class Observer {
public:
    /// `name` is "state", "grid" or "planes". Only the last takes a `sight`.
    Observer(const std::string& name, std::optional<int> sight);
    /// What makes the same observer again.
    py::tuple arguments() const;

    /// Empty for "state", which is one number.
    std::vector<py::ssize_t> shapeIn(const World& world) const { return shapeOn(world.maze()); }
    py::object observe(const AgentGame& game) const;
    /// One array for `count` games of one size. `gameAt` gives each by its index.
    template <typename GameAt>
    py::array observeAll(py::ssize_t count, const GameAt& gameAt) const
    {
        if (m_kind == Kind::State) {
            py::array_t<std::int64_t> numbers(count);
            std::int64_t* const first = numbers.mutable_data();
            for (py::ssize_t index = 0; index < count; ++index) {
                first[index] = numberOf(gameAt(index));
            }
            return numbers;
        }
        std::vector<py::ssize_t> shape = shapeOn(gameAt(0).maze());
        shape.insert(shape.begin(), count);
        py::array_t<float> values(shape);
        for (py::ssize_t index = 0; index < count; ++index) {
            write(gameAt(index), values.mutable_data(index));
        }
        return values;
    }

private:
    enum class Kind { State, Grid, Planes };

    static int numberOf(const AgentGame& game) { return game.maze().numberOf(game.game().here); }
    std::vector<py::ssize_t> shapeOn(const Maze& maze) const;
    void write(const AgentGame& game, float* values) const;

    std::string m_name;
    Kind m_kind = Kind::State;
    Planes m_planes;
};

/// The map's rows as one text, with `@` for the player and the pieces as they are now.
std::string pictureOf(const AgentGame& game);
/// What a frame shows: an array with the symbol of each cell as it is now, and the player's row and column.
py::tuple sceneOf(const AgentGame& game);

} // namespace mazewright::python

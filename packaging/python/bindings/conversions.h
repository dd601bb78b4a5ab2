#pragma once

#include "core/rules/agent_game.h"

#include <pybind11/numpy.h>

namespace mazewright::python {

namespace py = pybind11;

using Integers = py::array_t<std::int64_t, py::array::c_style | py::array::forcecast>;

// These take NumPy's integers too, and throw what becomes a ValueError.
Action toAction(py::handle action, const ActionList& known);
std::uint64_t toSeed(py::handle seed);
/// Nothing for None.
std::optional<std::uint64_t> seedIfAny(py::handle seed);
/// One valid action for each of `count` games.
Integers toActions(const py::object& actions, py::ssize_t count, const ActionList& known);

/// `values` has room for every cell.
void writeGrid(const AgentGame& game, float* values);

/// What changes in a game, for pickling.
py::tuple savedGame(const AgentGame& game);
/// Throws unless it fits the game's maze.
void restoreGame(AgentGame& game, const py::tuple& saved);

} // namespace mazewright::python

#include "packaging/python/bindings/conversions.h"

#include "core/map/board_now.h"

#include <pybind11/stl.h>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>

namespace mazewright::python {
namespace {

/// Nothing unless it is a whole number that fits.
std::optional<std::uint64_t> toUnsigned(py::handle value)
{
    const auto whole = py::reinterpret_steal<py::object>(PyNumber_Index(value.ptr()));
    const std::uint64_t number = whole ? PyLong_AsUnsignedLongLong(whole.ptr()) : UINT64_MAX;
    if (number == UINT64_MAX && PyErr_Occurred() != nullptr) {
        PyErr_Clear();
        return std::nullopt;
    }
    return number;
}

std::invalid_argument badAction(const std::string& given, const ActionList& known)
{
    const std::string numbers = known == Walking ? "0 (LEFT), 1 (UP), 2 (RIGHT) or 3 (DOWN)"
                                                 : "a number from 0 to " + std::to_string(known.size() - 1);
    return std::invalid_argument("an action is " + numbers + ", not " + given);
}

/// In the order in which they are pickled: the row, the column, the layer, and then the game's counts. A
/// layer is what is held, and in the bits above that the heading.
using SavedMembers =
    std::tuple<int, int, std::uint32_t, int, double, Hundredths, std::int64_t, std::uint64_t>;

SavedMembers membersOf(const Maze& maze, const GameState& game)
{
    // This stops compiling when State gains a member, which a pickle would otherwise lose. The changes are
    // pickled apart.
    const auto& [cell, held, heading, changes] = game.here;
    return {cell.row,   cell.col,           heading << maze.heldBits() | held,
            game.moves, game.cost.toReal(), game.total,
            game.turns, game.seed};
}

bool hasPiecesOnTheMap(const Maze& maze, const State& state)
{
    const BoardNow board(maze, state);
    const auto isOpen = [&](Cell cell) { return maze.isOpen(cell); };
    const std::vector<Cell> crates = board.crates();
    const std::size_t sunk = maze.layout().filled.cells(state.changes).size();
    return isOpen(board.chaser().value_or(state.cell)) && std::ranges::all_of(crates, isOpen) &&
           std::cmp_equal(crates.size() + sunk, maze.layout().crateCount);
}

void takeMembers(const Maze& maze, GameState& game, const SavedMembers& members)
{
    std::uint32_t layer = 0;
    double cost = 0;
    std::tie(game.here.cell.row, game.here.cell.col, layer, game.moves, cost, game.total, game.turns,
             game.seed) = members;
    game.here.held = layer & ((Held{1} << maze.heldBits()) - 1);
    game.here.heading = layer >> maze.heldBits();
    game.cost = Cost::nearest(cost);
}

} // namespace

Action toAction(py::handle action, const ActionList& known)
{
    const std::optional<std::uint64_t> number = toUnsigned(action);
    if (!number || std::cmp_greater_equal(*number, known.size())) {
        throw badAction(py::repr(action), known);
    }
    return known[static_cast<int>(*number)];
}

std::uint64_t toSeed(py::handle seed)
{
    const std::optional<std::uint64_t> number = toUnsigned(seed);
    if (!number) {
        throw std::invalid_argument("a seed is a whole number from 0 to 2**64 - 1, not " +
                                    std::string(py::repr(seed)));
    }
    return *number;
}

std::optional<std::uint64_t> seedIfAny(py::handle seed)
{
    return seed.is_none() ? std::nullopt : std::optional(toSeed(seed));
}

Integers toActions(const py::object& actions, py::ssize_t count, const ActionList& known)
{
    const py::array given(actions);
    if (given.ndim() != 1 || given.size() != count) {
        throw std::invalid_argument("the actions must have the shape (" + std::to_string(count) +
                                    ",), one for each game, not " +
                                    std::string(py::str(given.attr("shape"))));
    }
    if (given.dtype().kind() != 'i' && given.dtype().kind() != 'u') {
        throw badAction("a value of type " + std::string(py::str(given.dtype())), known);
    }
    const Integers numbers(given);
    const std::int64_t* const first = numbers.data();
    for (py::ssize_t index = 0; index < count; ++index) {
        if (first[index] < 0 || first[index] >= known.size()) {
            throw badAction(std::to_string(first[index]) + " as for game " + std::to_string(index), known);
        }
    }
    return numbers;
}

void writeGrid(const AgentGame& game, float* values)
{
    const Observation observation = game.observe();
    for (int index = 0; index < observation.size(); ++index) {
        values[index] = observation[index];
    }
}

py::tuple savedGame(const AgentGame& game)
{
    const GameState& state = game.game();
    std::vector<int> visits;
    for (int cell = 0; cell < std::ssize(state.visited); ++cell) {
        if (state.visited[cell]) {
            visits.push_back(cell);
        }
    }
    py::tuple saved = py::make_tuple(membersOf(game.maze(), state), static_cast<int>(state.mode),
                                     static_cast<int>(state.status), visits);
    // A layer has no room for the heading beside 31 things held, so a board that changes keeps it here.
    return game.maze().isFixedBoard()
               ? saved
               : py::tuple(saved + py::make_tuple(state.here.heading, state.here.changes));
}

void restoreGame(AgentGame& game, const py::tuple& saved)
{
    constexpr int SharedParts = 4;
    const auto [members, mode, status, visits] =
        saved[py::slice(0, SharedParts, 1)]
            .cast<std::tuple<SavedMembers, std::uint8_t, std::uint8_t, std::vector<std::size_t>>>();
    const Maze& maze = game.maze();
    GameState state = newGame(maze, maze.start());
    takeMembers(maze, state, members);
    if (!maze.isFixedBoard()) {
        state.here.heading = saved[SharedParts].cast<std::uint32_t>();
        state.here.changes = saved[SharedParts + 1].cast<BoardChanges>();
    }
    state.mode = static_cast<TurnMode>(mode);
    state.status = static_cast<Status>(status);
    const std::size_t cells = state.visited.size();
    if (!maze.isOpen(state.here.cell) || !maze.hasState(state.here) || !hasPiecesOnTheMap(maze, state.here) ||
        state.mode > TurnMode::Blocked || state.status > Status::Lose ||
        std::ranges::any_of(visits, [cells](std::size_t cell) { return cell >= cells; })) {
        throw std::invalid_argument("the saved game does not fit its map");
    }
    for (const std::size_t cell : visits) {
        state.visited[cell] = true;
    }
    game.restore(std::move(state));
}

} // namespace mazewright::python

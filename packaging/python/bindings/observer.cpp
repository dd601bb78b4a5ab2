#include "packaging/python/bindings/observer.h"

#include "core/map/board_now.h"
#include "packaging/python/bindings/conversions.h"

#include <pybind11/stl.h>
#include <stdexcept>

namespace mazewright::python {

Observer::Observer(const std::string& name, std::optional<int> sight) : m_name(name), m_planes(sight)
{
    if (name == "grid") {
        m_kind = Kind::Grid;
    } else if (name == "planes") {
        m_kind = Kind::Planes;
    }
    assert(name == "state" || m_kind != Kind::State);
    assert(!sight || m_kind == Kind::Planes);
    if (sight && (*sight < 1 || *sight > LevelHeader::MaxSight)) {
        throw std::invalid_argument("sight is from 1 to " + std::to_string(LevelHeader::MaxSight) + ", not " +
                                    std::to_string(*sight));
    }
}

py::tuple Observer::arguments() const
{
    return py::make_tuple(m_name, m_planes.sight());
}

std::vector<py::ssize_t> Observer::shapeOn(const Maze& maze) const
{
    if (m_kind == Kind::Planes) {
        const Size size = m_planes.sizeOn(maze);
        return {Planes::count(), size.rows, size.cols};
    }
    if (m_kind == Kind::Grid) {
        return {maze.size().cellCount()};
    }
    return {};
}

py::object Observer::observe(const AgentGame& game) const
{
    if (m_kind == Kind::State) {
        return py::int_(numberOf(game));
    }
    py::array_t<float> values(shapeOn(game.maze()));
    write(game, values.mutable_data());
    return values;
}

void Observer::write(const AgentGame& game, float* values) const
{
    if (m_kind == Kind::Planes) {
        m_planes.write(game.maze(), game.game().here, values);
    } else {
        writeGrid(game, values);
    }
}

std::string pictureOf(const AgentGame& game)
{
    const State& player = game.game().here;
    const BoardNow board(game.maze(), player);
    std::string text;
    for (Cell cell; cell.row < game.maze().size().rows; ++cell.row) {
        for (cell.col = 0; cell.col < game.maze().size().cols; ++cell.col) {
            text += cell == player.cell ? '@' : static_cast<char>(board.symbolAt(cell));
        }
        text += '\n';
    }
    return text;
}

py::tuple sceneOf(const AgentGame& game)
{
    const State& player = game.game().here;
    const BoardNow board(game.maze(), player);
    const Size size = game.maze().size();
    py::array_t<std::uint8_t> symbols({size.rows, size.cols});
    std::uint8_t* const first = symbols.mutable_data();
    for (Cell cell; cell.row < size.rows; ++cell.row) {
        for (cell.col = 0; cell.col < size.cols; ++cell.col) {
            first[size.indexOf(cell)] = static_cast<std::uint8_t>(board.symbolAt(cell));
        }
    }
    return py::make_tuple(symbols, player.cell.row, player.cell.col);
}

} // namespace mazewright::python

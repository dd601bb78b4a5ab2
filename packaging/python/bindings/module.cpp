#include "core/map/builtin_maps.h"
#include "core/map/route.h"
#include "packaging/python/bindings/batch.h"
#include "packaging/python/bindings/game.h"
#include "packaging/python/bindings/world.h"

#include <pybind11/stl.h>

namespace mazewright::python {
namespace {

/// Pickles an object as a call of its constructor, which works under every protocol.
template <typename Class>
py::tuple reduced(const Class& object)
{
    return py::make_tuple(py::type::of<Class>(), object.arguments());
}

std::optional<std::string_view> builtinText(std::string_view name)
{
    const std::optional<BuiltinMap> map = findBuiltinMap(name);
    return map ? std::optional(map->text) : std::nullopt;
}

/// src/mazewright/_engine.pyi has the same for type checkers.
void define(py::module_& module)
{
    using SharedWorld = std::shared_ptr<World>;

    module.attr("LEFT") = Walking.numberOf(Action::Left);
    module.attr("UP") = Walking.numberOf(Action::Up);
    module.attr("RIGHT") = Walking.numberOf(Action::Right);
    module.attr("DOWN") = Walking.numberOf(Action::Down);
    module.def("builtin_text", &builtinText);
    module.def("plane_names", &Planes::names);

    py::class_<World, SharedWorld>(module, "World")
        .def(py::init<std::string, std::optional<std::string>>())
        .def(py::init<std::string, std::optional<std::pair<int, int>>, int, std::optional<std::string>>())
        .def("__reduce__", &reduced<World>)
        .def("__deepcopy__", [](const py::object& self, py::handle) { return self; })
        .def_property_readonly("rows", [](const World& world) { return world.maze().size().rows; })
        .def_property_readonly("cols", [](const World& world) { return world.maze().size().cols; })
        .def_property_readonly("states", &World::stateCount)
        .def_property_readonly("actions",
                               [](const World& world) { return spellingsOf(world.maze().actions()); })
        .def_property_readonly("headings",
                               [](const World& world) { return world.maze().movement().headingCount(); })
        .def("movement", &World::movement)
        .def("sight", &World::sight)
        .def("chosen_rules", &World::chosenRules)
        .def("symbols", &World::symbols)
        .def("transitions", &World::transitions);

    py::class_<Observer>(module, "Observer")
        .def(py::init<std::string, std::optional<int>>())
        .def("__reduce__", &reduced<Observer>)
        .def("shape_in", &Observer::shapeIn);

    py::class_<Game>(module, "Game")
        .def(py::init<SharedWorld, py::handle>())
        .def(py::init<SharedWorld, py::handle, const py::tuple&>())
        .def("__reduce__", &reduced<Game>)
        .def("__deepcopy__", [](const Game& game, py::handle) { return game; })
        .def("reset", &Game::reset)
        .def("act", &Game::act)
        .def("state", &Game::state)
        .def("observe", &Game::observe)
        .def("valid_actions", &Game::validActions)
        .def("can_stand_on", &Game::canStandOn)
        .def("picture", &Game::picture)
        .def("scene", &Game::scene)
        .def("set_seed", &Game::setSeed)
        .def("begin", &Game::begin)
        .def("step", &Game::step);

    py::class_<Batch>(module, "Batch")
        .def(py::init<SharedWorld, std::size_t, std::uint64_t, std::int64_t>())
        .def(py::init<SharedWorld, const std::vector<std::pair<py::tuple, bool>>&, std::int64_t>())
        .def("__reduce__", &reduced<Batch>)
        .def("__deepcopy__", [](const Batch& batch, py::handle) { return batch; })
        .def("begin", &Batch::begin)
        .def("step", &Batch::step)
        .def("set_seeds", &Batch::setSeeds)
        .def("pictures", &Batch::pictures)
        .def("scenes", &Batch::scenes);
}

} // namespace
} // namespace mazewright::python

PYBIND11_MODULE(_engine, module)
{
    mazewright::python::define(module);
}

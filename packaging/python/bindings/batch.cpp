#include "packaging/python/bindings/batch.h"

#include "packaging/python/bindings/conversions.h"
#include "packaging/python/bindings/game.h"

#include <stdexcept>

namespace mazewright::python {
namespace {

// Each game keeps a bit for each cell, so a batch stays under 2 GiB.
constexpr std::size_t MaxGames = std::size_t{1} << 20;
constexpr std::size_t MaxCellsOfAllGames = std::size_t{1} << 33;

} // namespace

Batch::Batch(std::shared_ptr<World> world, std::size_t count, std::uint64_t seed, std::int64_t maxTurns)
    : m_world(std::move(world)),
      m_table(TurnTable::of(m_world->maze(), m_world->rules())),
      m_maxTurns(maxTurns)
{
    const std::size_t most =
        std::min<std::size_t>(MaxGames, MaxCellsOfAllGames / m_world->maze().size().cellCount());
    if (count > most) {
        throw std::invalid_argument("num_envs is at most " + std::to_string(most) + " on this map, not " +
                                    std::to_string(count));
    }
    m_slots.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        m_slots.push_back({AgentGame(m_world->maze(), m_world->rules(), seed + index)});
    }
}

Batch::Batch(std::shared_ptr<World> world, const std::vector<std::pair<py::tuple, bool>>& saved,
             std::int64_t maxTurns)
    : Batch(std::move(world), saved.size(), 0, maxTurns)
{
    for (std::size_t index = 0; index < saved.size(); ++index) {
        restoreGame(m_slots[index].game, saved[index].first);
        m_slots[index].hasEnded = saved[index].second;
    }
}

py::tuple Batch::arguments() const
{
    py::list saved;
    for (const Slot& slot : m_slots) {
        saved.append(py::make_tuple(savedGame(slot.game), slot.hasEnded));
    }
    return py::make_tuple(m_world, saved, m_maxTurns);
}

py::array Batch::begin(const py::dict& seeds, bool asGrid)
{
    std::vector<std::pair<Slot*, std::optional<std::uint64_t>>> checked;
    for (const auto& [index, seed] : seeds) {
        checked.emplace_back(&m_slots.at(index.cast<std::size_t>()), seedIfAny(seed));
    }
    for (const auto& [slot, seed] : checked) {
        beginEpisode(slot->game, seed);
        slot->hasEnded = false;
    }
    return observations(asGrid);
}

py::tuple Batch::step(const py::object& actions, bool asGrid)
{
    const py::ssize_t count = std::ssize(m_slots);
    const Integers numbers = toActions(actions, count, m_world->maze().actions());
    py::array_t<double> rewards(count);
    py::array_t<bool> terminations(count);
    py::array_t<bool> truncations(count);
    advance(numbers.data(), rewards.mutable_data(), terminations.mutable_data(), truncations.mutable_data());
    return py::make_tuple(observations(asGrid), rewards, terminations, truncations, py::dict());
}

// With every call inlined, the compiler drops the parts of a Turn that nothing here reads. Nothing of
// pybind11 may be called from here: inlining all of that takes the linker more than ten minutes.
[[gnu::flatten]] void Batch::advance(const std::int64_t* actions, double* rewards, bool* terminations,
                                     bool* truncations)
{
    for (auto& [game, hasEnded] : m_slots) {
        AgentGame::Outcome outcome;
        if (hasEnded) {
            beginEpisode(game);
        } else {
            const Action action = game.maze().actions()[static_cast<int>(*actions)];
            outcome = m_table ? game.act(action, *m_table) : game.act(action);
        }
        const bool isTruncated = outcome.isCutShort || (m_maxTurns > 0 && game.game().turns >= m_maxTurns);
        hasEnded = outcome.isTerminal || isTruncated;
        ++actions;
        *rewards++ = toReward(outcome.reward);
        *terminations++ = outcome.isTerminal;
        *truncations++ = isTruncated;
    }
}

std::vector<std::string> Batch::pictures() const
{
    std::vector<std::string> texts;
    for (const Slot& slot : m_slots) {
        texts.push_back(m_world->picture(slot.game.game().here));
    }
    return texts;
}

py::array Batch::observations(bool asGrid) const
{
    const Maze& maze = m_world->maze();
    const py::ssize_t count = std::ssize(m_slots);
    if (asGrid) {
        py::array_t<float> grids({count, static_cast<py::ssize_t>(maze.size().cellCount())});
        for (py::ssize_t index = 0; index < count; ++index) {
            writeGrid(m_slots[index].game, grids.mutable_data(index));
        }
        return grids;
    }
    Integers states(count);
    std::ranges::transform(m_slots, states.mutable_data(),
                           [&](const Slot& slot) { return maze.numberOf(slot.game.game().here); });
    return states;
}

} // namespace mazewright::python

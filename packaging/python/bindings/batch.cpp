#include "packaging/python/bindings/batch.h"

#include "packaging/python/bindings/conversions.h"

#include <stdexcept>

namespace mazewright::python {
namespace {

// Each game keeps a bit for each cell, so a batch stays under 2 GiB.
constexpr std::size_t MaxGames = std::size_t{1} << 20;
constexpr std::size_t MaxCellsOfAllGames = std::size_t{1} << 33;
// A game with a maze of its own keeps a byte for each cell as well.
constexpr std::size_t MaxGeneratedCells = std::size_t{1} << 29;

} // namespace

Batch::Batch(std::shared_ptr<World> world, std::size_t count, std::uint64_t seed, std::int64_t maxTurns)
    : m_world(std::move(world)),
      m_table(m_world->generates() ? std::nullopt : TurnTable::of(m_world->maze(), m_world->rules())),
      m_maxTurns(maxTurns)
{
    const std::size_t mostCells = m_world->generates() ? MaxGeneratedCells : MaxCellsOfAllGames;
    const std::size_t most = std::min<std::size_t>(MaxGames, mostCells / m_world->maze().size().cellCount());
    if (count > most) {
        throw std::invalid_argument("num_envs is at most " + std::to_string(most) + " on this map, not " +
                                    std::to_string(count));
    }
    m_slots.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        m_slots.push_back({Episodes(*m_world, seed + index)});
    }
}

Batch::Batch(std::shared_ptr<World> world, const std::vector<std::pair<py::tuple, bool>>& saved,
             std::int64_t maxTurns)
    : Batch(std::move(world), saved.size(), 0, maxTurns)
{
    for (std::size_t index = 0; index < saved.size(); ++index) {
        m_slots[index].episodes.restore(saved[index].first);
        m_slots[index].hasEnded = saved[index].second;
    }
}

py::tuple Batch::arguments() const
{
    py::list saved;
    for (const Slot& slot : m_slots) {
        saved.append(py::make_tuple(slot.episodes.saved(), slot.hasEnded));
    }
    return py::make_tuple(m_world, saved, m_maxTurns);
}

py::array Batch::begin(const py::dict& seeds, const Observer& observer)
{
    std::vector<std::pair<Slot*, std::optional<std::uint64_t>>> checked;
    for (const auto& [index, seed] : seeds) {
        checked.emplace_back(&m_slots.at(index.cast<std::size_t>()), seedIfAny(seed));
    }
    for (const auto& [slot, seed] : checked) {
        slot->episodes.begin(seed);
        slot->hasEnded = false;
    }
    return observations(observer);
}

py::tuple Batch::step(const py::object& actions, const Observer& observer)
{
    const py::ssize_t count = std::ssize(m_slots);
    const Integers numbers = toActions(actions, count, m_world->maze().actions());
    py::array_t<double> rewards(count);
    py::array_t<bool> terminations(count);
    py::array_t<bool> truncations(count);
    advance(numbers.data(), rewards.mutable_data(), terminations.mutable_data(), truncations.mutable_data());
    return py::make_tuple(observations(observer), rewards, terminations, truncations, py::dict());
}

// With every call inlined, the compiler drops the parts of a Turn that nothing here reads. Nothing of
// pybind11 may be called from here: inlining all of that takes the linker more than ten minutes.
[[gnu::flatten]] void Batch::advance(const std::int64_t* actions, double* rewards, bool* terminations,
                                     bool* truncations)
{
    for (auto& [episodes, hasEnded] : m_slots) {
        AgentGame& game = episodes.game();
        AgentGame::Outcome outcome;
        if (hasEnded) {
            episodes.begin();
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
        texts.push_back(pictureOf(slot.episodes.game()));
    }
    return texts;
}

std::vector<py::tuple> Batch::scenes() const
{
    std::vector<py::tuple> all;
    for (const Slot& slot : m_slots) {
        all.push_back(sceneOf(slot.episodes.game()));
    }
    return all;
}

void Batch::setSeeds(const std::vector<std::uint64_t>& seeds)
{
    for (std::size_t index = 0; index < m_slots.size(); ++index) {
        m_slots[index].episodes.game().setSeed(seeds.at(index));
    }
}

py::array Batch::observations(const Observer& observer) const
{
    return observer.observeAll(std::ssize(m_slots), [this](py::ssize_t index) -> const AgentGame& {
        return m_slots[index].episodes.game();
    });
}

} // namespace mazewright::python

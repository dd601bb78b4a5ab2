#include "core/public/mazewright/environment.h"

#include "core/map/route.h"
#include "core/public/arguments.h"
#include "core/rules/agent_game.h"

#include <stdexcept>

namespace mazewright {
namespace {

std::vector<Environment::Action> published(const Maze& maze, const std::vector<Action>& actions)
{
    std::vector<Environment::Action> result(actions.size());
    std::ranges::transform(actions, result.begin(), [&](Action action) {
        return static_cast<Environment::Action>(maze.actions().numberOf(action));
    });
    return result;
}

// The public enumerations are cast from the engine's, and may never change.
static_assert(static_cast<int>(Environment::Mode::Blocked) == static_cast<int>(TurnMode::Blocked) &&
              static_cast<int>(Environment::Status::Lose) == static_cast<int>(Status::Lose));

} // namespace

struct Environment::Private {
    AgentGame game;
};

Environment::Environment(std::string_view map, std::string_view rules)
{
    Maze maze = mazeOf(map);
    m_private = std::make_unique<Private>(Private{AgentGame(std::move(maze), rulebookCalled(rules))});
}

Environment::Environment(const Environment& other) : m_private(std::make_unique<Private>(*other.m_private)) {}

Environment& Environment::operator=(const Environment& other)
{
    *m_private = *other.m_private;
    return *this;
}

Environment::~Environment() = default;

int Environment::rows() const
{
    return m_private->game.maze().size().rows;
}

int Environment::cols() const
{
    return m_private->game.maze().size().cols;
}

std::vector<std::string> Environment::actions() const
{
    return spellingsOf(m_private->game.maze().actions());
}

void Environment::reset()
{
    m_private->game.reset();
}

bool Environment::reset(Cell cell)
{
    return m_private->game.reset({cell.row, cell.col});
}

Environment::Outcome Environment::act(Action action)
{
    const ActionList& known = m_private->game.maze().actions();
    const auto number = static_cast<int>(action);
    if (number < 0 || number >= known.size()) {
        throw std::invalid_argument("an action is a number from 0 to " + std::to_string(known.size() - 1));
    }
    const AgentGame::Outcome outcome = m_private->game.act(known[number]);
    return {observe(),
            static_cast<double>(outcome.reward) / 100,
            static_cast<Status>(outcome.status),
            {outcome.state.cell.row, outcome.state.cell.col, static_cast<Mode>(outcome.mode)},
            static_cast<double>(outcome.total) / 100};
}

std::vector<float> Environment::observe() const
{
    const Observation observation = m_private->game.observe();
    std::vector<float> values(observation.size());
    for (int index = 0; index < observation.size(); ++index) {
        values[index] = observation[index];
    }
    return values;
}

bool Environment::canStandOn(Cell cell) const
{
    return m_private->game.canStandOn({cell.row, cell.col});
}

std::vector<Environment::Action> Environment::validActions() const
{
    return published(m_private->game.maze(), m_private->game.validActions());
}

std::vector<Environment::Action> Environment::validActions(Cell cell) const
{
    const mazewright::Cell place{cell.row, cell.col};
    return m_private->game.maze().size().contains(place)
               ? published(m_private->game.maze(), m_private->game.validActions(place))
               : std::vector<Action>();
}

} // namespace mazewright

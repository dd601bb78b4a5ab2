#include "core/public/mazewright/environment.h"

#include "core/analysis/validation.h"
#include "core/rules/agent_game.h"

#include <stdexcept>

namespace mazewright {
namespace {

constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view Blanks = " \t\r\n";

std::string withLineFeeds(std::string_view text)
{
    std::string result;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (!text.substr(index).starts_with("\r\n")) {
            result += text[index] == '\r' ? '\n' : text[index];
        }
    }
    return result;
}

/// Like every reader, it takes blanks after a row and around the map.
Draft rowsOf(std::string_view text)
{
    text = text.substr(0, text.find_last_not_of(Blanks) + 1);
    std::vector<Row> rows;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = line.substr(0, line.find_last_not_of(Blanks) + 1);
        if (rows.size() == MaxSide || line.size() > MaxSide) {
            throw std::invalid_argument("too-large: a map has at most " + std::to_string(MaxSide) +
                                        " cells a side");
        }
        if (!line.empty() || !rows.empty()) {
            rows.emplace_back(line);
        }
    }
    return Draft(std::move(rows));
}

Draft draftOf(std::string_view given)
{
    const std::string text =
        withLineFeeds(given.substr(given.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0));
    if (!isLevelText(text)) {
        return rowsOf(text);
    }
    const auto level = splitLevelText(text);
    if (!level) {
        // In the order of LevelTextError::Kind.
        constexpr std::array Causes{"a newer Mazewright made this level",
                                    "a level begins with \"mazewright level 1\"",
                                    "the level has too many fields", "the field is too long"};
        throw std::invalid_argument("unreadable: line " + std::to_string(level.error().line) + ": " +
                                    Causes[static_cast<int>(level.error().kind)]);
    }
    return rowsOf(level->rows).withHeader(level->header);
}

Maze mazeOf(std::string_view text)
{
    const Report report = validate(draftOf(text));
    if (report.maze) {
        return *report.maze;
    }
    const Problem& problem = report.problems.front();
    std::string message = "the map is not valid: " + std::string(nameOf(problem.code));
    message += problem.field.name.empty() ? "" : " " + problem.field.name;
    if (!problem.cells.empty()) {
        const Position place = toPosition(problem.cells.front());
        message += " at (" + std::to_string(place.row) + ", " + std::to_string(place.col) + ")";
    }
    throw std::invalid_argument(message);
}

Rulebook rulebookCalled(std::string_view name)
{
    const auto rules = parseRulebook(name);
    if (rules) {
        return *rules;
    }
    const auto& [kind, word] = rules.error();
    if (kind == RulebookError::Kind::UnknownName) {
        throw std::invalid_argument("there is no rulebook called " + word +
                                    "; use classic, treasure, notebook, gridworld, frozenlake or cliff");
    }
    // In the order of the other kinds.
    constexpr std::array Causes{"the keys are slip, move, revisit, invalid, exit and pit",
                                "classic has no rewards, and takes only slip",
                                "a reward is in whole hundredths, from -10000 to 10000",
                                "slip is from 0 to 1"};
    throw std::invalid_argument("the rules cannot take " + word + ": " + Causes[static_cast<int>(kind) - 1]);
}

std::vector<Environment::Action> published(const std::vector<Action>& actions)
{
    std::vector<Environment::Action> result(actions.size());
    std::ranges::transform(actions, result.begin(),
                           [](Action action) { return static_cast<Environment::Action>(action); });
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
    if (action < Action::Left || action > Action::Down) {
        throw std::invalid_argument("an action is a number from 0 to 3");
    }
    const AgentGame::Outcome outcome = m_private->game.act(static_cast<Direction>(action));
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
    return published(m_private->game.validActions());
}

std::vector<Environment::Action> Environment::validActions(Cell cell) const
{
    const mazewright::Cell place{cell.row, cell.col};
    return m_private->game.maze().size().contains(place) ? published(m_private->game.validActions(place))
                                                         : std::vector<Action>();
}

} // namespace mazewright

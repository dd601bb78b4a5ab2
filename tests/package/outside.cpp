#include <iostream>
#include <mazewright/environment.h>
#include <stdexcept>
#include <string>

using mazewright::Environment;

namespace {

int failures = 0;

void expect(bool holds, const char* what)
{
    if (!holds) {
        std::cerr << "failed: " << what << '\n';
        ++failures;
    }
}

std::string refusalOf(const char* map, const char* rules)
{
    try {
        const Environment environment(map, rules);
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return {};
}

} // namespace

int main()
{
    using Action = Environment::Action;
    Environment maze("\r\nS#\r\n.E \r\n", "treasure");
    expect(maze.rows() == 2 && maze.cols() == 2 && maze.observe() == std::vector<float>{0.5, 0, 1, 1},
           "observe");
    expect(maze.validActions() == std::vector{Action::Down} && maze.validActions({1, 0}).size() == 2,
           "validActions");
    expect(maze.canStandOn({1, 1}) && !maze.canStandOn({0, 1}) && !maze.canStandOn({-1, 0}), "canStandOn");

    const Environment::Outcome refused = maze.act(Action::Right);
    expect(refused.reward == -0.75 && refused.state.mode == Environment::Mode::Invalid, "a refused move");
    Environment copy = maze;
    const Environment::Outcome moved = maze.act(Action::Down);
    expect(moved.total == -0.79 && moved.state.row == 1 && moved.observation[2] == 0.5F, "a move");
    expect(copy.observe()[0] == 0.5F, "a copy stays behind");
    expect(maze.act(Action::Right).status == Environment::Status::Win, "a win");
    expect(!maze.reset({1, 1}) && maze.reset({1, 0}) && maze.act(Action::Right).total == 1,
           "reset to a cell");
    maze.reset();
    expect(maze.observe() == copy.observe(), "reset");

    expect(refusalOf("S#E", "classic") == "the map is not valid: unreachable-exit at (1, 3)",
           "an invalid map");
    expect(refusalOf("S.E", "chess").find("chess") != std::string::npos, "unknown rules");
    Environment level("mazewright level 1\r\nrules: classic\r\n\r\naSAE\r\n");
    expect(!level.canStandOn({0, 2}) && level.act(Action::Left).reward == -0.04,
           "a level, under the argument's rules");
    expect(level.canStandOn({0, 2}) && level.validActions({0, 1}).size() == 2, "a door that is unlocked");
    expect(refusalOf("mazewright level 3\nSE", "classic").find("newer") != std::string::npos,
           "a later level");
    return failures;
}

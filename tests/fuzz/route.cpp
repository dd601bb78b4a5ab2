#include "core/rules/recorded_game.h"
#include "core/text/turn_text.h"
#include "tests/fuzz/support.h"

using namespace mazewright;

namespace {

void playAndUndo(const Maze& maze, const Rulebook& rules, const Route& route)
{
    constexpr int Sight = 1;
    const std::uint64_t seed = route.size();
    RecordedGame game(maze, rules, {maze.start()}, Sight, seed);
    std::vector<GameState> states{game.state()};
    for (const Action action : route) {
        GameState state = states.back();
        const std::optional<Turn> turn = step(maze, rules, state, action);
        game.play(action);
        require(game.state() == state, "a recorded game goes as a plain one does");
        if (!turn) {
            break;
        }
        const auto isHidden = [&](Cell cell) { return maze.size().contains(cell) && !game.hasSeen(cell); };
        require(!TurnText::describe(*turn, isHidden).isEmpty(), "each turn has a message");
        require(state.status != Status::Lose || !TurnText::whyLost(maze, rules, state).isEmpty(),
                "a loss has a reason");
        require(turn->moved() || state.here == states.back().here, "a refused move changes nothing");
        require(maze.isOpen(state.here.cell), "the player is never in a wall");
        states.push_back(state);
    }
    for (; !states.empty(); states.pop_back()) {
        game.rewindTo(states.size() - 1);
        require(game.state() == states.back(), "undoing gives each earlier state, down to the first");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    // This is enough to pass two checkpoints of a TurnLog, and longer games would only be slower.
    constexpr std::size_t MaxTurns = 150;
    if (const std::optional<Route> route = parseAnyRoute({data, size})) {
        require(parseAnyRoute(toLetters(*route)) == route, "any steps read back as they were spelt");
    }
    for (const Maze& maze : playedLevels()) {
        auto route = parseRoute({data, size}, maze.actions());
        if (!route) {
            require(!TurnText::describe(route.error()).isEmpty(), "a bad route has a message");
            continue;
        }
        require(*parseRoute(toLetters(*route), maze.actions()) == *route,
                "a route reads back as it was spelt");
        route->resize(std::min(route->size(), MaxTurns));
        playAndUndo(maze, rulebooks()[size % rulebooks().size()], *route);
    }
    return 0;
}

#include "core/rules/turn_table.h"

namespace mazewright {

std::optional<TurnTable> TurnTable::of(const Maze& maze, Rulebook rules)
{
    if (!maze.isFixedBoard() || maze.stateCount() > StateLimit || rules.hasMinimum() ||
        (rules.scoring && rules.scoring->revisit != rules.scoring->move)) {
        return std::nullopt;
    }
    rules.slip = 0;
    TurnTable table;
    table.m_entries = Table<Entry>(maze.stateCount(), maze.actions().size());
    GameState game = newGame(maze, maze.start());
    for (int number = 0; number < maze.stateCount(); ++number) {
        for (const Action action : maze.actions()) {
            game.here = maze.stateAt(number);
            game.status = Status::NotOver;
            const Turn turn = *step(maze, rules, game, action);
            table.m_entries[number][maze.actions().numberOf(action)] = {turn.after, turn.cost, turn.reward,
                                                                        turn.mode, turn.status};
        }
    }
    return table;
}

Hundredths TurnTable::play(const Maze& maze, GameState& game, Action applied) const
{
    assert(game.status == Status::NotOver);
    const Entry& entry = m_entries[maze.numberOf(game.here)][maze.actions().numberOf(applied)];
    game.here = entry.after;
    game.mode = entry.mode;
    game.status = entry.status;
    game.moves += entry.mode == TurnMode::Valid ? 1 : 0;
    game.cost += entry.cost;
    game.total += entry.reward;
    ++game.turns;
    return entry.reward;
}

} // namespace mazewright

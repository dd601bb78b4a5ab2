#include "core/rules/turn_log.h"

namespace mazewright {

TurnLog::TurnLog(Maze maze, const Rulebook& rules, State origin) : m_maze(std::move(maze)), m_rules(rules)
{
    m_last.after = origin;
    m_checkpoints.front() = m_last;
}

TurnLog TurnLog::of(const Maze& maze, const Rulebook& rules, Cell origin, const Route& route,
                    std::uint64_t seed)
{
    GameState state = newGame(maze, origin, seed);
    TurnLog log(maze, rules, state.here);
    for (auto action = route.begin(); action != route.end() && state.status == Status::NotOver; ++action) {
        log.add(*step(maze, rules, state, *action));
    }
    return log;
}

Turn TurnLog::following(const Turn& last, std::size_t index) const
{
    const Code code = m_codes[index];
    const Move move = moveUnder(*m_maze, m_rules, last.after, code.applied);
    Turn turn = turnOf(*m_maze, m_rules, move, code.rule, {last.moves, last.costSoFar, last.total});
    turn.intended = code.intended;
    return turn;
}

Turn TurnLog::after(std::size_t count) const
{
    Turn turn = m_checkpoints[count / TurnsBetweenCheckpoints];
    for (std::size_t index = count - count % TurnsBetweenCheckpoints; index < count; ++index) {
        turn = following(turn, index);
    }
    return turn;
}

std::vector<Turn> TurnLog::turns(std::size_t first, std::size_t end) const
{
    std::vector<Turn> some;
    for (std::size_t index = first; index < std::min(end, size()); ++index) {
        some.push_back(following(some.empty() ? after(first) : some.back(), index));
    }
    return some;
}

Route TurnLog::actions(std::size_t first, std::size_t end) const
{
    Route route;
    for (std::size_t index = first; index < std::min(end, size()); ++index) {
        route.push_back(actionAt(index));
    }
    return route;
}

std::vector<Cell> TurnLog::trail(std::size_t first, std::size_t end) const
{
    std::vector<Cell> cells{after(std::min(first, size())).after.cell};
    for (const Turn& turn : turns(first, end)) {
        turn.forEachCell([&](Cell cell) { cells.push_back(cell); });
    }
    return cells;
}

void TurnLog::add(const Turn& turn)
{
    m_codes.push_back({turn.intended, turn.action, turn.rule});
    m_last = turn;
    if (size() % TurnsBetweenCheckpoints == 0) {
        m_checkpoints.push_back(turn);
    }
}

void TurnLog::keepFirst(std::size_t count)
{
    assert(count <= size());
    m_last = after(count);
    m_codes.resize(count);
    m_checkpoints.resize(count / TurnsBetweenCheckpoints + 1);
}

} // namespace mazewright

#include "core/rules/recorded_game.h"

namespace mazewright {

void RecordedGame::Changes::note(const std::vector<bool>& cells, int cell, std::size_t turn)
{
    if (!cells[cell]) {
        m_changes.emplace_back(turn, cell);
    }
}

void RecordedGame::Changes::undo(std::vector<bool>& cells, std::size_t count)
{
    for (; !m_changes.empty() && m_changes.back().first >= count; m_changes.pop_back()) {
        cells[m_changes.back().second] = false;
    }
}

RecordedGame::RecordedGame(const Maze& maze, const Rulebook& rules, State origin, int sight,
                           std::uint64_t seed)
    : m_maze(maze),
      m_rules(rules),
      m_state(newGame(maze, maze.start(), seed)),
      m_turns(maze, rules, origin),
      m_sight(sight),
      m_seen(m_sight > 0 ? maze.size().cellCount() : 0)
{
    // The origin may be one where no new game could begin, such as a door whose key is held.
    m_state.here = origin;
    lookAround(origin.cell, true);
}

bool RecordedGame::hasBeenOn(Cell cell) const
{
    return cell == m_state.here.cell || hasVisited(*m_maze, m_state, cell) ||
           std::ranges::any_of(m_pickUps, [&](const PickUp& pickUp) {
               return pickUp.visitedBefore[m_maze->size().indexOf(cell)] ||
                      std::ranges::count(pickUp.passed, cell) > 0;
           });
}

void RecordedGame::play(Action action)
{
    if (m_state.status != Status::NotOver) {
        return;
    }
    noteVisitsOf(action);
    const Turn turn = *step(*m_maze, m_rules, m_state, action);
    turn.forEachCell([this](Cell cell) { lookAround(cell, false); });
    m_turns.add(turn);
}

void RecordedGame::noteVisitsOf(Action action)
{
    const auto note = [this](Cell cell) {
        m_visits.note(m_state.visited, m_maze->size().indexOf(cell), m_turns.size());
    };
    note(m_state.here.cell);
    if (m_maze->hasPieces() || !m_maze->movement().isWalking()) {
        const Move move =
            moveUnder(*m_maze, m_rules, m_state.here, appliedAction(*m_maze, m_rules, m_state, action));
        move.forEachCell(note);
        if (move.gained != 0) {
            m_pickUps.push_back({m_turns.size(), m_state.visited, move.path()});
            m_pickUps.back().passed.push_back(move.from);
        }
    }
}

void RecordedGame::lookAround(Cell cell, bool isPermanent)
{
    const Area view =
        m_sight > 0 ? Area::of({1, 1}, cell).grown(m_sight).intersected(Area::of(m_maze->size())) : Area();
    for (int row = view.top; row < view.bottom; ++row) {
        for (int index = m_maze->size().indexOf({row, view.left}), end = index + view.size().cols;
             index < end; ++index) {
            if (!isPermanent) {
                m_sightings.note(m_seen, index, m_turns.size());
            }
            m_seen[index] = true;
        }
    }
}

void RecordedGame::rewindTo(std::size_t count)
{
    for (; !m_pickUps.empty() && m_pickUps.back().turn >= count; m_pickUps.pop_back()) {
        m_visits.undo(m_state.visited, m_pickUps.back().turn);
        m_state.visited = std::move(m_pickUps.back().visitedBefore);
    }
    m_visits.undo(m_state.visited, count);
    m_sightings.undo(m_seen, count);
    m_turns.keepFirst(count);
    m_state.setAfter(m_turns.back());
    m_state.turns = static_cast<std::int64_t>(count);
}

} // namespace mazewright

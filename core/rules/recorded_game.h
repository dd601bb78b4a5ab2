#pragma once

#include "core/rules/turn_log.h"

namespace mazewright {

/// A game that can go back to any of its turns. Neither a turn nor taking one back costs more late in a game.
class RecordedGame {
public:
    /// Without a maze, and so without turns.
    RecordedGame() = default;
    RecordedGame(const Maze& maze, const Rulebook& rules, State origin);

    const GameState& state() const { return m_state; }
    const TurnLog& turns() const { return m_turns; }
    bool hasSight() const { return m_sight > 0; }
    /// On a level with `sight`: whether the cell has been within that many rows and columns of the player.
    bool hasSeen(Cell cell) const { return m_seen[m_maze->numberOf({cell})]; }

    /// A game that is over ignores it.
    void play(Action action);
    void rewindTo(std::size_t count);

private:
    /// Which turn first set which bit of a set of cells.
    class Changes {
    public:
        void note(const std::vector<bool>& cells, int cell, std::size_t turn);
        /// Clears what the turns from `count` on have set.
        void undo(std::vector<bool>& cells, std::size_t count);

    private:
        std::deque<std::pair<std::uint32_t, int>> m_changes;
    };

    void noteVisitsOf(Action action);
    void lookAround(Cell cell, bool isForGood);

    std::optional<Maze> m_maze;
    Rulebook m_rules;
    GameState m_state;
    TurnLog m_turns;
    Changes m_visits;
    /// The visited cells before each turn that picked something up, and so forgot them.
    std::vector<std::pair<std::size_t, std::vector<bool>>> m_forgotten;
    int m_sight = 0;
    std::vector<bool> m_seen;
    Changes m_sightings;
};

} // namespace mazewright

#pragma once

#include "core/rules/turn_log.h"

namespace mazewright {

/// A game that can go back to any of its turns. Neither a turn nor taking one back costs more late in a game.
class RecordedGame {
public:
    /// Without a maze, and so without turns.
    RecordedGame() = default;
    /// With a `sight` of zero there is no fog.
    RecordedGame(const Maze& maze, const Rulebook& rules, State origin, int sight, std::uint64_t seed);

    const GameState& state() const { return m_state; }
    const TurnLog& turns() const { return m_turns; }
    int sight() const { return m_sight; }
    /// In fog: whether the cell has been within that many rows and columns of the player.
    bool hasSeen(Cell cell) const { return m_seen[m_maze->size().indexOf(cell)]; }

    /// Whether the player has stood on the cell or passed it. Unlike the visits that rewards go by, this is
    /// not forgotten when something is picked up.
    bool hasBeenOn(Cell cell) const;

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

    /// A turn that picked something up, and so forgot the visits.
    struct PickUp {
        std::size_t turn = 0;
        std::vector<bool> visitedBefore;
        std::vector<Cell> passed;
    };

    void noteVisitsOf(Action action);
    void lookAround(Cell cell, bool isPermanent);

    std::optional<Maze> m_maze;
    Rulebook m_rules;
    GameState m_state;
    TurnLog m_turns;
    Changes m_visits;
    std::vector<PickUp> m_pickUps;
    int m_sight = 0;
    std::vector<bool> m_seen;
    Changes m_sightings;
};

} // namespace mazewright

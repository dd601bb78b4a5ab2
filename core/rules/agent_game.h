#pragma once

#include "core/rules/game.h"
#include "core/rules/observation.h"

namespace mazewright {

/// A game as an agent meets it: Treasure Hunt's interface, on the one step function.
class AgentGame {
public:
    /// What the action earned, and the game after it.
    struct Outcome {
        Hundredths reward = 0;
        Status status = Status::NotOver;
        State state;
        TurnMode mode = TurnMode::Start;
        Hundredths total = 0;
    };

    AgentGame(Maze maze, const Rulebook& rules);

    const Maze& maze() const { return m_maze; }

    void reset();
    /// False, and nothing changes, unless the cell passes `canStartFrom`.
    [[nodiscard]] bool reset(Cell cell);
    /// Begins in a state in which a game goes on.
    void resume(State origin) { restartGame(m_game, origin); }
    /// Once the game is over, nothing changes and the reward is zero.
    Outcome act(Action action);

    // These go by what is held now.
    Observation observe() const { return {m_maze, m_game.here()}; }
    bool canStandOn(Cell cell) const { return mazewright::canStandOn(m_maze, {cell, m_game.held}); }
    /// The cell must be in the map.
    std::vector<Action> validActions(Cell cell) const
    {
        return mazewright::validActions(m_maze, {cell, m_game.held});
    }
    std::vector<Action> validActions() const { return validActions(m_game.position); }

private:
    Maze m_maze;
    Rulebook m_rules;
    GameState m_game;
};

} // namespace mazewright

#pragma once

#include "core/rules/game.h"
#include "core/rules/observation.h"

namespace mazewright {

/// A game as an agent meets it: Treasure Hunt's interface, on the one step function.
class AgentGame {
public:
    struct State {
        Cell position;
        TurnMode mode = TurnMode::Start;
    };

    struct Outcome {
        Observation observation;
        Hundredths reward = 0;
        Status status = Status::NotOver;
        State state;
        Hundredths total = 0;
    };

    AgentGame(Maze maze, const Rulebook& rules);

    void reset();
    /// False, and nothing changes, unless the cell is open and not the exit.
    [[nodiscard]] bool reset(Cell cell);
    /// Once the game is over, nothing changes and the reward is zero.
    Outcome act(Action action);

    Observation observe() const { return {m_maze, m_game.position}; }
    bool canStandOn(Cell cell) const { return m_maze.canStandOn(cell); }
    std::vector<Action> validActions(Cell cell) const { return mazewright::validActions(m_maze, cell); }
    std::vector<Action> validActions() const { return validActions(m_game.position); }

private:
    Maze m_maze;
    Rulebook m_rules;
    GameState m_game;
};

} // namespace mazewright

#pragma once

#include "core/rules/game.h"
#include "core/rules/observation.h"
#include "core/rules/turn_table.h"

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
        /// What the action turned into.
        Action applied = Action::Left;
        /// A win, or a fall or a capture that ends the game: nothing follows the state, whatever came before
        /// it.
        bool isTerminal = false;
        /// The episode ends for another reason: the total is below the minimum or, without one, the turns
        /// have reached `usualTurnLimit`. Only the first of these ends the game too.
        bool isCutShort = false;
    };

    /// The first game slips by `seed`, and each later one by the next number.
    AgentGame(Maze maze, const Rulebook& rules, std::uint64_t seed = 0);

    const Maze& maze() const { return m_maze; }
    const Rulebook& rules() const { return m_rules; }
    const GameState& game() const { return m_game; }

    void reset();
    /// False, and nothing changes, unless the cell passes `canStartFrom`.
    [[nodiscard]] bool reset(Cell cell);
    /// Begins in a state in which a game goes on.
    void resume(State origin);
    /// For the game that has just begun.
    void setSeed(std::uint64_t seed) { m_game.seed = seed; }
    /// Goes on with what `game` gave for the same maze and rules.
    void restore(GameState game) { m_game = std::move(game); }
    /// Once the game is over, nothing changes and the reward is zero.
    Outcome act(Action action);
    /// The same, but faster, by the table of this maze and these rules.
    Outcome act(Action action, const TurnTable& table);

    // These go by the state that the game is in now.
    Observation observe() const { return {m_maze, m_game.here}; }
    bool canStandOn(Cell cell) const { return mazewright::canStandOn(m_maze, m_game.here.at(cell)); }
    /// The cell must be in the map.
    std::vector<Action> validActions(Cell cell) const
    {
        return mazewright::validActions(m_maze, m_game.here.at(cell));
    }
    std::vector<Action> validActions() const { return validActions(m_game.here.cell); }

private:
    Outcome outcomeOf(Hundredths reward, Action applied) const;

    Maze m_maze;
    Rulebook m_rules;
    GameState m_game;
};

} // namespace mazewright

#pragma once

#include "core/analysis/costs_to_win.h"
#include "core/analysis/distances.h"
#include "core/rules/route.h"

#include <stop_token>

namespace mazewright {

/// Knows the best way on from every state of a maze. Hints, the rival and the judging of learners ask it.
class Guide {
public:
    /// If it is stopped, some states wrongly count as lost.
    explicit Guide(Maze maze, const std::stop_token& stop = {});

    /// True also where the game is won.
    bool canWinFrom(State state) const { return costFrom(state).has_value(); }
    /// The first move of a cheapest route. Nothing where the game is won, or can no longer be.
    std::optional<Action> bestAction(State state) const;
    /// The cost of that route, and its moves. Nothing if there is none.
    std::optional<int> costFrom(State state) const
    {
        return m_costs ? m_costs->from(state) : m_toExit->at(state.cell);
    }
    std::optional<int> movesFrom(State state) const;
    /// The valid actions after which the game is won or still can be.
    std::vector<Action> safeActions(State state) const;

private:
    Maze m_maze;
    // Without pieces every move can be reversed, so the distances from the exit are those to it.
    std::optional<Distances> m_toExit;
    std::optional<CostsToWin> m_costs;
};

} // namespace mazewright

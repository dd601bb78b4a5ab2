#pragma once

#include "core/analysis/costs_to_win.h"
#include "core/analysis/search.h"
#include "core/rules/route.h"

namespace mazewright {

/// Knows the best way on from every state of a maze. Hints, the rival and the judging of learners ask it.
class Guide {
public:
    /// If it is stopped, some states wrongly count as lost.
    explicit Guide(Maze maze, const std::stop_token& stop = {});

    /// True also where the game is won.
    bool canWinFrom(State state) const;
    /// The first move of a cheapest route. Nothing where the game is won, or can no longer be.
    std::optional<Action> bestAction(State state) const;
    /// The same moves, up to the win.
    Route routeFrom(State state) const;
    /// Of that route.
    int costFrom(State state) const
    {
        return m_costs ? m_costs->from(state).value_or(0) : static_cast<int>(routeFrom(state).size());
    }
    /// The valid actions after which the game is won or still can be.
    std::vector<Action> safeActions(State state) const;

private:
    Maze m_maze;
    // Without pieces every move can be reversed, so a search from the exit knows the way in a byte a cell.
    std::optional<Search> m_fromExit;
    std::optional<CostsToWin> m_costs;
};

} // namespace mazewright

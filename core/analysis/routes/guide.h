#pragma once

#include "core/analysis/states/costs_to_win.h"

#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace mazewright {

class KnownRoutes;

/// Knows the best way on from every state that a game on a map can be in. Hints, solutions, the rival and the
/// judging of learners ask it. Copies share what it knows.
///
/// On a board that changes, past MaxExploredStates, it knows only a best route from each origin, and has to
/// be extended to other states.
class Guide {
public:
    static constexpr int MaxExploredStates = 1 << 20;

    /// It may know only the games that begin on the start, or in one of `otherOrigins`.
    explicit Guide(const TileMap& map, const std::stop_token& stop = {},
                   const std::vector<State>& otherOrigins = {});

    /// Nothing if a board that changes has more than `limit` states that are not hopeless.
    static std::optional<Guide> ofAllStatesUpTo(int limit, const TileMap& map,
                                                const std::stop_token& stop = {},
                                                const std::vector<State>& otherOrigins = {});

    /// Whether a guide to the map knows the games from every state, whatever origins it was given.
    static bool knowsAllOrigins(const TileMap& map);

    bool hasLookedAt(const State& state) const;
    /// A guide that has looked at the last of a game's states. If that is lost, it has also found the last of
    /// them that can be won.
    Guide extendedTo(const std::vector<State>& game, const std::stop_token& stop) const;
    /// Whether it is certain that no route wins. Where it has not looked, or has met too many states, neither
    /// this nor `canWinFrom` is true.
    bool isLost(const State& state) const;

    /// True also where the game is won.
    bool canWinFrom(State state) const { return costFrom(state).has_value(); }
    /// The cost of a cheapest route, and its moves. Nothing if there is none.
    std::optional<Cost> costFrom(State state) const { return m_costs->from(state); }
    std::optional<int> movesFrom(State state) const;
    /// The first move of that route. Nothing where the game is won, or can no longer be.
    std::optional<Action> bestAction(State state) const;
    /// Such moves, up to the win. Of several that are as good it takes the first in `preferred`, and then the
    /// first of the map's.
    Route routeFrom(State state, const std::vector<Action>& preferred = {}) const;
    /// How many routes are that cheap, up to `limit`. There must be one.
    std::uint32_t countRoutes(State state, std::uint32_t limit, const std::stop_token& stop = {}) const
    {
        return m_costs->countRoutes(state, limit, stop);
    }
    /// The valid actions after which the game is won or still can be.
    std::vector<Action> safeActions(State state) const;

private:
    Guide(TileMap map, std::shared_ptr<const CostsToWin> costs)
        : m_map(std::move(map)), m_costs(std::move(costs))
    {
    }

    std::optional<Move> bestMove(State state, std::span<const Action> order) const;

    TileMap m_map;
    std::shared_ptr<const CostsToWin> m_costs;
    /// The same object, if it knows only some routes. Otherwise null.
    std::shared_ptr<const KnownRoutes> m_routes;
};

} // namespace mazewright

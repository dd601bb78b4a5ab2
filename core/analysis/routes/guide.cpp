#include "core/analysis/routes/guide.h"

#include "core/analysis/floods/fixed_board.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/routes/known_routes.h"

#include <algorithm>

namespace mazewright {
namespace {

/// Null if a board that changes has more than `limit` states.
std::unique_ptr<CostsToWin> costsFor(int limit, const TileMap& map, const std::vector<State>& otherOrigins,
                                     const std::stop_token& stop)
{
    if (isPlainMap(map)) {
        return plainCosts(map, stop);
    }
    if (suitsFloods(map)) {
        return floodCosts(map, stop);
    }
    std::optional<StateSpace> space = StateSpace::exploreUpTo(map.isFixedBoard() ? map.stateCount() : limit,
                                                              map, Reach::Hopeful, stop, otherOrigins);
    return space ? std::make_unique<ExploredCosts>(std::move(*space), stop) : nullptr;
}

} // namespace

Guide::Guide(const TileMap& map, const std::stop_token& stop, const std::vector<State>& otherOrigins)
    : Guide(map, costsFor(MaxExploredStates, map, otherOrigins, stop))
{
    if (m_costs) {
        return;
    }
    const auto routes = std::make_shared<KnownRoutes>(map);
    routes->searchFrom({map.start()}, stop);
    for (const State& origin : otherOrigins) {
        routes->searchFrom(origin, stop);
    }
    m_routes = routes;
    m_costs = routes;
}

std::optional<Guide> Guide::ofAllStatesUpTo(int limit, const TileMap& map, const std::stop_token& stop,
                                            const std::vector<State>& otherOrigins)
{
    std::shared_ptr<const CostsToWin> costs = costsFor(limit, map, otherOrigins, stop);
    return costs ? std::optional(Guide(map, std::move(costs))) : std::nullopt;
}

bool Guide::hasLookedAt(const State& state) const
{
    return !m_routes || m_routes->outcomeFrom(state);
}

bool Guide::isLost(const State& state) const
{
    return m_routes ? m_routes->outcomeFrom(state) == Proof::Outcome::Lost : !canWinFrom(state);
}

Guide Guide::extendedTo(const std::vector<State>& game, const std::stop_token& stop) const
{
    assert(m_routes && !game.empty());
    const auto routes = std::make_shared<KnownRoutes>(*m_routes);
    const auto wins = [&](const State& state) {
        routes->searchFrom(state, stop);
        return routes->from(state).has_value();
    };
    if (!wins(game.back()) && routes->outcomeFrom(game.back()) == Proof::Outcome::Lost) {
        // What is lost stays lost, so halving finds the place, and leaves the states on both sides known.
        static_cast<void>(std::ranges::partition_point(game, wins));
    }
    Guide extended(m_map, routes);
    extended.m_routes = routes;
    return extended;
}

bool Guide::knowsAllOrigins(const TileMap& map)
{
    return suitsFloods(map);
}

std::optional<Move> Guide::bestMove(State state, std::span<const Action> order) const
{
    const std::optional<Cost> cost = costFrom(state);
    if (!cost) {
        return std::nullopt;
    }
    for (const Action action : order) {
        const Move move = transition(m_map, state, action);
        if (move.moved() && costFrom(move.after) == *cost - move.cost) {
            return move;
        }
    }
    assert(cost == 0);
    return std::nullopt;
}

std::optional<Action> Guide::bestAction(State state) const
{
    const std::optional<Move> move = bestMove(state, {m_map.actions().begin(), m_map.actions().end()});
    return move ? std::optional(move->action) : std::nullopt;
}

Route Guide::routeFrom(State state, const std::vector<Action>& preferred) const
{
    const std::vector<Action> order = m_map.actions().beginningWith(preferred);
    Route route;
    while (const std::optional<Move> move = bestMove(state, order)) {
        route.push_back(move->action);
        state = move->after;
    }
    return route;
}

std::optional<int> Guide::movesFrom(State state) const
{
    const std::optional<Cost> cost = costFrom(state);
    if (!cost) {
        return std::nullopt;
    }
    return static_cast<int>(m_map.hasCosts() ? std::ssize(routeFrom(state)) : cost->roundedDown());
}

std::vector<Action> Guide::safeActions(State state) const
{
    std::vector<Action> actions = validActions(m_map, state);
    std::erase_if(actions,
                  [&](Action action) { return !canWinFrom(transition(m_map, state, action).after); });
    return actions;
}

} // namespace mazewright

#include "core/analysis/routes/guide.h"

#include "core/analysis/floods/fixed_board.h"
#include "core/analysis/plain/plain_map.h"

namespace mazewright {
namespace {

std::unique_ptr<CostsToWin> costsFor(const TileMap& map, const std::vector<State>& otherOrigins,
                                     const std::stop_token& stop)
{
    if (isPlainMap(map)) {
        return plainCosts(map, stop);
    }
    if (suitsFloods(map)) {
        return floodCosts(map, stop);
    }
    return std::make_unique<ExploredCosts>(StateSpace::explore(map, Reach::AfterFalls, stop, otherOrigins),
                                           stop);
}

} // namespace

Guide::Guide(const TileMap& map, const std::stop_token& stop, const std::vector<State>& otherOrigins)
    : m_map(map), m_costs(costsFor(m_map, otherOrigins, stop))
{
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

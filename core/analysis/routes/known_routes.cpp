#include "core/analysis/routes/known_routes.h"

#include <algorithm>

namespace mazewright {

void KnownRoutes::searchFrom(const State& origin, const std::stop_token& stop)
{
    if (outcomeFrom(origin)) {
        return;
    }
    const Proof proof = searchForWin(m_map, origin, {}, stop);
    State state = origin;
    Cost cost = proof.solution.cost;
    m_prospects[state] = {proof.outcome, cost};
    for (const Action action : proof.solution.route) {
        const Move move = transition(m_map, state, action);
        state = move.after;
        cost = cost - move.cost;
        m_prospects[state] = {proof.outcome, cost};
    }
}

std::optional<Proof::Outcome> KnownRoutes::outcomeFrom(const State& state) const
{
    if (const Ending ending = endingAt(m_map, state); ending != Ending::None) {
        return ending == Ending::Win ? Proof::Outcome::Won : Proof::Outcome::Lost;
    }
    const auto found = m_prospects.find(state);
    return found == m_prospects.end() ? std::nullopt : std::optional(found->second.outcome);
}

std::optional<Cost> KnownRoutes::from(State state) const
{
    if (outcomeFrom(state) != Proof::Outcome::Won) {
        return std::nullopt;
    }
    return endingAt(m_map, state) == Ending::Win ? 0 : m_prospects.at(state).cost;
}

std::uint32_t KnownRoutes::countRoutes(State state, std::uint32_t limit, const std::stop_token& stop) const
{
    return from(state) == 0 ? 1 : std::min(searchForWin(m_map, state, {}, stop).solution.routes, limit);
}

} // namespace mazewright

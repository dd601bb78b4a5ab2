#include "core/analysis/search_record.h"

#include <queue>

namespace mazewright {

std::optional<Algorithm> findAlgorithm(std::string_view name)
{
    const auto* const found = std::ranges::find(AlgorithmNames, name);
    return found == AlgorithmNames.end()
               ? std::nullopt
               : std::optional(static_cast<Algorithm>(found - AlgorithmNames.begin()));
}

SearchRecord::SearchRecord(const TileMap& map, Algorithm algorithm, const ActionOrder& order,
                           const std::stop_token& stop)
    : m_map(map),
      m_algorithm(algorithm),
      m_order(order),
      m_nodes{Node{m_map.numberOf({m_map.start()})}},
      m_expandedAt(m_map.stateCount(), Never)
{
    if (algorithm == Algorithm::AStar) {
        m_estimate.emplace(m_map, stop);
    }
    if (followsWall(algorithm)) {
        followWall(stop);
    } else {
        searchFrontier(stop);
    }
}

SearchRecord::Entry SearchRecord::entryAt(int number) const
{
    const State state = m_map.stateAt(m_nodes[number].state);
    const int h = m_estimate ? m_estimate->from(state.cell) : manhattanDistance(state.cell, m_map.exit());
    return {number, state, m_nodes[number].g, h};
}

std::pair<int, int> SearchRecord::rankOf(const Entry& entry) const
{
    switch (m_algorithm) {
    case Algorithm::Dfs:
        return {-entry.number, entry.number};
    case Algorithm::Dijkstra:
        return {entry.g, entry.number};
    case Algorithm::Greedy:
        return {entry.h, entry.number};
    case Algorithm::AStar:
        return {entry.g + entry.h, entry.number};
    default:
        return {0, entry.number};
    }
}

int SearchRecord::add(int from, const Move& move)
{
    m_nodes.push_back(
        {m_map.numberOf(move.after()), m_nodes[from].g + move.cost, from * 4 + numberOf(move.action)});
    return static_cast<int>(m_nodes.size()) - 1;
}

bool SearchRecord::take(int number)
{
    m_taken.push_back(number);
    Node& node = m_nodes[number];
    node.leftAt = lastStep();
    m_wins = endingAt(m_map, m_map.stateAt(node.state)) == Ending::Win;
    if (!m_wins) {
        m_expandedAt[node.state] = std::min(m_expandedAt[node.state], lastStep());
    }
    return m_wins;
}

void SearchRecord::searchFrontier(const std::stop_token& stop)
{
    using Rank = std::pair<int, int>;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> frontier;
    frontier.push(rankOf(entryAt(0)));
    while (!frontier.empty() && !stop.stop_requested()) {
        const int number = frontier.top().second;
        frontier.pop();
        if (m_expandedAt[m_nodes[number].state] != Never) {
            m_nodes[number].leftAt = lastStep() + 1;
            continue;
        }
        if (take(number)) {
            return;
        }
        const State state = m_map.stateAt(m_nodes[number].state);
        for (const Action action : m_order) {
            if (const Move move = transition(m_map, state, action);
                move.ending != Ending::Fall && m_expandedAt[m_map.numberOf(move.after())] == Never) {
                frontier.push(rankOf(entryAt(add(number, move))));
            }
        }
    }
    // The last step empties the frontier.
    for (Node& node : m_nodes) {
        node.leftAt = std::min(node.leftAt, lastStep());
    }
}

void SearchRecord::followWall(const std::stop_token& stop)
{
    // Quarter turns clockwise: towards the hand, ahead, away from it, and back.
    const std::array turns =
        m_algorithm == Algorithm::LeftHand ? std::array{3, 0, 1, 2} : std::array{1, 0, 3, 2};
    std::vector<bool> hasFaced(m_expandedAt.size() * AllDirections.size());
    int facing = numberOf(Action::Right);
    for (int number = 0; !take(number) && !stop.stop_requested();) {
        const State state = m_map.stateAt(m_nodes[number].state);
        auto isRound =
            hasFaced[static_cast<std::size_t>(m_nodes[number].state) * AllDirections.size() + facing];
        const auto moveAfter = [&](int turn) {
            return transition(m_map, state, AllDirections[(facing + turn) % 4]);
        };
        const auto* const open = std::ranges::find_if(
            turns, [&](int turn) { return moveAfter(turn).moved() && !moveAfter(turn).fell(); });
        if (isRound || open == turns.end()) {
            return;
        }
        isRound = true;
        number = add(number, moveAfter(*open));
        facing = (facing + *open) % 4;
    }
}

int SearchRecord::droppedAt(int step) const
{
    return static_cast<int>(std::ranges::count(m_nodes, step, &Node::leftAt)) - 1;
}

SearchRecord::Outcome SearchRecord::outcomeAt(int step, Action action) const
{
    const Move move = transition(m_map, takenAt(step).state, action);
    if (m_wins && step == lastStep()) {
        return Outcome::NotTried;
    }
    if (!move.moved() || move.fell()) {
        return move.moved() ? Outcome::Falls : Outcome::Refused;
    }
    if (followsWall(m_algorithm)) {
        return step < lastStep() && m_nodes[step].arrival % 4 == numberOf(action) ? Outcome::Added
                                                                                  : Outcome::NotTried;
    }
    return expansionOf(move.after(), step) ? Outcome::Expanded : Outcome::Added;
}

Route SearchRecord::routeAt(int step) const
{
    Route route;
    for (int number = step > 0 ? m_taken[step - 1] : 0; number > 0; number = m_nodes[number].arrival / 4) {
        route.push_back(AllDirections[m_nodes[number].arrival % 4]);
    }
    std::ranges::reverse(route);
    return route;
}

int SearchRecord::expandedAfter(int step) const
{
    return followsWall(m_algorithm)
               ? static_cast<int>(std::ranges::count_if(m_expandedAt, [step](int at) { return at <= step; }))
               : step - (m_wins && step == lastStep() ? 1 : 0);
}

std::optional<SearchRecord::Entry> SearchRecord::expansionOf(State state, int step) const
{
    const int at = m_expandedAt[m_map.numberOf(state)];
    return at <= step ? std::optional(takenAt(at)) : std::nullopt;
}

std::vector<SearchRecord::Entry> SearchRecord::frontierAfter(int step, std::size_t sorted) const
{
    std::vector<Entry> waiting;
    // Entries are added in the order of the steps.
    for (int number = 0;
         number < std::ssize(m_nodes) && (number == 0 || m_nodes[m_nodes[number].arrival / 4].leftAt <= step);
         ++number) {
        if (m_nodes[number].leftAt > step) {
            waiting.push_back(entryAt(number));
        }
    }
    std::ranges::partial_sort(waiting,
                              waiting.begin() + static_cast<std::ptrdiff_t>(std::min(sorted, waiting.size())),
                              {}, [this](const Entry& entry) { return rankOf(entry); });
    return waiting;
}

} // namespace mazewright

#include "core/analysis/routes/search_record.h"

#include "core/base/cancellation.h"

#include <queue>

namespace mazewright {

std::optional<Algorithm> findAlgorithm(std::string_view name)
{
    const auto* const found = std::ranges::find(AlgorithmNames, name);
    return found == AlgorithmNames.end()
               ? std::nullopt
               : std::optional(static_cast<Algorithm>(found - AlgorithmNames.begin()));
}

SearchRecord::SearchRecord(const TileMap& map, Algorithm algorithm, const SearchHabits& habits,
                           const std::stop_token& stop)
    : m_map(map),
      m_algorithm(algorithm),
      m_order(map.actions().beginningWith(habits.order)),
      m_ties(habits.ties),
      m_states(map, MaxStates)
{
    std::erase_if(m_order, [&](Action action) {
        return action != Action::Wait && !map.movement().steps().contains(action);
    });
    add(0, Move{.after = {map.start()}});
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
    const State state = m_states[m_nodes[number].state];
    const Cost h = m_estimate ? m_estimate->from(state.cell) : manhattanDistance(state.cell, m_map.exit());
    return {number, state, m_nodes[number].g, h};
}

SearchRecord::Rank SearchRecord::rankOf(const Entry& entry) const
{
    switch (m_algorithm) {
    case Algorithm::Dfs:
        return {-entry.number, 0, entry.number};
    case Algorithm::Dijkstra:
        return {entry.g, 0, entry.number};
    case Algorithm::Greedy:
        return {entry.h, 0, entry.number};
    case Algorithm::AStar:
        return {entry.g + entry.h, m_ties == Ties::Nearest ? entry.h : 0, entry.number};
    default:
        return {0, 0, entry.number};
    }
}

int SearchRecord::add(int from, const Move& move)
{
    const StateIndex::Added state = m_states.add(move.after);
    if (state.isNew) {
        m_expandedAt.push_back(Never);
    }
    const Cost costBefore = m_nodes.empty() ? 0 : m_nodes[from].g;
    m_nodes.push_back(
        {.g = costBefore + move.cost, .state = state.number, .before = from, .action = move.action});
    return static_cast<int>(m_nodes.size()) - 1;
}

void SearchRecord::take(int number)
{
    m_taken.push_back(number);
    Node& node = m_nodes[number];
    node.leftAt = lastStep();
    m_wins = endingAt(m_map, m_states[node.state]) == Ending::Win;
    if (!m_wins) {
        m_expandedAt[node.state] = std::min(m_expandedAt[node.state], lastStep());
    }
}

int SearchRecord::expandedAt(State state) const
{
    const std::optional<int> number = m_states.find(state);
    return number ? m_expandedAt[*number] : Never;
}

void SearchRecord::searchFrontier(const std::stop_token& stop)
{
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> frontier;
    frontier.push(rankOf(entryAt(0)));
    while (!frontier.empty()) {
        throwIfCancelled(stop);
        const int number = frontier.top().number;
        frontier.pop();
        if (m_expandedAt[m_nodes[number].state] != Never) {
            m_nodes[number].leftAt = lastStep() + 1;
            continue;
        }
        take(number);
        if (m_wins) {
            return;
        }
        const State state = m_states[m_nodes[number].state];
        for (const Action action : m_order) {
            const Move move = transition(m_map, state, action);
            if (move.ending != Ending::Loss && expandedAt(move.after) == Never) {
                const int added = add(number, move);
                frontier.push(rankOf(entryAt(added)));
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
    // For each state, the directions in which the follower has faced there.
    std::vector<std::array<bool, AllDirections.size()>> hasFaced;
    Direction facing = Direction::Right;
    int number = 0;
    take(number);
    while (!m_wins) {
        throwIfCancelled(stop);
        const int stateNumber = m_nodes[number].state;
        hasFaced.resize(m_states.size());
        if (hasFaced[stateNumber][numberOf(facing)]) {
            return; // From here it would go round the same way for ever.
        }
        hasFaced[stateNumber][numberOf(facing)] = true;

        const Direction hand =
            m_algorithm == Algorithm::LeftHand ? opposite(clockwise(facing)) : clockwise(facing);
        const std::array sides{hand, facing, opposite(hand), opposite(facing)};
        const auto moveTo = [&](Direction side) {
            return transition(m_map, m_states[stateNumber], actionFor(side));
        };
        const auto* const open = std::ranges::find_if(sides, [&](Direction side) {
            return moveTo(side).moved() && moveTo(side).ending != Ending::Loss;
        });
        if (open == sides.end()) {
            return;
        }
        facing = *open;
        number = add(number, moveTo(facing));
        take(number);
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
    if (!move.moved() || move.ending == Ending::Loss) {
        return move.moved() ? Outcome::Falls : Outcome::Refused;
    }
    if (followsWall(m_algorithm)) {
        return step < lastStep() && m_nodes[step].action == action ? Outcome::Added : Outcome::NotTried;
    }
    return expansionOf(move.after, step) ? Outcome::Expanded : Outcome::Added;
}

Route SearchRecord::routeAt(int step) const
{
    Route route;
    for (int number = step > 0 ? m_taken[step - 1] : 0; number > 0; number = m_nodes[number].before) {
        route.push_back(m_nodes[number].action);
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
    const int at = expandedAt(state);
    return at <= step ? std::optional(takenAt(at)) : std::nullopt;
}

std::vector<SearchRecord::Entry> SearchRecord::frontierAfter(int step, std::size_t sorted) const
{
    std::vector<Entry> waiting;
    // Entries are added in the order of the steps.
    for (int number = 0;
         number < std::ssize(m_nodes) && (number == 0 || m_nodes[m_nodes[number].before].leftAt <= step);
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

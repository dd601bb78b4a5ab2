#include "core/analysis/states/state_space.h"

#include "core/base/cancellation.h"

#include <algorithm>
#include <limits>

namespace mazewright {

StateSpace::StateSpace(const TileMap& map) : m_map(map), m_states(map), m_edges(0, map.actions().size()) {}

StateSpace StateSpace::explore(const TileMap& map, Reach reach, const std::stop_token& stop)
{
    return *exploreUpTo(std::numeric_limits<int>::max(), map, reach, stop);
}

std::optional<StateSpace> StateSpace::exploreUpTo(int limit, const TileMap& map, Reach reach,
                                                  const std::stop_token& stop)
{
    StateSpace space(map);
    int expanded = 0;
    for (const Reach stage : {Reach::Games, Reach::ThroughWins, Reach::AfterFalls, Reach::FromAnyCell}) {
        if (stage > reach) {
            break;
        }
        space.addOriginsFor(stage);
        // States are numbered as they are found, so their numbers are the queue of a breadth-first search.
        for (; expanded < space.size(); ++expanded) {
            throwIfCancelled(stop);
            if (space.size() > limit) {
                return std::nullopt;
            }
            space.expand(expanded, stage);
        }
        space.m_sizes.push_back(space.size());
    }
    return space;
}

int StateSpace::add(State state)
{
    const StateIndex::Added added = m_states.add(state);
    if (added.isNew) {
        std::ranges::fill(m_edges.addRow(), Edge{added.number, 0});
    }
    return added.number;
}

/// Adds the states with which a reach goes beyond the one before it.
void StateSpace::addOriginsFor(Reach reach)
{
    switch (reach) {
    case Reach::Games:
        add(startingAt(m_map, m_map.start()));
        break;
    case Reach::ThroughWins:
    case Reach::AfterFalls:
        for (int state = 0, known = size(); state < known; ++state) {
            if (endingOf(state) != Ending::None) {
                expand(state, reach);
            }
        }
        break;
    case Reach::FromAnyCell:
        for (int index = 0; index < m_map.size().cellCount(); ++index) {
            const Cell cell = m_map.size().cellAt(index);
            if (canStandOn(m_map, {cell})) {
                add(startingAt(m_map, cell));
            }
        }
        break;
    }
}

void StateSpace::expand(int state, Reach reach)
{
    const State from = m_states[state];
    const Ending ending = endingAt(m_map, from);
    if (ending == Ending::Fall) {
        // The proof takes every fall as a loss, so the state that follows gets a number, but no move leads to
        // it.
        if (reach >= Reach::AfterFalls) {
            add(from.at(m_map.start()));
        }
        return;
    }
    if (ending == Ending::Win && reach == Reach::Games) {
        return;
    }
    for (int action = 0; action < m_map.actions().size(); ++action) {
        const Move move = transition(m_map, from, m_map.actions()[action]);
        if (move.moved()) {
            assert(move.cost > 0);
            const int next = add(move.after);
            m_edges[state][action] = {next, move.cost};
        }
    }
}

} // namespace mazewright

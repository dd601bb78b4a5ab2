#include "core/analysis/states/survey.h"

#include "core/analysis/states/state_search.h"
#include "core/base/cancellation.h"

#include <memory>

namespace mazewright {
namespace {

enum class Fate : std::uint8_t { Open, CanWin, CannotWin };

/// The states of the games from the start, and what can become of each.
struct Fates {
    StateIndex states;
    /// By the number of the state.
    std::vector<Fate> ofState;
};

/// Finds out which states can be won from while it explores them, so it keeps no moves and makes each only
/// once.
///
/// This is Gabow's search for strongly connected components. States that lead to each other form a group, and
/// share their fate. Depth first, a group is complete only after all the groups that it leads to, and it can
/// win if one of those can.
class Surveyor {
public:
    Surveyor(const TileMap& map, std::stop_token stop, int limit)
        : m_map(map),
          m_stop(std::move(stop)),

          m_fates(std::make_shared<Fates>(StateIndex(map, limit))),
          m_states(m_fates->states),
          m_grid(map.openCells().grid()),
          m_entered(m_grid.length())
    {
    }

    Survey run() &&
    {
        m_entered[m_grid.indexOf(m_map.start())] = 1;
        m_states.add({m_map.start()});
        enter(0, Ending::None);
        while (!m_path.empty()) {
            throwIfCancelled(m_stop);
            goOn();
        }

        if (m_map.isFixedBoard()) {
            exploreBeyondWins();
        }
        Survey survey{.isWinnable = m_fates->ofState[0] == Fate::CanWin,
                      .entered = CellSet(m_grid, m_entered)};

        survey.stateCount = m_states.size();
        if (survey.isWinnable) {
            survey.traps = traps();
        }
        return survey;
    }

private:
    struct Visit {
        int state = 0;
        /// The number of the next action to try.
        int action = 0;
    };
    /// The open states from `first` on, up to those of the next group.
    struct Group {
        int first = 0;
        bool canWin = false;
    };

    /// Makes the move, and notes the cells that it enters.
    Move tryAction(const State& state, int action)
    {
        const Move move = transition(m_map, state, m_map.actions()[action]);
        move.forEachCell([this](Cell cell) { m_entered[m_grid.indexOf(cell)] = 1; });
        return move;
    }

    /// For a state that has just been found.
    void enter(int state, Ending ending)
    {
        m_fates->ofState.push_back(Fate::Open);
        m_open.push_back(state);
        m_groups.push_back({state, ending == Ending::Win});
        m_path.push_back({state, ending == Ending::None ? 0 : m_map.actions().size()});
        if (ending != Ending::None) {
            m_ended.push_back(state);
        }
    }

    /// Tries the actions of the last state on the path, until one leads to a new state.
    void goOn()
    {
        const Visit visit = m_path.back();
        const State state = m_states[visit.state];
        for (int action = visit.action; action < m_map.actions().size(); ++action) {
            const Move move = tryAction(state, action);
            if (!move.moved()) {
                continue;
            }
            const StateIndex::Added next = m_states.add(move.after);
            if (next.isNew) {
                m_path.back().action = action + 1;
                enter(next.number, move.ending);
                return;
            }
            meetAgain(next.number);
        }
        leave();
    }

    void meetAgain(int state)
    {
        const Fate fate = m_fates->ofState[state];
        bool canWin = fate == Fate::CanWin;
        // A way back to an open state closes a circle, which makes one group of all those on it.
        while (fate == Fate::Open && m_groups.back().first > state) {
            canWin = canWin || m_groups.back().canWin;
            m_groups.pop_back();
        }
        m_groups.back().canWin = m_groups.back().canWin || canWin;
    }

    void leave()
    {
        const int state = m_path.back().state;
        m_path.pop_back();
        if (m_groups.back().first != state) {
            return;
        }
        const Fate fate = m_groups.back().canWin ? Fate::CanWin : Fate::CannotWin;
        m_groups.pop_back();
        while (!m_open.empty() && m_open.back() >= state) {
            m_fates->ofState[m_open.back()] = fate;
            m_open.pop_back();
        }
        if (!m_path.empty()) {
            meetAgain(state);
        }
    }

    void expand(int number)
    {
        throwIfCancelled(m_stop);
        const State state = m_states[number];
        if (endingAt(m_map, state) == Ending::Loss) {
            return;
        }
        for (int action = 0; action < m_map.actions().size(); ++action) {
            m_states.add(tryAction(state, action).after);
        }
    }

    /// Breadth first, as no fate depends on the states that no game gets into.
    void exploreBeyondWins()
    {
        int next = m_states.size();
        for (const int state : m_ended) {
            expand(state);
        }
        for (; next < m_states.size(); ++next) {
            expand(next);
        }
    }

    Traps traps() const
    {
        Traps found{.among = std::ssize(m_fates->ofState) - std::ssize(m_ended)};
        CellSet::Bytes cells(m_grid.length());
        for (int state = 0; state < std::ssize(m_fates->ofState); ++state) {
            if (m_fates->ofState[state] == Fate::CannotWin &&
                endingAt(m_map, m_states[state]) == Ending::None) {
                ++found.count;
                cells[m_grid.indexOf(m_states[state].cell)] = 1;
            }
        }
        found.cells = CellSet(m_grid, std::move(cells));
        if (found.count > 0) {
            found.contains = [fates = m_fates, map = m_map](State state) {
                const std::optional<int> number = fates->states.find(state);
                return number && *number < std::ssize(fates->ofState) &&
                       fates->ofState[*number] == Fate::CannotWin && endingAt(map, state) == Ending::None;
            };
        }
        return found;
    }

    const TileMap& m_map;
    std::stop_token m_stop;

    std::shared_ptr<Fates> m_fates;
    StateIndex& m_states;
    const PaddedGrid& m_grid;
    CellSet::Bytes m_entered;
    /// From the start to the state that is being explored.
    std::vector<Visit> m_path;
    /// The states whose fate is not known yet, and their groups, both in the order in which they were found.
    std::vector<int> m_open;
    std::vector<Group> m_groups;
    /// The states in which a game from the start is won or lost.
    std::vector<int> m_ended;
};

} // namespace

Survey surveyByExploring(const TileMap& map, const std::stop_token& stop, int limit)
{
    return Surveyor(map, stop, limit).run();
}

Route routeInto(const Traps& traps, const TileMap& map, const std::stop_token& stop)
{
    if (traps.count == 0 || !traps.contains) {
        return traps.wayIn;
    }
    StateSearch search(map, {map.start()});
    const std::optional<State> trap =
        search.find([&](const StateSearch::Entry& entry) { return traps.contains(entry.state); }, stop);
    assert(trap);
    return search.routeTo(*trap);
}

Traps withoutStates(Traps traps, const TileMap& map, const std::stop_token& stop)
{
    traps.wayIn = routeInto(traps, map, stop);
    traps.contains = nullptr;
    return traps;
}

} // namespace mazewright

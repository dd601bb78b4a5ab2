#pragma once

#include "core/analysis/routes/estimate.h"
#include "core/analysis/states/state_index.h"
#include "core/map/transition.h"

#include <deque>
#include <limits>
#include <stop_token>

namespace mazewright {

enum class Algorithm : std::uint8_t { Bfs, Dfs, Dijkstra, Greedy, AStar, LeftHand, RightHand };

/// In the order of the enumeration. Scripts and lessons rely on them.
inline constexpr std::array<std::string_view, 7> AlgorithmNames{"bfs",   "dfs",       "dijkstra",  "greedy",
                                                                "astar", "left-hand", "right-hand"};

std::optional<Algorithm> findAlgorithm(std::string_view name);

constexpr bool followsWall(Algorithm algorithm)
{
    return algorithm >= Algorithm::LeftHand;
}

/// The actions to try first. The map's other actions follow, in the order of their numbers.
using ActionOrder = std::vector<Action>;

/// Which of several entries with the least g + h A* takes: the oldest, or the oldest of those with the least
/// h.
enum class Ties : std::uint8_t { Oldest, Nearest };

/// In the order of the enumeration. Scripts rely on them.
inline constexpr std::array<std::string_view, 2> TiesNames{"oldest", "nearest"};

/// The choices that a textbook leaves open.
struct SearchHabits {
    ActionOrder order;
    Ties ties = Ties::Oldest;
};

/// A textbook's search from the start for a win, counted as Berkeley's course counts. It keeps what every
/// step did, so any of them can be looked at without searching again.
class SearchRecord {
public:
    /// Something that was put on the frontier. Entries are numbered from the oldest.
    struct Entry {
        int number = 0;
        State state;
        /// The cost so far.
        Cost g;
        /// For A* its `Estimate`, and for the other searches the Manhattan distance to the exit.
        Cost h;
    };
    /// What became of an action when a state was expanded.
    enum class Outcome : std::uint8_t { Added, Expanded, Refused, Falls, NotTried };

    /// On a board that changes, a search that meets more states than this throws TooManyStates.
    static constexpr int MaxStates = 1'000'000;

    /// A wall follower ignores the habits.
    SearchRecord(const TileMap& map, Algorithm algorithm, const SearchHabits& habits = {},
                 const std::stop_token& stop = {});

    const TileMap& map() const { return m_map; }
    Algorithm algorithm() const { return m_algorithm; }
    /// All of the movement's steps, and waiting where there is a chaser.
    const ActionOrder& order() const { return m_order; }
    Ties ties() const { return m_ties; }

    /// Each step, counted from one, takes an entry that is not dropped: it is expanded, or it wins.
    int lastStep() const { return static_cast<int>(m_taken.size()); }
    Entry takenAt(int step) const { return entryAt(m_taken[step - 1]); }
    /// The entries that were dropped in the step, as their states had been expanded.
    int droppedAt(int step) const;
    Outcome outcomeAt(int step, Action action) const;
    /// The moves that led to what the step took.
    Route routeAt(int step) const;

    bool wins() const { return m_wins; }
    /// How many states have been expanded when the step is done. A wall follower expands those that it
    /// leaves.
    int expandedAfter(int step) const;
    /// The entry by which the state was expanded, if that had happened by then.
    std::optional<Entry> expansionOf(State state, int step) const;
    /// What waits when the step is done, with the next to be taken first as far as `sorted` entries.
    std::vector<Entry> frontierAfter(int step, std::size_t sorted = 0) const;

private:
    static constexpr int Never = std::numeric_limits<int>::max();
    struct Node {
        Cost g;
        /// Its number in `m_states`.
        int state = 0;
        /// The entry that it was reached from.
        int before = 0;
        /// The step in which it left the frontier.
        int leftAt = Never;
        /// The action that reached it.
        Action action = Action::Left;
    };
    /// The least is taken first.
    struct Rank {
        Cost first;
        Cost second;
        int number = 0;

        auto operator<=>(const Rank&) const = default;
    };

    void searchFrontier(const std::stop_token& stop);
    void followWall(const std::stop_token& stop);
    /// Returns the number of the new entry.
    int add(int from, const Move& move);
    /// Makes the entry the next step, which may win.
    void take(int number);
    int expandedAt(State state) const;
    Entry entryAt(int number) const;
    Rank rankOf(const Entry& entry) const;

    TileMap m_map;
    Algorithm m_algorithm;
    ActionOrder m_order;
    Ties m_ties;
    /// Only A* has one.
    std::optional<Estimate> m_estimate;
    StateIndex m_states;
    std::deque<Node> m_nodes;
    std::vector<int> m_taken;
    /// By the number of the state.
    std::vector<int> m_expandedAt;
    bool m_wins = false;
};

} // namespace mazewright

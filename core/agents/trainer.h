#pragma once

#include "core/agents/planner.h"
#include "core/agents/policy.h"

#include <stop_token>

namespace mazewright {

/// The course of a training run in a fixed number of points: whenever they run out, pairs of them become one.
class Curve {
public:
    struct Point {
        /// The mean of its episodes.
        double reward = 0;
        double solvedShare = 0;
    };

    void add(double reward, double solvedShare);
    std::int64_t episodes() const { return m_episodes; }
    std::span<const Point> points() const { return std::span(m_points).first(m_count); }

private:
    std::array<Point, 240> m_points{};
    std::size_t m_count = 0;
    std::int64_t m_episodesPerPoint = 1;
    std::int64_t m_inLast = 0;
    std::int64_t m_episodes = 0;
};

/// What training goes on until.
enum class Until : std::uint8_t {
    /// The greedy policy arrives from every state in which an episode may start.
    Solved,
    /// The greedy route from the start is a best one.
    Optimal,
    /// Whoever runs it has had enough episodes.
    Episodes
};

/// Runs a learner's episodes, and judges its policy. Only the judging knows the maze. It does not allocate as
/// it trains.
class Trainer {
public:
    /// One turn and its update.
    struct Step {
        State from;
        Action action = Action::Left;
        bool wasRandom = false;
        Hundredths reward = 0;
        Status status = Status::NotOver;
        std::optional<TableUpdate> update;
        Action applied = Action::Left;
        /// The episode's, if it ends with this turn.
        std::optional<Hundredths> total;
    };

    /// With slipping, both mean that the start is worth within `NearEnough` of what the plan makes it.
    struct Verdict {
        bool isSolved = false;
        bool isOptimal = false;
    };
    static constexpr double NearEnough = 0.02;

    struct Progress {
        /// Those that have ended.
        std::int64_t episodes = 0;
        std::int64_t updates = 0;
        /// Of the states that can be won from, those from which the greedy policy arrives.
        double solvedShare = 0;
        /// From the last episode after which the policy was judged.
        Verdict verdict;
        bool isOverBudget = false;
        /// Moves slip, and the plan to judge by does not settle.
        bool cannotBeJudged = false;

        bool isFinished(Until until = Until::Solved) const
        {
            return isOverBudget ||
                   (until != Until::Episodes &&
                    (cannotBeJudged || (until == Until::Solved ? verdict.isSolved : verdict.isOptimal)));
        }
    };

    /// The maze must be within the kind's limit, and the rules must score.
    Trainer(const Maze& maze, const Rulebook& rules, const AgentKind& kind, const Tuning& tuning,
            const std::stop_token& stop = {});

    Step advance();
    /// Brings `solvedShare` up to date. It does not end the training, so looking never changes a run.
    double measureShare();
    /// The same, with the verdict as it would be now.
    Verdict judge();

    const Progress& progress() const { return m_progress; }
    const Curve& curve() const { return m_curve; }
    Policy policy();
    /// For every state of a fixed board, by `TileMap::numberOf`.
    Table<double> allValues();

private:
    enum class Fate : std::uint8_t { Unknown, Fails, Arrives };
    static constexpr int Wins = -1;
    static constexpr int Loses = -2;

    void findSuccessors();
    Learner::StateNumber learnerNumberOf(State state) const;
    struct Choice {
        int action = 0;
        bool isRandom = false;
    };

    Choice choose(State state);
    int numberOfS() const { return m_starts->find({m_maze.start()}).value(); }
    bool takesBestRoute() const;
    void beginEpisode();
    void endEpisode(Hundredths total);

    Maze m_maze;
    AgentKind m_kind;
    double m_exploration;
    bool m_startsAtS;
    AgentGame m_environment;
    Random m_random;
    std::shared_ptr<const StateIndex> m_inPlay;
    std::unique_ptr<Learner> m_learner;
    State m_state;
    /// What a learner that is on policy has settled on for this state.
    std::optional<Choice> m_chosen;
    Progress m_progress;
    std::int64_t m_judgedAt = 0;
    /// As it was then. The curve must not depend on when somebody looked.
    double m_judgedShare = 0;
    Curve m_curve;

    // The states that can be won from, and what judging needs for each.
    std::shared_ptr<const StateIndex> m_starts;
    std::vector<Learner::StateNumber> m_numbers;
    /// By action, the number of the start that it leads to, or Wins or Loses.
    Table<int> m_successors;
    Table<double> m_values;
    std::vector<Fate> m_fates;
    Cost m_leastCost;
    // With slipping: the plan, and the greedy action in each of its states.
    std::optional<Planner> m_plan;
    std::vector<int> m_greedy;
};

} // namespace mazewright

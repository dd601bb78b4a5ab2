#pragma once

#include "core/agents/policy.h"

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
    std::span<const Point> points() const { return std::span(m_points).first(m_count); }

private:
    std::array<Point, 240> m_points{};
    std::size_t m_count = 0;
    std::int64_t m_episodesPerPoint = 1;
    std::int64_t m_inLast = 0;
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
    };

    struct Progress {
        /// Those that have ended.
        std::int64_t episodes = 0;
        std::int64_t updates = 0;
        /// Of the states that can be won from, those from which the greedy policy arrives.
        double solvedShare = 0;
        bool isSolved = false;
        bool isOverBudget = false;

        bool isFinished() const { return isSolved || isOverBudget; }
    };

    /// The maze must be within the kind's limit, and the rules must score.
    Trainer(const Maze& maze, const Rulebook& rules, const AgentKind& kind, const Tuning& tuning);

    Step advance();
    /// Brings `solvedShare` up to date. It does not end the training, so looking never changes a run.
    double measureShare();

    const Progress& progress() const { return m_progress; }
    const Curve& curve() const { return m_curve; }
    Policy policy();

private:
    enum class Fate : std::uint8_t { Unknown, Fails, Arrives };
    static constexpr int Wins = -1;
    static constexpr int Loses = -2;

    void findSuccessors();
    void beginEpisode();
    void endEpisode(Hundredths total);

    Maze m_maze;
    AgentKind m_kind;
    double m_exploration;
    AgentGame m_environment;
    Random m_random;
    std::unique_ptr<Learner> m_learner;
    State m_state;
    Progress m_progress;
    std::int64_t m_judgedAt = 0;
    /// As it was then. The curve must not depend on when somebody looked.
    double m_judgedShare = 0;
    Curve m_curve;

    // The states that episodes begin in, and what judging needs for each.
    std::vector<State> m_starts;
    std::vector<Learner::StateNumber> m_numbers;
    /// By action, the index of the start that it leads to, or Wins or Loses.
    std::vector<std::array<int, 4>> m_successors;
    std::vector<ActionValues> m_values;
    std::vector<Fate> m_fates;
};

} // namespace mazewright

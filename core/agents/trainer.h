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
        Cell from;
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
        /// Of the cells with a route, those from which the greedy policy arrives.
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
    void beginEpisode();
    void endEpisode(Hundredths total);

    Maze m_maze;
    AgentKind m_kind;
    double m_exploration;
    AgentGame m_environment;
    Random m_random;
    std::unique_ptr<Learner> m_learner;
    Cell m_position;
    Learner::State m_state = 0;
    Progress m_progress;
    std::int64_t m_judgedAt = 0;
    Curve m_curve;

    // The cells with a route to the exit, and what judging needs for each.
    std::vector<Cell> m_cells;
    std::vector<Learner::State> m_states;
    std::vector<ActionValues> m_values;
    std::vector<std::int8_t> m_ways; // by padded index
    std::vector<PaddedGrid::Index> m_arrived;
};

} // namespace mazewright

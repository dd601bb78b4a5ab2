#include "core/models/training_model.h"

#include "core/analysis/routes/solution.h"
#include "core/text/training_text.h"

#include <QDeadlineTimer>

namespace mazewright {
namespace {

constexpr int SliceMs = 25;
constexpr int StepsBetweenLooks = 16;

} // namespace

TrainingModel::TrainingModel() : m_job([this](Snapshot snapshot) { takeSnapshot(std::move(snapshot)); })
{
    m_wait.setSingleShot(true);
    m_wait.callOnTimeout(this, &TrainingModel::startSlice);
}

void TrainingModel::setMaze(std::optional<Maze> maze)
{
    m_maze = std::move(maze);
    m_earlier.reset();
    reset();
}

void TrainingModel::setRules(const Rulebook& rules)
{
    if (rules != m_setup.rules) {
        setSetup({m_setup.kind, rules, m_setup.tuning, m_setup.episodes});
    }
}

void TrainingModel::setKind(const AgentKind& kind)
{
    Setup setup = m_setup;
    setup.kind = kind;
    if (kind.make != m_setup.kind.make) {
        setup.tuning.learningRate = kind.learningRate;
    }
    setSetup(setup);
}

void TrainingModel::beginMap(const std::optional<TextbookSettings>& book)
{
    if (!book && !m_beforeBook) {
        return;
    }
    Setup setup = m_beforeBook.value_or(m_setup);
    setup.rules = m_setup.rules;
    m_beforeBook = book ? std::optional(setup) : std::nullopt;
    if (book) {
        setup.tuning.discount = book->discount;
        setup.tuning.startsAtS = book->startsAtS;
        setup.episodes = book->episodes;
    }
    if (book && book->learningRate) { // The book's rate is one for a table.
        setup.kind = Setup().kind;
        setup.tuning.exploration = Tuning().exploration;
        setup.tuning.learningRate = *book->learningRate;
    }
    setSetup(setup);
}

std::optional<std::int64_t> TrainingModel::lastEpisode() const
{
    return m_snapshot.progress.episodes < m_setup.episodes ? std::optional(m_setup.episodes) : std::nullopt;
}

void TrainingModel::show(const LearntValues& values)
{
    reset();
    m_snapshot = {.progress = {.episodes = std::ssize(values.returns)},
                  .policy = values.policyOn(*m_maze),
                  .best = bestRoute(*m_maze),
                  .isFromFile = true};
    m_snapshot.route = m_snapshot.policy.routeThrough(*m_maze);
    for (const double total : values.returns) {
        m_snapshot.curve.add(total, 0);
    }
    emit changed();
}

std::optional<int> TrainingModel::pace() const
{
    constexpr std::int64_t Slowest = 3;
    constexpr std::int64_t FlatOutFrom = 100'000;
    if (m_pace != RisingPace) {
        return m_pace;
    }
    const std::int64_t rising = Slowest + m_snapshot.progress.updates * 2 / 3;
    return rising < FlatOutFrom ? std::optional(static_cast<int>(rising)) : std::nullopt;
}

void TrainingModel::train()
{
    const Trainer::Progress& progress = m_snapshot.progress;
    if (m_setup.episodes > 0) {
        m_until = Until::Episodes;
    }
    if (m_until == Until::Solved && progress.isFinished(Until::Solved)) {
        m_until = Until::Optimal;
    }
    if (m_until == Until::Optimal && progress.isFinished(Until::Optimal)) {
        m_until = Until::Episodes;
    }
    aimFor(Goal::Onward);
}

void TrainingModel::setSetup(const Setup& setup)
{
    if (setup.rules != m_setup.rules) {
        m_earlier.reset();
    } else if (setup.kind.name != m_setup.kind.name && m_snapshot.lastStep) {
        m_earlier = {m_setup.kind, m_snapshot.route, m_snapshot.curve};
    }
    m_setup = setup;
    reset();
}

const QString& TrainingModel::whyTooLarge() const
{
    if (!m_whyTooLarge) {
        m_whyTooLarge = TrainingText::whyTooLarge(m_setup.kind, *m_maze);
    }
    return *m_whyTooLarge;
}

void TrainingModel::reset()
{
    m_whyTooLarge.reset();
    m_job.cancel();
    m_isSliceRunning = false;
    m_trainer = std::make_shared<std::optional<Trainer>>();
    m_until = Until::Solved;
    m_snapshot = {};
    pause();
}

void TrainingModel::pause()
{
    m_goal = Goal::None;
    m_wait.stop();
    emit changed();
}

void TrainingModel::aimFor(Goal goal)
{
    if (!canTrain()) {
        return;
    }
    m_goal = goal;
    if (!m_isSliceRunning) {
        m_wait.stop();
        startSlice();
    }
    emit changed();
}

void TrainingModel::startSlice()
{
    const int most = m_goal == Goal::Step ? 1
                     : pace()             ? std::max(*pace() * SliceMs / 1000, 1)
                                          : std::numeric_limits<int>::max();
    m_isSliceRunning = true;
    m_job.start([slot = m_trainer, maze = *m_maze, setup = m_setup, best = m_snapshot.best, most,
                 goal = m_goal, lastEpisode = lastEpisode(),
                 until = m_goal == Goal::Onward ? m_until : Until::Episodes](const std::stop_token& stop) {
        Trainer& trainer = *slot ? **slot : slot->emplace(maze, setup.rules, setup.kind, setup.tuning, stop);
        const QDeadlineTimer deadline(SliceMs);
        Trainer::Step last = trainer.advance();
        for (int steps = 1;
             steps < most && !trainer.progress().isFinished(until) &&
             !(goal == Goal::Episode && last.total) && trainer.progress().episodes != lastEpisode;
             ++steps) {
            if (steps % StepsBetweenLooks == 0 && deadline.hasExpired()) {
                break;
            }
            last = trainer.advance();
        }
        trainer.measureShare();
        const Policy policy = trainer.policy();
        return Snapshot{trainer.progress(),        policy,
                        trainer.curve(),           last,
                        policy.routeThrough(maze), best.empty() ? bestRoute(maze) : best};
    });
}

void TrainingModel::takeSnapshot(Snapshot snapshot)
{
    m_isSliceRunning = false;
    const bool hasHadItsEpisodes = snapshot.progress.episodes == lastEpisode();
    m_snapshot = std::move(snapshot);
    if (!canTrain() || hasHadItsEpisodes || m_goal == Goal::Step ||
        (m_goal == Goal::Episode ? m_snapshot.lastStep->total.has_value()
                                 : m_snapshot.progress.isFinished(m_until))) {
        m_goal = Goal::None;
    }
    if (isRunning()) {
        m_wait.start(pace() ? std::max(1000 / *pace(), SliceMs) : 0);
    }
    emit changed();
}

} // namespace mazewright

#include "core/models/run_player.h"

#include "core/runner/run_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

namespace {

// A program may print a million lines a second.
constexpr int FollowMs = 60;
// Enough to see an endless loop come round.
constexpr int StepsOfALoop = 12;

} // namespace

RunPlayer::RunPlayer() : m_replay(m_game)
{
    m_followSoon.setSingleShot(true);
    m_followSoon.callOnTimeout(this, &RunPlayer::follow);
    connect(&m_game, &GameModel::guideReady, this, &RunPlayer::changed);
    connect(&m_replay, &ReplayModel::changed, this, &RunPlayer::changed);
    connect(&m_playback, &Playback::moved, this, &RunPlayer::followPlayback);
}

void RunPlayer::followPlayback(int position)
{
    m_wantsToPlay = m_playback.isPlaying();
    m_isStopped = false;
    if (m_wantsToPlay && m_skipFrom && position > *m_skipFrom) {
        m_skipFrom.reset();
        position = m_playback.length();
    }
    show(position, m_playback.length());
}

void RunPlayer::clear(const std::optional<Maze>& maze, const Rulebook& rules)
{
    if (m_run) {
        m_run->disconnect(this);
        m_run.reset();
    }
    m_followSoon.stop();
    m_stepsOwed = 0;
    m_skipFrom.reset();
    m_wantsToPlay = false;
    m_isStopped = false;
    m_playback.setPlace(0, 0);
    m_game.start(maze, rules);
}

void RunPlayer::load(std::shared_ptr<ProgramRun> run)
{
    m_game.setSeed(run->referee().terms().seed);
    clear(run->referee().maze(), run->referee().terms().rules);
    m_run = std::move(run);
    connect(m_run.get(), &ProgramRun::progressed, this, [this] {
        if (!m_followSoon.isActive()) {
            m_followSoon.start(FollowMs);
        }
    });
    connect(m_run.get(), &ProgramRun::finished, this, &RunPlayer::follow);
    follow();
}

void RunPlayer::play()
{
    m_wantsToPlay = true;
    if (!m_playback.isAtEnd()) {
        m_playback.play();
    }
    emit changed();
}

void RunPlayer::pause()
{
    m_wantsToPlay = false;
    m_playback.pause();
    emit changed();
}

void RunPlayer::step()
{
    pause();
    ++m_stepsOwed;
    follow();
}

void RunPlayer::stop()
{
    if (isUnderWay()) {
        m_isStopped = true;
        m_wantsToPlay = false;
        m_stepsOwed = 0;
        m_playback.pause();
        m_run->finish();
        emit changed();
    }
}

bool RunPlayer::isPaused() const
{
    return isUnderWay() && !m_playback.isPlaying() && !(m_wantsToPlay && m_playback.isAtEnd());
}

void RunPlayer::follow()
{
    m_followSoon.stop();
    const bool hadCaughtUp = m_playback.isAtEnd();
    const Route& route = m_run->referee().route();
    const auto& steps = m_run->trace().steps();
    // Steps and moves come through two pipes, so either may be ahead.
    const auto length = static_cast<int>(
        m_run->trace().hasSteps()
            ? std::ranges::upper_bound(steps, std::ssize(route), {}, &Trace::Step::turns) - steps.begin()
            : std::ssize(route) + std::ssize(m_run->referee().drawing().entries()));
    const int position = std::min(m_playback.position(), length);
    if (m_run->isFinished() && m_stepsOwed == 0) {
        m_skipFrom = lastStepWorthWatching();
    }
    const int stepsTaken = std::min(m_stepsOwed, length - position);
    m_stepsOwed = m_run->isFinished() ? 0 : m_stepsOwed - stepsTaken;
    m_playback.setPlace(position, length);
    m_replay.extend(std::span(route).subspan(m_replay.length()));
    show(position + stepsTaken, length);
    if (m_wantsToPlay && hadCaughtUp && !m_playback.isAtEnd()) {
        m_playback.play();
    }
}

void RunPlayer::show(int position, int length)
{
    m_playback.setPlace(position, length);
    m_replay.seek(shownStep() ? shownStep()->turns : m_playback.position() - marksShown());
}

/// For an endless loop, a little after the step on which the fox last came to a new cell.
std::optional<int> RunPlayer::lastStepWorthWatching() const
{
    constexpr qsizetype MostTurns = 1'000'000;
    const Referee& referee = m_run->referee();
    const Trace& trace = m_run->trace();
    const bool isEndless =
        referee.outcome() == Referee::Outcome::TurnLimit || (trace.error() && trace.error()->isEndlessLoop());
    if (!isEndless || std::ssize(referee.route()) > MostTurns) {
        return std::nullopt;
    }
    const Maze& maze = referee.maze();
    GameState game = newGame(maze, maze.start(), referee.terms().seed);
    std::int64_t turns = 0;
    for (const Action action : referee.route()) {
        const std::optional<Turn> turn = mazewright::step(maze, referee.terms().rules, game, action);
        if (turn && turn->rule == RewardRule::Move) {
            turns = game.turns;
        }
    }
    const auto& steps = trace.steps();
    const auto& marks = referee.drawing().entries();
    const auto marksBefore =
        std::ranges::lower_bound(marks, turns, {}, &Drawing::Entry::turns) - marks.begin();
    return StepsOfALoop + static_cast<int>(trace.hasSteps() ? std::ranges::lower_bound(steps, turns, {},
                                                                                       &Trace::Step::turns) -
                                                                  steps.begin()
                                                            : turns + marksBefore);
}

const Trace::Step* RunPlayer::shownStep() const
{
    const bool hasOne = m_run && m_run->trace().hasSteps() && m_playback.position() > 0 &&
                        std::cmp_less_equal(m_playback.position(), m_run->trace().steps().size());
    return hasOne ? &m_run->trace().steps()[m_playback.position() - 1] : nullptr;
}

int RunPlayer::marksShown() const
{
    if (!m_run) {
        return 0;
    }
    const std::vector<Drawing::Entry>& marks = m_run->referee().drawing().entries();
    if (m_run->trace().hasSteps()) {
        return std::min(shownStep() ? shownStep()->marks : 0, static_cast<int>(marks.size()));
    }
    // Without a trace, the steps before a mark are the earlier marks and the earlier turns.
    const auto isShown = [&](const Drawing::Entry& mark) {
        return &mark - marks.data() + mark.turns < m_playback.position();
    };
    return static_cast<int>(std::ranges::partition_point(marks, isShown) - marks.begin());
}

const Drawing::Entry* RunPlayer::shownMark() const
{
    const int count = marksShown();
    if (count == 0) {
        return nullptr;
    }
    const Drawing::Entry& last = m_run->referee().drawing().entries()[count - 1];
    const bool isShown =
        shownStep() ? shownStep()->deed == Trace::Deed::Mark : count + last.turns == m_playback.position();
    return isShown ? &last : nullptr;
}

Marks RunPlayer::drawnMarks() const
{
    const int count = marksShown();
    if (count == 0) {
        return {};
    }
    const auto paintAt = [run = std::weak_ptr(m_run), count](Cell cell) -> std::optional<PaintMark::Paint> {
        // The board must not keep the program alive.
        const std::shared_ptr<ProgramRun> alive = run.lock();
        const Drawing::Entry* entry = alive ? alive->referee().drawing().shownAt(cell, count) : nullptr;
        return entry ? std::optional(PaintMark::Paint{entry->colour, entry->text}) : std::nullopt;
    };
    Marks marks{PaintMark{MarkRole::Distance, m_run->referee().maze().size(), paintAt}};
    if (const Drawing::Entry* entry = shownMark()) {
        marks.emplace_back(CellsMark{MarkRole::Cursor, {entry->cell}});
    }
    return marks;
}

std::optional<int> RunPlayer::markedCells() const
{
    if (!m_run || m_run->referee().drawing().entries().empty()) {
        return std::nullopt;
    }
    const Drawing& drawing = m_run->referee().drawing();
    if (hasResult()) {
        return drawing.cellCount();
    }
    return marksShown() == 0 ? 0 : drawing.entries()[marksShown() - 1].cellCount;
}

int RunPlayer::line() const
{
    if (showsError()) {
        return m_run->trace().error()->line;
    }
    return shownStep() ? shownStep()->line : 0;
}

std::optional<Direction> RunPlayer::facing() const
{
    if (!m_run || !m_run->trace().hasSteps()) {
        return std::nullopt;
    }
    return shownStep() ? shownStep()->faces : Trace::Step().faces;
}

QString RunPlayer::output() const
{
    if (!m_run) {
        return {};
    }
    const Trace& trace = m_run->trace();
    qint64 size = trace.textSize();
    if (trace.hasSteps() && !m_playback.isAtEnd()) {
        size = shownStep() ? shownStep()->textSize : 0;
    }
    return Words::printable(trace.text(size), u"\n\t");
}

StatusText RunPlayer::status() const
{
    if (hasResult()) {
        const bool isWon = m_run->referee().outcome() == Referee::Outcome::Win;
        return RunText::result(*m_run, isWon ? m_game.leastCost() : std::nullopt);
    }
    if (m_isStopped) {
        return {Tone::Plain, tr("Stopped"), tr("Run starts the program again.")};
    }
    if (m_playback.position() == 0) {
        return {Tone::Plain, tr("Running"),
                m_playback.length() == 0 ? tr("Waiting for the first move.") : tr("Before the first step")};
    }
    const Trace::Step* traced = shownStep();
    const QString headline = traced && traced->line > 0 ? tr("Line %1").arg(traced->line) : tr("Running");
    if (const Drawing::Entry* entry = shownMark()) {
        return {Tone::Plain, headline,
                entry->text.isEmpty() ? tr("Marked %1").arg(Words::cell(entry->cell))
                                      : tr("Marked %1 with “%2”").arg(Words::cell(entry->cell), entry->text)};
    }
    if (traced && traced->deed == Trace::Deed::Mark) {
        return {Tone::Plain, headline,
                tr("Marking a cell")}; // The mark itself has yet to come through its pipe.
    }
    if (traced && traced->deed == Trace::Deed::Turn) {
        return {Tone::Plain, headline, tr("Turned to face %1").arg(Words::direction(traced->faces))};
    }
    const Turn& turn = shown().turns().back();
    return {turn.moved() ? Tone::Plain : Tone::Warning, headline,
            TurnText::describe(turn, shown().hiddenCells())};
}

} // namespace mazewright

#pragma once

#include "core/models/marks.h"
#include "core/models/replay_model.h"
#include "core/runner/program_run.h"
#include "core/text/status_text.h"

namespace mazewright {

/// Shows a program's run step by step. The program goes as fast as it likes, the board follows at a pace, and
/// how it ends is kept back until the board has got there.
class RunPlayer : public QObject {
    Q_OBJECT

public:
    RunPlayer();

    /// Its steps are the turns of the game, the program's marks, and the fox's turns on the spot.
    Playback& playback() { return m_playback; }

    /// Ends the run, and puts the fox on the start.
    void clear(const std::optional<Maze>& maze, const Rulebook& rules);
    /// Stands before the first step of a run, which may have finished long ago.
    void load(std::shared_ptr<ProgramRun> run);
    void play();
    void pause();
    void step();
    /// Ends the program, and leaves the fox where it is.
    void stop();

    bool hasRun() const { return m_run != nullptr; }
    /// There is more to come.
    bool isUnderWay() const { return m_run && !m_isStopped && !hasResult(); }
    bool isPaused() const;
    bool isPlaying() const { return isUnderWay() && !isPaused(); }
    bool hasResult() const { return m_run && m_run->isFinished() && m_playback.isAtEnd() && !m_isStopped; }

    const GameModel& shown() const { return m_replay.shown(); }
    /// The line of the step that is shown, or at the end that of the error. Zero for none.
    int line() const;
    bool showsError() const { return hasResult() && m_run->trace().error(); }
    /// Nothing for a program that does not use `fox`.
    std::optional<Direction> facing() const;
    /// The cells that the program has marked up to here, and a frame round the one that it marks now.
    Marks drawnMarks() const;
    /// How many different cells those are. Nothing if the program marks none at all.
    std::optional<int> markedCells() const;
    /// What was printed up to here.
    QString output() const;
    /// There must be a run.
    StatusText status() const;

signals:
    void changed();

private:
    const Trace::Step* shownStep() const;
    /// Of the drawing's entries.
    int marksShown() const;
    /// Null unless the step that is shown is a mark.
    const Drawing::Entry* shownMark() const;
    void follow();
    void show(int position, int length);
    void followPlayback(int position);
    std::optional<int> lastStepWorthWatching() const;

    Playback m_playback;
    GameModel m_game;
    ReplayModel m_replay;
    std::shared_ptr<ProgramRun> m_run;
    QTimer m_followSoon;

    /// Playing goes from here straight to the end, as the rest is an endless loop.
    std::optional<int> m_skipFrom;
    /// What to do with steps that have yet to come.
    bool m_wantsToPlay = false;
    int m_stepsOwed = 0;
    bool m_isStopped = false;
};

} // namespace mazewright

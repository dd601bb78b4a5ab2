#pragma once

#include "core/generate/generator.h"
#include "core/runner/program_run.h"

namespace mazewright {

/// Tries one program on many mazes, one after the other, to show whether it is general. They are always the
/// same ones, so that a fixed program meets the maze that it failed on. None has loops, so following a wall
/// solves them all.
class Trial : public QObject {
    Q_OBJECT

public:
    static constexpr int Mazes = 20;

    struct Attempt {
        Recipe recipe;
        Draft draft;
        std::shared_ptr<ProgramRun> run;

        bool isWon() const
        {
            return run->referee().outcome() == Referee::Outcome::Win && !run->trace().error();
        }
    };

    Trial(Launch launch, const Referee::Terms& terms);

    /// Leaves the rest untried.
    void stop();
    bool isRunning() const { return m_current.has_value(); }
    /// Those that have finished.
    const std::vector<Attempt>& attempts() const { return m_attempts; }
    int wins() const;

signals:
    void progressed();

private:
    void startNext();
    void takeResult();

    Launch m_launch;
    Referee::Terms m_terms;
    std::vector<Attempt> m_attempts;
    std::optional<Attempt> m_current;
};

} // namespace mazewright

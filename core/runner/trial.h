#pragma once

#include "core/runner/program_run.h"
#include "core/runner/programming_task.h"

namespace mazewright {

/// Tries one program on the mazes of a task, one after the other, to show whether it is general.
class Trial : public QObject {
    Q_OBJECT

public:
    /// Each step is kept, and nobody watches more than these.
    static constexpr std::int64_t MaxTracedTurns = 1'000'000;

    struct Attempt {
        ProgrammingTask::Level level;
        std::shared_ptr<ProgramRun> run;

        bool isWon() const
        {
            return run->referee().outcome() == Referee::Outcome::Win && !run->trace().error();
        }
    };

    /// Without `rules`, each level is played by its own. A maze slips alike in every trial.
    Trial(ProgrammingTask task, Launch launch, const Referee::Terms& terms,
          const std::optional<Rulebook>& rules = {});

    /// Leaves the rest untried.
    void stop();
    bool isRunning() const { return m_current.has_value(); }
    int mazeCount() const { return static_cast<int>(m_task.levels.size()); }
    /// Those that have finished.
    const std::vector<Attempt>& attempts() const { return m_attempts; }
    int wins() const;

signals:
    void progressed();

private:
    void startNext();
    void takeResult();

    ProgrammingTask m_task;
    Launch m_launch;
    Referee::Terms m_terms;
    std::optional<Rulebook> m_rules;
    std::vector<Attempt> m_attempts;
    std::optional<Attempt> m_current;
};

} // namespace mazewright

#include "core/runner/trial.h"

namespace mazewright {

Trial::Trial(ProgrammingTask task, Launch launch, const Referee::Terms& terms,
             const std::optional<Rulebook>& rules)
    : m_task(std::move(task)), m_launch(std::move(launch)), m_terms(terms), m_rules(rules)
{
    Q_ASSERT(!m_task.levels.empty());
    startNext();
}

void Trial::stop()
{
    m_current.reset();
}

int Trial::wins() const
{
    return static_cast<int>(std::ranges::count_if(m_attempts, &Attempt::isWon));
}

void Trial::startNext()
{
    const ProgrammingTask::Level& level = m_task.levels[m_attempts.size()];
    m_terms.seed = m_attempts.size() + 1;
    m_terms.rules = m_rules.value_or(rulebookOf(level.maze.header()).value_or(classicRules()));
    m_terms.maxTurns = std::min(usualTurnLimit(level.maze), MaxTracedTurns);
    m_current = {level,
                 std::make_shared<ProgramRun>(m_launch, level.maze, m_terms, ProgramRun::Errors::Collect)};
    connect(m_current->run.get(), &ProgramRun::finished, this, &Trial::takeResult);
}

void Trial::takeResult()
{
    m_attempts.push_back(*std::exchange(m_current, std::nullopt));
    if (std::ssize(m_attempts) < mazeCount() && m_attempts.back().run->failure().isEmpty()) {
        startNext();
    }
    emit progressed();
}

} // namespace mazewright

#include "core/runner/trial.h"

#include "core/analysis/proof/validation.h"

namespace mazewright {

namespace {

/// From 7×7 up to 15×17.
Recipe recipeOfTrial(int index)
{
    constexpr std::array Kinds{"backtracker", "prim", "wilson"};
    const int rows = 7 + 2 * (index / 4);
    return {*findMazeKind(Kinds[index % Kinds.size()]),
            {rows, rows + 2 * (index % 2)},
            static_cast<std::uint64_t>(index + 1)};
}

} // namespace

Trial::Trial(Launch launch, const Referee::Terms& terms) : m_launch(std::move(launch)), m_terms(terms)
{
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
    const Recipe recipe = recipeOfTrial(static_cast<int>(m_attempts.size()));
    const Draft draft = generate(recipe)->draft;
    m_terms.seed = recipe.seed;
    m_current = {
        recipe, draft,
        std::make_shared<ProgramRun>(m_launch, *validate(draft).maze, m_terms, ProgramRun::Errors::Collect)};
    connect(m_current->run.get(), &ProgramRun::finished, this, &Trial::takeResult);
}

void Trial::takeResult()
{
    m_attempts.push_back(*std::exchange(m_current, std::nullopt));
    if (std::ssize(m_attempts) < Mazes && m_attempts.back().run->failure().isEmpty()) {
        startNext();
    }
    emit progressed();
}

} // namespace mazewright

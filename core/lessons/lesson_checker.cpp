#include "core/lessons/lesson_checker.h"

#include "core/analysis/states/state_search.h"
#include "core/analysis/states/state_space.h"
#include "core/text/plan_text.h"
#include "core/text/problem_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

std::optional<LessonChecker::Fault> LessonChecker::take(const LessonStep& lessonStep, const Route& walk)
{
    using Task = LessonStep::Task;
    if (lessonStep.map) {
        m_scene.draft = *lessonStep.map;
        m_report = validate(*lessonStep.map);
    }
    m_scene.rules = lessonStep.rules.value_or(m_scene.rules);
    if (auto fault = checkShowing(lessonStep)) {
        return fault;
    }
    const QString field =
        std::array{"from", "play", "move", "reach", "predict"}[static_cast<int>(lessonStep.task)];
    const bool needsNoGame =
        lessonStep.question == Question::Valid || lessonStep.question == Question::Choice;
    const bool isAboutMap = lessonStep.task == Task::None || (needsNoGame && lessonStep.moves.empty());
    if (!m_report.maze) {
        const Fault fault{
            lessonStep.from ? "from" : field,
            tr("It needs a valid map: %1.").arg(ProblemText::describe(m_report.problems.front()))};
        return isAboutMap && !lessonStep.from ? std::nullopt : std::optional(fault);
    }
    const Maze& maze = *m_report.maze;
    if (lessonStep.from && !canStartFrom(maze, *lessonStep.from)) {
        return Fault{"from", Words::sentence(TurnText::whyNotStartFrom(maze, *lessonStep.from))};
    }
    if (lessonStep.startsGame()) {
        m_scene.origin = lessonStep.from.value_or(maze.start());
        m_scene.played.clear();
        m_state = newGame(maze, m_scene.origin, m_seed);
    }
    Route moves = lessonStep.moves;
    Rulebook rules = m_scene.rules;
    if (lessonStep.task == Task::Reach && leadsTo(walk, lessonStep.cell)) {
        moves = walk;
    } else if (lessonStep.task == Task::Reach) {
        rules.slip = 0; // A student who is to reach a cell makes up for the slips.
        StateSearch search(maze, m_state.here);
        const auto reached =
            search.find([&](const StateSearch::Entry& entry) { return entry.state.cell == lessonStep.cell; });
        moves = reached ? search.routeTo(*reached) : Route();
        if (moves.empty()) {
            return Fault{field, tr("No move leads from %1 to %2.")
                                    .arg(Words::cell(m_state.here.cell), Words::cell(lessonStep.cell))};
        }
    }
    for (const Action action : moves) {
        if (!maze.actions().contains(action)) {
            return Fault{field, tr("The movement here has no step %1.").arg(Words::direction(action))};
        }
        if (!step(maze, rules, m_state, action)) {
            return Fault{lessonStep.task == Task::Predict ? "after" : field,
                         tr("The game is over before the last move; start it again in this step, with "
                            "\"reset\": true.")};
        }
        m_scene.played.push_back(action);
    }
    return lessonStep.task == Task::Predict ? checkQuestion(lessonStep) : std::nullopt;
}

bool LessonChecker::leadsTo(const Route& walk, Cell cell) const
{
    GameState state = m_state;
    for (const Action action : walk) {
        if (!step(*m_report.maze, m_scene.rules, state, action)) {
            return false;
        }
    }
    return !walk.empty() && state.here.cell == cell;
}

std::optional<LessonChecker::Fault> LessonChecker::checkQuestion(const LessonStep& lessonStep) const
{
    const Question question = lessonStep.question;
    if ((question == Question::Reward || question == Question::Total) && !m_scene.rules.scoring) {
        return Fault{"predict", tr("The classic rules have no rewards; set \"rules\": \"treasure\".")};
    }
    if (question == Question::Reward && lessonStep.moves.empty()) {
        return Fault{"after", tr("It must give the move that is rewarded.")};
    }
    if (question == Question::Best &&
        (!lessonStep.plan || !lessonStep.moves.empty() || m_state.status != Status::NotOver)) {
        return Fault{"predict",
                     tr("“best” needs a \"plan\" and a game that goes on, and takes no \"after\".")};
    }
    if (question >= Question::Expanded && lessonStep.searches.empty()) {
        return Fault{"predict", tr("It needs a \"search\" to ask about.")};
    }
    if (question == Question::Observation && !m_report.size.contains(lessonStep.cell)) {
        return Fault{"cell", tr("%1 is outside the map.").arg(Words::cell(lessonStep.cell))};
    }
    return std::nullopt;
}

std::optional<LessonChecker::Fault> LessonChecker::checkShowing(const LessonStep& lessonStep) const
{
    const QString field = lessonStep.plan ? "plan" : "search";
    if (!lessonStep.plan && lessonStep.searches.empty()) {
        return std::nullopt;
    }
    if (!m_report.maze || !countStatesUpTo(Lesson::MaxStatesToShow, *m_report.maze)) {
        return Fault{field,
                     tr("It needs a valid map of at most %n state(s).", nullptr, Lesson::MaxStatesToShow)};
    }
    if (lessonStep.plan && !lessonStep.searches.empty()) {
        return Fault{field, tr("A step shows a plan or a search, not both.")};
    }
    const QString refusal = lessonStep.plan ? PlanText::whyNot(*m_report.maze, m_scene.rules) : QString();
    return refusal.isEmpty() ? std::nullopt : std::optional(Fault{field, Words::sentence(refusal)});
}

} // namespace mazewright

#include "core/lessons/lesson_checker.h"

#include "core/analysis/state_search.h"
#include "core/text/problem_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

std::optional<LessonChecker::Fault> LessonChecker::take(const LessonStep& lessonStep)
{
    using Task = LessonStep::Task;
    if (lessonStep.map) {
        m_report = validate(*lessonStep.map);
    }
    m_rules = lessonStep.rules.value_or(m_rules);
    const QString field =
        std::array{"from", "play", "move", "reach", "predict"}[static_cast<int>(lessonStep.task)];
    const bool isAboutMap =
        lessonStep.task == Task::None || (lessonStep.question == Question::Valid && lessonStep.moves.empty());
    if (!m_report.maze) {
        const Fault fault{
            lessonStep.from ? "from" : field,
            tr("needs a valid map, but %1").arg(ProblemText::describe(m_report.problems.front()))};
        return isAboutMap && !lessonStep.from ? std::nullopt : std::optional(fault);
    }
    const Maze& maze = *m_report.maze;
    if (lessonStep.from && !canStartFrom(maze, *lessonStep.from)) {
        return Fault{"from", TurnText::whyNotStartFrom(maze, *lessonStep.from)};
    }
    if (lessonStep.startsGame()) {
        m_state = newGame(maze, lessonStep.from.value_or(maze.start()));
    }
    Route moves = lessonStep.moves;
    if (lessonStep.task == Task::Reach) {
        StateSearch search(maze, m_state.here());
        const auto reached =
            search.find([&](const StateSearch::Entry& entry) { return entry.state.cell == lessonStep.cell; });
        moves = reached ? search.routeTo(*reached) : Route();
        if (moves.empty()) {
            return Fault{field, tr("no move leads from %1 to %2")
                                    .arg(Words::cell(m_state.position), Words::cell(lessonStep.cell))};
        }
    }
    for (const Action action : moves) {
        if (!step(maze, m_rules, m_state, action)) {
            return Fault{lessonStep.task == Task::Predict ? "after" : field,
                         tr("the game is over before the last move; add \"reset\": true")};
        }
    }
    return lessonStep.task == Task::Predict ? checkQuestion(lessonStep) : std::nullopt;
}

std::optional<LessonChecker::Fault> LessonChecker::checkQuestion(const LessonStep& lessonStep) const
{
    const Question question = lessonStep.question;
    if ((question == Question::Reward || question == Question::Total) && !m_rules.scoring) {
        return Fault{"predict", tr("the classic rules have no rewards; set \"rules\": \"treasure\"")};
    }
    if (question == Question::Reward && lessonStep.moves.empty()) {
        return Fault{"after", tr("must give the move that is rewarded")};
    }
    if (question == Question::Observation && !m_report.size.contains(lessonStep.cell)) {
        return Fault{"cell", tr("%1 is outside the map").arg(Words::cell(lessonStep.cell))};
    }
    return std::nullopt;
}

} // namespace mazewright

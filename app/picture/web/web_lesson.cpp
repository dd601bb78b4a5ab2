#include "app/picture/web/web_lesson.h"

#include "app/picture/policy_painter.h"
#include "app/picture/web/web_art.h"
#include "app/picture/web/web_level.h"
#include "app/picture/web/web_marks.h"
#include "core/analysis/routes/guide.h"
#include "core/analysis/routes/solution.h"
#include "core/base/cancellation.h"
#include "core/lessons/answer_text.h"
#include "core/lessons/lesson_text.h"
#include "core/lessons/possible_states.h"
#include "core/lessons/step_showing.h"
#include "core/models/report_marks.h"
#include "core/models/search_marks.h"
#include "core/text/plan_text.h"
#include "core/text/problem_text.h"
#include "core/text/rule_text.h"
#include "core/text/words.h"

#include <QJsonArray>

namespace mazewright {

namespace {

using Task = LessonStep::Task;

QJsonObject webFaultOf(const Report& report)
{
    QJsonArray verdicts;
    for (const Verdict verdict : report.verdicts) {
        verdicts << (verdict == Verdict::NotRun ? QJsonValue() : QJsonValue(verdict == Verdict::Passed));
    }
    return {{"problem", ProblemText::describe(report.problems.front())},
            {"verdicts", verdicts},
            {"marks", webMarksOf(marksFor(report))}};
}

QJsonArray webSearchesOf(const StepShowing& showing, const Maze& maze)
{
    QJsonArray searches;
    for (const SearchRecord& search : showing.searches) {
        searches << QJsonObject{
            {"heading", StepShowing::heading(search)},
            {"headingWithoutFigures", StepShowing::headingWithoutFigures(search.algorithm())},

            {"state", webStateOf(maze, search.takenAt(search.lastStep()).state)},
            {"marks", webMarksOf(marksFor(search, search.lastStep()))}};
    }
    return searches;
}

/// What the plan says of each state that it has values for.
QJsonArray webPlanOf(const StepShowing& showing, const Maze& maze, const Rulebook& rules, bool isAskedAbout)
{
    const Policy& plan = *showing.plan;
    const auto [least, greatest] = plan.range();
    QJsonArray rows;
    for (const State& state : statesInPlay(maze, rules)) {
        if (const std::optional<ActionValues> values = plan.valuesAt(state)) {
            const double value = std::ranges::max(*values);
            const double share = greatest > least ? (value - least) / (greatest - least) : 0;
            QJsonObject row{{"state", webStateOf(maze, state)},
                            {"value", PlanText::cellValue(value)},
                            {"tint", cssColourOf(heatOf(share, webTheme()))},
                            {"action", toQString(lettersOf(*plan.actionAt(state)))},
                            {"best", QJsonArray::fromStringList(showing.bestMovesAt(state))}};
            if (isAskedAbout) {
                row["why"] = AnswerText::ofBestMove(plan, state);
            }
            rows << row;
        }
    }
    return rows;
}

/// The best routes from each state. Where the question is only whether there is one, they count up to 1.
QJsonArray webRoutesOf(const std::vector<State>& states, const Maze& maze, Question question,
                       const std::stop_token& stop)
{
    const Guide guide(maze, stop, states);
    QJsonArray rows;
    for (const State& state : states) {
        qint64 count = guide.canWinFrom(state) ? 1 : 0;
        if (count > 0 && question == Question::Routes) {
            count = guide.countRoutes(state, MaxCountedRoutes, stop);
        }
        rows << QJsonObject{{"state", webStateOf(maze, state)},
                            {"count", count},
                            {"why", AnswerText::ofRoutes(question, maze, guide, state)}};
    }
    return rows;
}

/// Takes the steps of one lesson in their order.
class StepMaker {
public:
    explicit StepMaker(const std::stop_token& stop) : m_stop(stop) {}

    const QJsonArray& scenes() const { return m_scenes; }

    QJsonObject take(const LessonStep& step)
    {
        if (step.map || step.rules) {
            setScene(step);
        }
        if (step.startsGame()) {
            m_stepsOfGame.clear();
        }
        m_stepsOfGame.push_back(step);
        QJsonObject object{
            {"say", step.say},
            {"scene", m_scene},
            {"startsGame", step.startsGame()},
            {"view", lessonViewNames()[static_cast<int>(step.view)]},
            {"task", std::array{"none", "play", "move", "reach", "predict"}[static_cast<int>(step.task)]},
            {"moves", toQString(toLetters(step.moves))},
            {"cell", webCellOf(step.cell)}};
        if (step.from) {
            object["from"] = webCellOf(*step.from);
        }
        if (step.task == Task::Reach) {
            object["prompt"] = LessonText::cellToReach(step, m_draft.movement());
        } else if (step.task == Task::Predict) {
            object["prompt"] = LessonText::question(step);
            object["question"] = questionNames()[static_cast<int>(step.question)];
            object["choices"] = QJsonArray::fromStringList(
                LessonText::choices(step, m_report.maze ? m_report.maze->actions() : Walking));
        }
        if (!step.choices.empty()) {
            object["ownChoices"] = toJson(step.choices);
        }
        if (m_report.maze) {
            addWhatIsWorkedOut(object, step, *m_report.maze);
        }
        return object;
    }

private:
    void setScene(const LessonStep& step)
    {
        if (step.map) {
            m_draft = *step.map;
            m_report = validate(m_draft, m_stop);
        }
        m_rules = step.rules.value_or(m_rules);
        QJsonObject scene = webLevelOf(m_draft, m_report.maze, m_rules, m_stop);
        if (!m_report.maze) {
            scene["fault"] = webFaultOf(m_report);
        }
        if (const std::optional<Rulebook> other = RuleText::rulesToCompareWith(m_rules)) {
            scene["otherRules"] = webRulesOf(*other, m_draft.extent());
        }
        m_scene = std::find(m_scenes.cbegin(), m_scenes.cend(), QJsonValue(scene)) - m_scenes.cbegin();
        if (m_scene == m_scenes.size()) {
            m_scenes << scene;
        }
    }

    void addWhatIsWorkedOut(QJsonObject& object, const LessonStep& step, const Maze& maze)
    {

        const StepShowing showing = StepShowing::of(step, maze, m_rules);
        if (!showing.searches.empty()) {
            object["searches"] = webSearchesOf(showing, maze);
        }
        if (showing.plan) {
            object["plan"] = webPlanOf(showing, maze, m_rules, step.question == Question::Best);
            object["planWarning"] = showing.planWarning;
        }
        if (step.task != Task::Predict) {
            return;
        }
        if (step.question >= Question::Expanded) {
            object["figureOfSearch"] = showing.figureOfSearch(step.question);
            object["whyFigure"] = AnswerText::ofSearch(step.question, showing.searches.back(), maze);
        } else if (step.question == Question::Winnable || step.question == Question::Routes) {
            object["routes"] = webRoutesOf(possibleStatesAfter(m_stepsOfGame, maze, m_rules, m_stop), maze,
                                           step.question, m_stop);
        }
    }

    const std::stop_token& m_stop;
    Draft m_draft;
    Report m_report;
    Rulebook m_rules = classicRules();
    /// Since the last one that started a game.
    std::vector<LessonStep> m_stepsOfGame;
    QJsonArray m_scenes;
    qsizetype m_scene = 0;
};

} // namespace

QJsonObject webLessonOf(const Lesson& lesson, const std::stop_token& stop)
{
    StepMaker maker(stop);
    QJsonArray steps;
    for (const LessonStep& step : lesson.steps) {
        throwIfCancelled(stop);
        steps << maker.take(step);
    }
    return {{"title", lesson.title},
            {"text", QString::fromUtf8(toJson(lesson))},
            {"fingerprint", fingerprintOf(lesson)},
            {"seed", qint64{lesson.seed}},
            {"isAboutAgents", lesson.isAboutAgents()},
            {"scenes", maker.scenes()},
            {"steps", steps}};
}

} // namespace mazewright

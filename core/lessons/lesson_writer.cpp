#include "core/lessons/lesson.h"
#include "core/text/json.h"
#include "core/text/words.h"

#include <QByteArrayList>

namespace mazewright {

namespace {

QJsonArray linesOf(const Draft& draft)
{
    // A lesson is for pupils, who could read the solution in its file.
    return QJsonArray::fromStringList(
        toQString(draft.withField("solution", {}).toText()).chopped(1).split('\n'));
}

void addTask(QJsonObject& object, const LessonStep& step)
{
    using Task = LessonStep::Task;
    const QString moves = toQString(toLetters(step.moves));
    if (step.task == Task::Play || step.task == Task::Move) {
        object[step.task == Task::Play ? "play" : "move"] = moves;
    } else if (step.task == Task::Reach) {
        object["reach"] = toJson(step.cell);
    } else if (step.task == Task::Predict) {
        object["predict"] = questionNames()[static_cast<int>(step.question)];
        if (!moves.isEmpty()) {
            object["after"] = moves;
        }
        if (step.question == Question::Observation) {
            object["cell"] = toJson(step.cell);
        }
        if (step.question == Question::Choice) {
            object["choices"] = toJson(step.choices);
        }
    }
}

QJsonObject objectOf(const LessonStep& step, LessonView viewBefore)
{
    QJsonObject object{{"say", step.say}};
    addTask(object, step);
    if (step.rules) {
        object["rules"] = toQString(toText(*step.rules));
    }
    if (step.from) {
        object["from"] = toJson(*step.from);
    }
    if (step.resets) {
        object["reset"] = true;
    }
    if (step.view != viewBefore) {
        object["show"] = lessonViewNames()[static_cast<int>(step.view)];
    }
    if (step.plan) {
        object["plan"] = *step.plan;
    }
    QJsonArray searches;
    for (const Algorithm algorithm : step.searches) {
        searches.append(toQString(AlgorithmNames[static_cast<int>(algorithm)]));
        object["search"] = searches;
    }
    return object;
}

} // namespace

QJsonArray toJson(const std::vector<LessonChoice>& choices)
{
    QJsonArray list;
    for (const LessonChoice& choice : choices) {
        list << QJsonObject{{"text", choice.text}, {"right", choice.isRight}, {"feedback", choice.feedback}};
    }
    return list;
}

QByteArray toJson(const Lesson& lesson)
{
    // Only multiple choice needs version 3. Any other lesson keeps its fingerprint, and opens in earlier
    // releases.
    const bool hasChoices = std::ranges::count(lesson.steps, Question::Choice, &LessonStep::question) > 0;
    QJsonObject top{{"version", hasChoices ? 3 : 2},
                    {"title", lesson.title},
                    {"seed", qint64{lesson.seed}},
                    {"map", linesOf(*lesson.steps.front().map)}};
    QJsonObject maps;
    QByteArrayList steps;
    LessonView view = LessonView::History;
    for (const LessonStep& step : lesson.steps) {
        QJsonObject object = objectOf(step, view);
        view = step.view;
        if (step.map && !steps.isEmpty()) {
            const QString name = QStringLiteral("map-%1").arg(maps.size() + 2);
            maps[name] = linesOf(*step.map);
            top["maps"] = maps;
            object["map"] = name;
        }
        steps << "  " + toJsonLine(object);
    }
    return toJsonLine(top).chopped(1) + ",\n\"steps\":[\n" + steps.join(",\n") + "\n]}\n";
}

} // namespace mazewright

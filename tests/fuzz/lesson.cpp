#include "core/agents/planner.h"
#include "core/base/random.h"
#include "core/files/json_file.h"
#include "core/grading/answer_grader.h"
#include "core/lessons/lesson_checker.h"
#include "core/lessons/lesson_model.h"
#include "tests/fuzz/support.h"

using namespace mazewright;

namespace {

/// A plan that does not settle uses up its whole budget of sweeps each time that its step is entered. Under
/// the sanitizers that takes so long that it would pass for a hang.
bool hasSlowPlan(const Lesson& lesson)
{
    constexpr int MostUpdates = 200'000;
    LessonChecker checker(lesson.seed);
    for (const LessonStep& step : lesson.steps) {
        require(!checker.take(step), "every step of an accepted lesson can be done");
        if (step.plan) {
            Planner planner(*validate(checker.scene().draft).maze, checker.scene().rules, *step.plan);
            planner.sweepUpTo(MostUpdates / planner.states().size());
            if (!planner.isSettled()) {
                return true;
            }
        }
    }
    return false;
}

/// A lesson that was accepted has to stand up to any student.
Answers answersOfAStudent(const Lesson& lesson, Random random)
{
    const auto anyOf = [&](const auto& list) { return list[random.below(list.size())]; };
    LessonModel model;
    model.begin(lesson);
    for (int attempt = 0; attempt < 300 && !(model.isLast() && model.isStepDone()); ++attempt) {
        model.prompt();
        // Among a king's or a knight's actions, chance alone would seldom press the moves that a step wants.
        const Route& wanted = model.current().moves;
        model.move(wanted.empty() || random.chance(25) ? anyOf(model.map().draft().actions())
                                                       : anyOf(wanted));
        // "1,1" reads both as a cell and as a number.
        model.answer(model.choices().isEmpty() ? "1,1" : anyOf(model.choices()));
        if (random.chance(5)) {
            random.chance(50) ? model.back() : model.repeatStep();
        } else {
            model.next();
        }
    }
    return model.answers();
}

GradedAnswers markAndReview(const Lesson& lesson, Answers answers)
{
    require(*Answers::fromJson(answers.toJson()) == answers, "answers read back as they were saved");
    answers.lesson = lesson.title;
    if (!answers.byStep.empty()) {
        LessonModel().review(lesson, answers, answers.byStep.rbegin()->first);
    }
    return gradeAnswers({answers}, {.chosen = {lesson}}).front();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    // An answers file means nothing without its lesson, so one may follow the lesson after a form feed.
    const QByteArrayList files = QByteArray(data, static_cast<qsizetype>(size)).split('\f');
    const auto lesson = readLesson(files.first());
    if (!lesson || hasSlowPlan(*lesson)) {
        return 0;
    }
    if (files.size() > 1) {
        const auto file = parseJsonObject(files[1]);
        if (const auto answers = file ? Answers::fromJson(*file) : file.error()) {
            markAndReview(*lesson, *answers);
        }
        return 0;
    }
    const Answers answers = answersOfAStudent(*lesson, Random(size));
    for (const auto& [step, entry] : markAndReview(*lesson, answers).byStep) {
        require(entry.rightAnswers.contains(answers.byStep.at(step).wanted),
                "marking accepts the answer that the student was shown as right");
    }
    return 0;
}

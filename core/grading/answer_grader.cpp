#include "core/grading/answer_grader.h"

#include "core/base/cancellation.h"
#include "core/lessons/lesson_model.h"

namespace mazewright {

namespace {

/// Grades the answers to one lesson. Most students have the same right answers, so it remembers those.
class LessonGrader {
public:
    explicit LessonGrader(const Lesson& lesson) : m_lesson(std::make_shared<Lesson>(lesson))
    {
        m_model.begin(lesson);
    }

    const Lesson& lesson() const { return m_model.lesson(); }
    const QString& fingerprint() const { return m_model.answers().fingerprint; }
    const std::shared_ptr<const Lesson>& sharedLesson() const { return m_lesson; }

    GradedAnswers::Entry grade(int step, const Answers::Answer& answer)
    {
        if (step > std::ssize(lesson().steps) || lesson().steps[step - 1].task != LessonStep::Task::Predict) {
            return {};
        }
        const auto [known, isNew] = m_rightAnswers.try_emplace({step, answer.walks});
        if (isNew) {
            known->second = m_model.rightAnswersAt({step, answer.walks});
        }
        if (known->second.contains(answer.given)) {
            return {Grade::Right, known->second};
        }
        return {restsOnUnknownWalk(step, answer) ? Grade::Unknown : Grade::Wrong, known->second};
    }

private:
    /// A walk that the file does not hold is taken to be the shortest, but a detour would add to a count.
    bool restsOnUnknownWalk(int step, const Answers::Answer& answer) const
    {
        const Question question = lesson().steps[step - 1].question;
        const bool isCount =
            question == Question::Moves || question == Question::Total || question == Question::Cost;
        return isCount && std::ranges::any_of(walkingStepsBefore(lesson(), step),
                                              [&](int earlier) { return !answer.walks.contains(earlier); });
    }

    std::shared_ptr<const Lesson> m_lesson;
    LessonModel m_model;
    std::map<std::pair<int, Walks>, QStringList> m_rightAnswers;
};

class LessonGraders {
public:
    explicit LessonGraders(const TeachersLessons& lessons) : m_lessons(lessons) {}

    /// Null if the lesson is not there, or if it is not known which of several is meant.
    LessonGrader* graderFor(const Answers& answers)
    {
        if (const auto chosen = std::ranges::find(m_lessons.chosen, answers.lesson, &Lesson::title);
            chosen != m_lessons.chosen.end()) {
            return &graderOf(*chosen);
        }
        std::map<QString, LessonGrader*> byFingerprint;
        for (const Lesson& lesson : m_lessons.found) {
            if (lesson.title == answers.lesson) {
                byFingerprint[graderOf(lesson).fingerprint()] = &graderOf(lesson);
            }
        }
        if (byFingerprint.size() == 1) {
            return byFingerprint.begin()->second;
        }
        const auto taken = byFingerprint.find(answers.fingerprint);
        return taken == byFingerprint.end() ? nullptr : taken->second;
    }

private:
    LessonGrader& graderOf(const Lesson& lesson)
    {
        return m_graders.try_emplace(&lesson, lesson).first->second;
    }

    const TeachersLessons& m_lessons;
    std::map<const Lesson*, LessonGrader> m_graders;
};

} // namespace

std::vector<Lesson> lessonsFoundAmong(const std::vector<MapSource>& files)
{
    std::vector<MapSource> sources = lessonSet();
    std::ranges::copy_if(files, std::back_inserter(sources), isLesson);
    std::vector<Lesson> lessons;
    for (const MapSource& source : sources) {
        if (const auto lesson = loadLesson(source)) {
            lessons.push_back(*lesson);
        }
    }
    return lessons;
}

std::vector<GradedAnswers> gradeAnswers(const std::vector<Answers>& all, const TeachersLessons& lessons,
                                        const std::stop_token& stop)
{
    LessonGraders graders(lessons);
    std::vector<GradedAnswers> results;
    for (const Answers& answers : all) {
        throwIfCancelled(stop);
        LessonGrader* grader = graders.graderFor(answers);
        GradedAnswers& graded = results.emplace_back();
        graded.lesson = grader ? grader->sharedLesson() : nullptr;
        for (const auto& [step, answer] : answers.byStep) {
            graded.byStep[step] = grader ? grader->grade(step, answer) : GradedAnswers::Entry();
        }
    }
    return results;
}

} // namespace mazewright

#include "core/lessons/answer_grader.h"

#include "core/base/cancellation.h"
#include "core/lessons/answers.h"
#include "core/lessons/lesson_model.h"
#include "core/text/words.h"

#include <QCoreApplication>

#include <set>

namespace mazewright {

namespace {

struct AnswerGrading {
    Q_DECLARE_TR_FUNCTIONS(AnswerGrading)
};

enum class Grade { Right, Wrong, Unknown };

/// Grades the answers to one lesson. Most students have the same right answers, so it remembers those.
class LessonGrader {
public:
    explicit LessonGrader(const Lesson& lesson) { m_model.begin(lesson); }

    const Lesson& lesson() const { return m_model.lesson(); }
    const QString& fingerprint() const { return m_model.answers().fingerprint; }
    int questionCount() const { return m_model.answers().questions; }

    Grade grade(int step, const Answers::Answer& answer)
    {
        if (step > std::ssize(lesson().steps) || lesson().steps[step - 1].task != LessonStep::Task::Predict) {
            return Grade::Unknown;
        }
        const auto [known, isNew] = m_rightAnswers.try_emplace({step, answer.walks});
        if (isNew) {
            known->second = m_model.rightAnswersAt({step, answer.walks});
        }
        if (known->second.contains(answer.given)) {
            return Grade::Right;
        }
        return restsOnUnknownWalk(step, answer) ? Grade::Unknown : Grade::Wrong;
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

    LessonModel m_model;
    std::map<std::pair<int, Walks>, QStringList> m_rightAnswers;
};

class ClassGrader {
public:
    explicit ClassGrader(const TeachersLessons& lessons) : m_lessons(lessons) {}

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

/// All of a student's row but the name of the file. `grader` may be null.
QStringList gradedRow(const Answers& answers, LessonGrader* grader, const std::set<int>& steps)
{
    int right = 0;
    QStringList cells;
    for (const int step : steps) {
        const auto found = answers.byStep.find(step);
        if (found == answers.byStep.end()) {
            cells << QString();
            continue;
        }
        const Grade grade = grader ? grader->grade(step, found->second) : Grade::Unknown;
        if (grade == Grade::Right) {
            ++right;
            cells << "✓";
        } else {
            cells << (grade == Grade::Wrong ? "✗ " : "? ") + Words::excerpt(found->second.given);
        }
    }
    const QStringList first{Words::printable(answers.student), Words::printable(answers.lesson),
                            grader ? QString::number(right) : QString(),
                            grader ? QString::number(grader->questionCount()) : QString()};
    return first + cells + QStringList{QString::number(answers.attempts)};
}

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

GradedAnswers gradeAnswers(const std::vector<MapSource>& files, const TeachersLessons& lessons,
                           const std::stop_token& stop)
{
    std::vector<Result<Answers>> all;
    std::set<int> steps;
    for (const MapSource& file : files) {
        if (const auto& answers = all.emplace_back(Answers::load(file))) {
            for (const auto& entry : answers->byStep) {
                steps.insert(entry.first);
            }
        }
    }
    GradedAnswers graded;
    QStringList& headings = graded.table.headings;
    headings = {AnswerGrading::tr("student"), AnswerGrading::tr("lesson"), AnswerGrading::tr("right"),
                AnswerGrading::tr("questions")};
    for (const int step : steps) {
        headings << AnswerGrading::tr("step %1").arg(step);
    }
    headings << AnswerGrading::tr("attempts") << AnswerGrading::tr("file");

    ClassGrader classGrader(lessons);
    for (std::size_t index = 0; index < all.size(); ++index) {
        throwIfCancelled(stop);
        QStringList row;
        if (const auto& answers = all[index]) {
            LessonGrader* grader = classGrader.graderFor(*answers);
            graded.lessons << answers->lesson;
            if (!grader) {
                graded.missingLessons << answers->lesson;
            }
            row = gradedRow(*answers, grader, steps);
        } else {
            row.resize(headings.size() - 1);
            row[1] = Words::printable(AnswerGrading::tr("Cannot be read: %1").arg(answers.error().text()));
        }
        row << Words::printable(files[index].name());
        graded.table.rows.push_back(row);
    }
    graded.lessons.removeDuplicates();
    graded.missingLessons.removeDuplicates();
    return graded;
}

} // namespace mazewright

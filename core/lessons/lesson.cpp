#include "core/lessons/lesson.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

namespace mazewright {
namespace {

struct LessonWording {
    Q_DECLARE_TR_FUNCTIONS(Lessons)
};

} // namespace

QStringList questionNames()
{
    return {"position", "moves",    "reward", "total", "mode",   "status",   "observation", "valid",
            "cost",     "winnable", "routes", "best",  "choice", "expanded", "route-cost"};
}

QStringList lessonViewNames()
{
    return {"history", "rules", "agent", "checks"};
}

QString fingerprintOf(const Lesson& lesson)
{
    return QString::fromLatin1(QCryptographicHash::hash(toJson(lesson), QCryptographicHash::Sha256).toHex());
}

std::vector<int> walkingStepsBefore(const Lesson& lesson, int step)
{
    std::vector<int> found;
    for (int number = 1; number <= step; ++number) {
        const LessonStep& each = lesson.steps[number - 1];
        if (each.startsGame()) {
            found.clear();
        }
        if (each.task == LessonStep::Task::Reach && number < step) {
            found.push_back(number);
        }
    }
    return found;
}

std::vector<MapSource> lessonSet()
{
    std::vector<MapSource> lessons;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        lessons.emplace_back(file.filePath());
    }
    return lessons;
}

TitledSet allBuiltInLessons()
{
    return {LessonWording::tr("The Mazewright lessons"), lessonSet()};
}

bool Lesson::isAboutAgents() const
{
    return std::ranges::any_of(steps, [](const LessonStep& step) {
        return step.view == LessonView::Agent || step.question == Question::Mode ||
               step.question == Question::Observation;
    });
}

QString faultOf(const std::vector<LessonChoice>& choices)
{
    QStringList texts;
    std::ranges::transform(choices, std::back_inserter(texts), &LessonChoice::text);
    if (texts.size() < 2 || texts.size() > LessonChoice::MaxCount) {
        return LessonWording::tr("A question needs from 2 to %n answer(s).", nullptr, LessonChoice::MaxCount);
    }
    const auto fits = [](const QString& text) {
        return !text.isEmpty() && text.size() <= LessonChoice::MaxCharacters;
    };
    if (!std::ranges::all_of(texts, fits)) {
        return LessonWording::tr("Each answer needs from 1 to %n character(s).", nullptr,
                                 LessonChoice::MaxCharacters);
    }
    if (texts.removeDuplicates() > 0) {
        return LessonWording::tr("Two of the answers are the same.");
    }
    if (std::ranges::none_of(choices, &LessonChoice::isRight)) {
        return LessonWording::tr("At least one answer must be marked as right.");
    }
    return {};
}

} // namespace mazewright

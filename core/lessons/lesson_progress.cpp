#include "core/lessons/lesson_progress.h"

namespace mazewright {

namespace {

constexpr int LessonProgressVersion = 1;

} // namespace

LessonProgress::LessonProgress(const QString& dataFolder)
    : m_file(dataFolder + "/lessons.json", LessonProgressVersion,
             [](const QJsonObject& file) { return file["student"].isString(); })
{
}

QString LessonProgress::lastStudent() const
{
    return m_file.freshContent()["student"].toString();
}

QStringList LessonProgress::students() const
{
    return m_file.freshContent()["students"].toObject().keys();
}

std::optional<LessonRecord> LessonProgress::find(const QString& student,
                                                 const QString& lessonFingerprint) const
{
    const QJsonValue entry = m_file.freshContent()["students"][student][lessonFingerprint];
    const auto answers = Answers::fromJson(entry["answers"].toObject());
    if (!answers) {
        return std::nullopt;
    }
    return LessonRecord{{entry["step"].toInt(1), toWalks(entry["walks"])}, *answers};
}

QString LessonProgress::keep(const QString& student, const LessonRecord& record)
{
    return m_file.change([&](QJsonObject& file) {
        QJsonObject students = file["students"].toObject();
        QJsonObject lessons = students[student].toObject();
        lessons[record.answers.fingerprint] = QJsonObject{{"step", record.place.step},
                                                          {"walks", toJson(record.place.walks)},
                                                          {"answers", record.answers.toJson()}};
        students[student] = lessons;
        file["students"] = students;
        file["student"] = student;
    });
}

QString LessonProgress::setLastStudent(const QString& student)
{
    return m_file.change([&](QJsonObject& file) { file["student"] = student; });
}

QString LessonProgress::nameFirstStudent(const QString& name)
{
    return m_file.change([&](QJsonObject& file) {
        QJsonObject students = file["students"].toObject();
        if (!students.contains(name)) {
            students[name] = students.take(QString()).toObject();
        }
        file["students"] = students;
        file["student"] = name;
    });
}

} // namespace mazewright

#pragma once

#include "core/lessons/answers.h"
#include "core/store/shared_json_file.h"

#include <QStringList>

#include <optional>

namespace mazewright {

/// A step of a lesson, counted from one, and how the student came there.
struct LessonPlace {
    int step = 1;
    Walks walks;

    bool operator==(const LessonPlace&) const = default;
};

/// How far a student has come in one lesson.
struct LessonRecord {
    LessonPlace place;
    Answers answers;

    bool operator==(const LessonRecord&) const = default;
};

/// The file with the records of every student who has taken lessons at this machine.
class LessonProgress {
public:
    explicit LessonProgress(const QString& dataFolder);

    /// Whose turn it was last. The name is empty for the first student, until they give one.
    QString lastStudent() const;
    /// All who have a record, in the order of the alphabet.
    QStringList students() const;
    std::optional<LessonRecord> find(const QString& student, const QString& lessonFingerprint) const;

    // These return what `SharedJsonFile::change` does.
    [[nodiscard]] QString keep(const QString& student, const LessonRecord& record);
    [[nodiscard]] QString setLastStudent(const QString& student);
    /// Gives the records of the student without a name to a name that has none.
    [[nodiscard]] QString nameFirstStudent(const QString& name);

private:
    SharedJsonFile m_file;
};

} // namespace mazewright

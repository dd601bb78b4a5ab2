#pragma once

#include "core/files/map_file.h"
#include "core/rules/names.h"
#include "core/text/error.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <map>

namespace mazewright {

/// The moves with which a student did the steps that leave the way to them. Steps are counted from one.
using Walks = std::map<int, Route>;

QJsonObject toJson(const Walks& walks);
/// Whatever is not a step's number with a route is left out.
Walks toWalks(const QJsonValue& value);

/// A student's first answer to each question of a lesson.
struct Answers {
    Q_DECLARE_TR_FUNCTIONS(Answers)

public:
    static constexpr int Version = 1;

    struct Answer {
        QString given;
        /// What the student was shown as right. Marking never relies on it, as the file is theirs.
        QString wanted;
        /// Those of the game that the question is about. They decide a count of moves, for one.
        Walks walks;

        bool operator==(const Answer&) const = default;
    };

    QString student;
    QString lesson;
    /// Tells lessons with one title apart. It may be empty.
    QString fingerprint;
    /// How many the lesson has, answered or not.
    int questions = 0;
    /// One more for each time that the student gave up their answers and started over.
    int attempts = 1;
    /// By the step, counted from one.
    std::map<int, Answer> byStep;

    bool operator==(const Answers&) const = default;

    QJsonObject toJson() const;
    static Result<Answers> fromJson(const QJsonObject& file);

    /// By its extension.
    static bool isFile(const MapSource& source);
    static Result<Answers> load(const MapSource& source);
};

} // namespace mazewright

#pragma once

#include "core/formats/map_file.h"
#include "core/text/text_table.h"

#include <QCoreApplication>

namespace mazewright {

/// A student's first answer to each question of a lesson.
struct Answers {
    Q_DECLARE_TR_FUNCTIONS(Answers)

public:
    static constexpr int Version = 1;

    struct Answer {
        QString given;
        QString wanted;

        bool isRight() const { return given == wanted; }
    };

    QString student;
    QString lesson;
    /// How many the lesson has, answered or not.
    int questions = 0;
    /// By the step, counted from one.
    std::map<int, Answer> byStep;

    int rightCount() const;
    QByteArray toJson() const;

    /// By its extension.
    static bool isFile(const MapSource& source);
    /// The error is a clause.
    static Result<Answers, QString> load(const MapSource& source);
    /// A row for each file, with a column for each step that anyone answered. A wrong answer stands as it was
    /// given.
    static TextTable tableOf(const std::vector<MapSource>& files);
};

} // namespace mazewright

#pragma once

#include "core/lessons/lesson.h"
#include "core/text/text_table.h"

#include <QStringList>

#include <stop_token>

namespace mazewright {

/// The lessons against which a class's answers can be graded.
struct TeachersLessons {
    /// The first with the title that the answers bear grades them.
    std::vector<Lesson> chosen;
    /// Those that are built in or lie among the answers. Where several differ under one title, only the one
    /// that a student took grades their answers.
    std::vector<Lesson> found;
};

struct GradedAnswers {
    /// A row for each file, with a column for each step that anyone answered. A wrong answer stands as it was
    /// given, after "✗", and one that cannot be judged after "?".
    TextTable table;
    /// The titles that the answers bear.
    QStringList lessons;
    /// Those of them for which there was no lesson to grade with.
    QStringList missingLessons;
};

/// The built-in lessons, and those of the files that are lessons and can be read.
std::vector<Lesson> lessonsFoundAmong(const std::vector<MapSource>& files);

/// The right answers are worked out from the teacher's lessons, and never taken from a student's file.
GradedAnswers gradeAnswers(const std::vector<MapSource>& files, const TeachersLessons& lessons,
                           const std::stop_token& stop = {});

} // namespace mazewright

#pragma once

#include "core/grading/grade.h"
#include "core/lessons/answers.h"
#include "core/lessons/lesson.h"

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

/// One student's answers to one lesson.
struct GradedAnswers {
    struct Entry {
        Grade grade = Grade::Unknown;
        /// Empty if there is no lesson, or it has no question at that step.
        QStringList rightAnswers;
    };

    /// Null if there was none to grade with.
    std::shared_ptr<const Lesson> lesson;
    /// For each step that was answered.
    std::map<int, Entry> byStep;
};

/// The built-in lessons, and those of the files that are lessons and can be read.
std::vector<Lesson> lessonsFoundAmong(const std::vector<MapSource>& files);

/// The right answers are worked out from the teacher's lessons, and never taken from a student's file.
std::vector<GradedAnswers> gradeAnswers(const std::vector<Answers>& all, const TeachersLessons& lessons,
                                        const std::stop_token& stop = {});

} // namespace mazewright

#pragma once

#include "core/lessons/lesson.h"

#include <QCoreApplication>

namespace mazewright {

/// What a lesson's steps ask of a student.
class LessonText {
    Q_DECLARE_TR_FUNCTIONS(LessonText)

public:
    /// "After Right, Down: where will you be?"
    static QString question(const LessonStep& step);
    static QString cellToReach(const LessonStep& step, const Movement& movement);
    /// The answers to pick from, in the order of what they stand for. With none, the answer is typed.
    static QStringList choices(const LessonStep& step, const ActionList& actions);
    /// What a step does, for its author. Empty if it only says something.
    static QString task(const LessonStep& step);
    /// How it starts a new game, for its author. Empty if it goes on with the last.
    static QString scene(const LessonStep& step);
    /// "Right, Right, Down".
    static QString moves(const Route& route);
};

} // namespace mazewright

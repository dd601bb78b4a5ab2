#pragma once

#include "core/lessons/lesson.h"

#include <QCoreApplication>

namespace mazewright {

/// Finds the steps of a lesson that cannot be done, by playing them as a student who follows every
/// instruction.
class LessonChecker {
    Q_DECLARE_TR_FUNCTIONS(LessonChecker)

public:
    struct Fault {
        QString field;
        QString complaint;
    };

    /// The steps come in their order.
    std::optional<Fault> take(const LessonStep& lessonStep);

private:
    std::optional<Fault> checkQuestion(const LessonStep& lessonStep) const;

    Report m_report;
    Rulebook m_rules;
    GameState m_state;
};

} // namespace mazewright

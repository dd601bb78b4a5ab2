#pragma once

#include "core/lessons/lesson.h"

#include <QCoreApplication>

namespace mazewright {

/// Goes through a lesson as a student who does all that is asked, to find the steps that cannot be done.
class Rehearsal {
    Q_DECLARE_TR_FUNCTIONS(Rehearsal)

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

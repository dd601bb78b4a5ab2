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
        QString sentence;
    };

    /// The map and the game that the steps so far have led to.
    struct Scene {
        Draft draft;
        Rulebook rules = classicRules();
        Cell origin;
        Route played;
    };

    explicit LessonChecker(std::uint64_t seed) : m_seed(seed) {}

    /// The steps come in their order. A cell is reached by `walk` if that leads there, and else by a shortest
    /// way.
    std::optional<Fault> take(const LessonStep& lessonStep, const Route& walk = {});
    const Scene& scene() const { return m_scene; }

private:
    bool leadsTo(const Route& walk, Cell cell) const;
    std::optional<Fault> checkQuestion(const LessonStep& lessonStep) const;

    std::optional<Fault> checkShowing(const LessonStep& lessonStep) const;

    std::uint64_t m_seed;
    Scene m_scene;
    Report m_report;
    GameState m_state;
};

} // namespace mazewright

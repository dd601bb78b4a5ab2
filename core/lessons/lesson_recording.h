#pragma once

#include "core/lessons/lesson.h"
#include "core/lessons/lesson_checker.h"
#include "core/models/game_model.h"
#include "core/models/map_model.h"

namespace mazewright {

/// A lesson that is being made by playing it. The game stands where the current step leaves it, and then
/// takes the moves of the step that will be added after that one.
class LessonRecording : public QObject {
    Q_OBJECT

public:
    struct Fault {
        int step = 0;
        QString complaint;
    };

    void begin(Draft draft, const Rulebook& rules, std::uint32_t seed);
    void open(Lesson lesson);

    const MapModel& map() const { return m_map; }
    const GameModel& game() const { return m_game; }
    const QString& title() const { return m_lesson.title; }
    const std::vector<LessonStep>& steps() const { return m_lesson.steps; }
    /// From zero, or -1 while there is no step.
    int current() const { return m_current; }
    /// The first step that a student could not do.
    const std::optional<Fault>& fault() const { return m_fault; }
    bool isModified() const { return m_isModified; }
    /// As it would be read from its file. The error is a clause.
    Result<Lesson, QString> lesson() const;
    void noteSaved() { m_isModified = false; }

    /// The moves and the new start that the next step will have.
    const LessonStep& next() const { return m_next; }
    void move(Action action);
    void takeBack();
    void startAgain();

    /// `wanted` gives the sentence, the task, the question and the view. A step that only says something
    /// shows the moves that were made. The error is a sentence, and nothing changes then.
    [[nodiscard]] QString add(const LessonStep& wanted);
    void setTitle(const QString& title);
    void select(int step);
    // These act on the current step.
    void reword(const QString& say);
    void remove();
    void moveBy(int places);

signals:
    void changed();

private:
    /// With the map and the rules in its first step.
    Lesson whole() const;
    void replay();
    void edited();

    Lesson m_lesson;
    Draft m_draft;
    Rulebook m_rules = classicRules();
    int m_current = -1;
    LessonStep m_next;
    std::optional<Fault> m_fault;
    bool m_isModified = false;
    MapModel m_map;
    GameModel m_game;
};

} // namespace mazewright

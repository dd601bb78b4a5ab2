#pragma once

#include "core/lessons/lesson.h"
#include "core/lessons/lesson_checker.h"
#include "core/models/game_model.h"
#include "core/models/map_model.h"
#include "core/text/error.h"

#include <QUndoStack>

namespace mazewright {

/// A lesson that is being made by playing it. The game stands where the current step leaves it, and then
/// takes the moves of the step that will be added after that one.
class LessonRecording : public QObject {
    Q_OBJECT

public:
    struct Fault {
        int step = 0;
        QString sentence;
    };

    LessonRecording();
    ~LessonRecording() override;

    // These two start afresh, with no history.
    void begin(Draft draft, const Rulebook& rules, std::uint32_t seed);
    void open(const Lesson& lesson);
    /// Takes another version of the lesson, as a step that can be undone.
    void reload(const Lesson& lesson);

    const MapModel& map() const { return m_map; }
    const GameModel& game() const { return m_game; }
    const QString& title() const { return m_content.lesson.title; }
    const std::vector<LessonStep>& steps() const { return m_content.lesson.steps; }
    /// The map on which the lesson begins.
    const Draft& firstMap() const { return m_content.draft; }
    /// From zero, or -1 while there is no step.
    int current() const { return m_content.current; }
    /// The first step that a student could not do.
    const std::optional<Fault>& fault() const { return m_fault; }
    /// Without a step or the sentence of one, a recording holds nothing that could be saved.
    bool isEmpty() const { return steps().empty() && !hasTypedStep(); }
    bool isModified() const { return hasTypedStep() || (!m_history.isClean() && !isEmpty()); }
    void setModified(bool isModified);
    /// With a title, and with the map and the rules in its first step.
    Lesson whole() const { return lessonOf(m_content); }
    /// The same, with a plain step for the sentence that is being typed, so that a crash does not lose it.
    Lesson wholeWithTypedStep() const;
    /// As it would be read from its file.
    Result<Lesson> lesson() const;

    /// A sentence on why no lesson can have that map, or nothing.
    static QString whyNotOn(const Draft& draft);

    /// The moves, the new start, the map and the rules that the next step will have.
    const LessonStep& next() const { return m_next; }
    void move(Action action);
    void takeBack();
    void startAgain();
    // With these the next step starts a new game. Each gives a sentence if it is refused.
    [[nodiscard]] QString changeMap(const Draft& draft);
    [[nodiscard]] QString changeMovement(const Movement& movement);
    /// Makes a wall floor, and anything else but the start and the exit a wall.
    [[nodiscard]] QString switchWall(Cell cell);
    void changeRules(const Rulebook& rules);

    /// What the teacher has typed and chosen for the next step, and has not added yet.
    const LessonStep& typedStep() const { return m_typedStep; }
    bool hasTypedStep() const { return !m_typedStep.say.trimmed().isEmpty(); }
    void setTypedStep(const LessonStep& wanted);

    /// `wanted` gives the sentence, the task, the question, its choices and the view. A step that only says
    /// something shows the moves that were made. It takes the place of the typed step.
    [[nodiscard]] QString add(const LessonStep& wanted);
    void setTitle(const QString& title);
    void select(int step);
    // These act on the current step.
    /// `choices` are empty unless it is a multiple-choice question.
    void reword(const QString& say, const std::vector<LessonChoice>& choices = {});
    void remove();
    void moveBy(int places);
    QUndoStack& history() { return m_history; }

signals:
    void changed();
    /// The lesson or its modified mark has changed.
    void historyChanged();

private:
    /// All that Undo brings back.
    struct Content {
        /// The first step's map and rules are kept apart, so that they stay first when the steps are moved.
        Lesson lesson;
        Draft draft;
        Rulebook rules = classicRules();
        int current = -1;
    };
    class Change;

    static Content contentOf(Lesson lesson);
    static Lesson lessonOf(const Content& content);
    /// Gives `wanted` the moves, the map and the rules of the next step.
    LessonStep completed(const LessonStep& wanted) const;
    Content withStep(LessonStep step) const;
    void restart(Content content);
    void change(const QString& name, Content content);
    void replay();
    QString setNextMap(const Draft& draft);

    Content m_content;
    QUndoStack m_history;
    LessonStep m_next;
    LessonStep m_typedStep;
    std::optional<Fault> m_fault;
    MapModel m_map;
    GameModel m_game;
};

} // namespace mazewright

#pragma once

#include "core/lessons/answers.h"
#include "core/lessons/lesson.h"
#include "core/lessons/lesson_checker.h"
#include "core/lessons/lesson_progress.h"
#include "core/lessons/lesson_text.h"
#include "core/lessons/step_showing.h"
#include "core/models/game_model.h"
#include "core/models/map_model.h"
#include "core/text/tone.h"

#include <map>

namespace mazewright {

/// A student's way through a lesson, with a map and a game of its own.
class LessonModel : public QObject {
    Q_OBJECT

public:
    /// What there is to say about the last thing that the student did.
    struct Feedback {
        QString text;
        Tone tone = Tone::Plain;
    };

    /// Goes on from the record, if there is one. It must belong to this lesson.
    void begin(Lesson lesson, const std::optional<LessonRecord>& record = {});
    /// For a teacher: goes to the step, counted from one, and shows each question as the student answered it.
    void review(Lesson lesson, const Answers& answers, int step);
    bool isReview() const { return m_isReview; }
    /// Gives up the answers, which counts as another attempt, and goes to the first step.
    void startOver();
    /// Goes to a step that asks a question, and works out the answers that are right.
    QStringList rightAnswersAt(const LessonPlace& place);

    const Lesson& lesson() const { return m_lesson; }
    const MapModel& map() const { return m_map; }
    const GameModel& game() const { return m_game; }
    /// From zero.
    std::size_t index() const { return m_scenes.size() - 1; }
    const LessonStep& current() const { return m_lesson.steps[index()]; }
    bool isLast() const { return index() + 1 == m_lesson.steps.size(); }
    bool isStepDone() const { return m_isDone; }
    bool awaitsAnswer() const { return current().task == LessonStep::Task::Predict && !m_isDone; }
    /// While the verdict on a map is asked for, nothing may give it away.
    bool hidesVerdict() const { return awaitsAnswer() && current().question == Question::Valid; }
    /// What the student is to do now.
    QString prompt() const;
    QStringList choices() const
    {
        return LessonText::choices(current(), m_game.maze() ? m_game.maze()->actions() : Walking);
    }
    /// What the step shows on the board. Neither is there while it would give an answer away.
    std::span<const SearchRecord> searches() const;
    const Policy* plan() const;
    const Feedback& feedback() const { return m_feedback; }
    /// "3 of 4 right". Only the first answer to each counts.
    QString score() const;
    const Answers& answers() const { return m_answers; }
    LessonRecord record() const { return {{stepNumber(), m_walks}, m_answers}; }

    void move(Action action);
    void answer(const QString& text);
    void next();
    /// Shows the step before afresh.
    void back();
    void repeatStep();

signals:
    void changed();

private:
    /// The map and the game as a step found them.
    using Scene = LessonChecker::Scene;

    int stepNumber() const { return static_cast<int>(m_scenes.size()); }
    void goTo(const LessonPlace& place);
    void enterStep();
    void playPredictedMoves();
    /// Zero if the game can no longer be won.
    std::uint32_t bestRoutesFromHere() const;
    /// The engine's answer, spelled as `normalised` spells a student's.
    QString truth() const;
    /// The engine's answer, and after it any other that is as good.
    QStringList rightAnswers() const;
    std::optional<QString> normalised(const QString& text) const;
    /// Of the last turn, or of why there is no game.
    QString explanation() const;
    QString whyAnswer(const QString& given) const;
    void showFirstAnswer();

    Lesson m_lesson;
    MapModel m_map;
    GameModel m_game;
    std::vector<Scene> m_scenes;
    /// Of the steps before the current one.
    Walks m_walks;
    std::size_t m_movesMade = 0;
    bool m_isDone = false;
    bool m_isReview = false;
    Feedback m_feedback;
    Answers m_answers;
    StepShowing m_showing;
};

} // namespace mazewright

#pragma once

#include "app/session/activity.h"
#include "core/lessons/lesson_model.h"

#include <QJsonObject>
#include <Qt>

class QAction;
class QWidget;

namespace mazewright {

class LessonPanel;

/// Takes a student through a lesson, and stores their place and their answers as they go.
class LessonActivity : public Activity {
    Q_OBJECT

public:
    explicit LessonActivity(const QString& dataFolder);

    /// Goes on where the student left this lesson.
    void open(Lesson lesson);
    /// For its author. It starts at the first step, and nothing is stored.
    void openTrial(Lesson lesson);
    /// For a teacher, at a step that is counted from one. Nothing is stored.
    void openReview(Lesson lesson, const Answers& answers, int step);
    bool isTrial() const { return !m_stored && !m_lesson.isReview(); }
    const LessonModel& lesson() const { return m_lesson; }
    /// Whether the student has answers that no file has yet.
    bool hasAnswersToHandIn() const;
    /// These two work after the lesson has been closed too.
    QAction* saveAnswersAction() const { return m_saveAnswers; }
    QAction* changeStudentAction() const { return m_changeStudent; }

    std::vector<ActivityMenu> menus() const override
    {
        return {{tr("&Lesson"),
                 {m_next, m_back, m_repeat, m_startOver, nullptr, m_saveAnswers, m_changeStudent, nullptr,
                  m_close}}};
    }
    QList<QAction*> toolBarActions() const override { return {m_startOver, m_changeStudent, m_close}; }
    std::vector<KeyGroup> boardKeys() override;
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    QString state() const override;
    void press(Cell cell, Qt::MouseButton button) override;
    void enter() override;

signals:
    void handedIn();

private:
    Marks marks() const;
    std::optional<Comparison> comparison() const;
    QString announcement() const;
    bool hidesVerdict() const { return m_lesson.hidesVerdict(); }
    void advance();
    void startOver();
    void changeStudent();
    void handIn();
    void store(const LessonRecord& record);
    void tellOf(const QString& storageProblem);
    void greet();
    void refresh();
    void focus();

    LessonModel m_lesson;
    LessonProgress m_progress;
    /// Empty for the first student at this machine, until they give a name.
    QString m_student;
    /// As the file has it. Nothing while the lesson is not one that is stored.
    std::optional<LessonRecord> m_stored;
    /// Whose answers a teacher is looking at.
    QString m_reviewed;
    /// Where answers were last saved, as the next student at this machine hands in to the same place.
    QString m_handInFolder;
    /// The answers as they were when they were last saved.
    QJsonObject m_handedIn;
    QAction* m_back;
    QAction* m_repeat;
    QAction* m_next;
    QAction* m_startOver;
    QAction* m_changeStudent;
    QAction* m_saveAnswers;
    QAction* m_close;
    LessonPanel* m_panel = nullptr;
};

} // namespace mazewright

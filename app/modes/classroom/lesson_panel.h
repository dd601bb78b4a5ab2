#pragma once

#include <QWidget>

class QLabel;
class QAction;
class QLineEdit;
class QToolButton;

namespace mazewright {

class Banner;
class LessonModel;
class RuleInspector;

/// A lesson's step: what it says, what it asks, and the explanation under it.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    /// `buttons` go back and on, and `moves` stand in for the arrow keys.
    LessonPanel(LessonModel& lesson, const QList<QAction*>& buttons, const QList<QAction*>& moves,
                QAction* saveAnswers);

    /// `student` is empty for one who has given no name.
    void refresh(const QString& student);
    /// False if no answer is wanted.
    bool focusAnswer();

private:
    void offerAnswers();

    LessonModel& m_lesson;
    QLabel* m_place;
    QLabel* m_title;
    QLabel* m_student;
    QLabel* m_say;
    QLabel* m_prompt;
    QWidget* m_typed;
    QLineEdit* m_answer;
    QWidget* m_picked;
    QList<QToolButton*> m_choices;
    QWidget* m_moves;
    Banner* m_feedback;
    QWidget* m_saveAnswers;
    RuleInspector* m_rules;
    QList<QWidget*> m_views;
};

} // namespace mazewright

#pragma once

#include "app/session/activity.h"
#include "core/lessons/lesson_model.h"

#include <Qt>

class QAction;
class QWidget;

namespace mazewright {

class LessonPanel;

class LessonActivity : public Activity {
    Q_OBJECT

public:
    LessonActivity();

    void begin(Lesson lesson) { m_lesson.begin(std::move(lesson)); }
    const LessonModel& lesson() const { return m_lesson; }
    /// It works until the next lesson begins.
    QAction* saveAnswersAction() const { return m_saveAnswers; }

    std::vector<ActivityMenu> menus() const override
    {
        return {{tr("&Step"), {m_next, m_back, m_repeat, nullptr, m_close}}};
    }
    QList<QAction*> toolBarActions() const override { return {m_close}; }
    std::vector<KeyGroup> boardKeys() override;
    QWidget* panel() const override;
    QString state() const override;
    const MapModel* map() const override { return &m_lesson.map(); }
    const GameModel* game() const override
    {
        return hidesVerdict() || !m_lesson.current().searches.empty() ? nullptr : &m_lesson.game();
    }
    Marks marks() const override;
    std::optional<Comparison> comparison() const override;
    QString announcement() const override;
    void press(Cell cell, Qt::MouseButton button) override;
    void enter() override { focus(); }

private:
    bool hidesVerdict() const { return m_lesson.hidesVerdict(); }
    void refresh();
    void focus();

    LessonModel m_lesson;
    QAction* m_back;
    QAction* m_repeat;
    QAction* m_next;
    QAction* m_saveAnswers;
    QAction* m_close;
    LessonPanel* m_panel = nullptr;
};

} // namespace mazewright

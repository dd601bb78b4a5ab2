#pragma once

#include "core/lessons/lesson_recording.h"
#include "core/text/status_text.h"

#include <QAction>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace mazewright {

class Banner;
class SceneActions;

/// The steps of a lesson that is being recorded, and the fields of the next one.
class RecorderPanel : public QWidget {
    Q_OBJECT

public:
    /// `moving` act on the moves that are being made, and `arranging` on the current step.
    RecorderPanel(LessonRecording& recording, const SceneActions& scene, const QList<QAction*>& moving,
                  const QList<QAction*>& arranging);

    void focusSentence();
    /// What the next step has so far, or what is wrong.
    QString message() const;

signals:
    void stepAdded();

private:
    void listKindsOfStep();
    LessonStep typedStep() const;
    void passOnTypedStep();
    void addStep();
    void addChoiceQuestion();
    void add(const LessonStep& wanted);
    StatusText status() const;
    void refresh();

    LessonRecording& m_recording;
    QAction* m_paint;
    QLineEdit* m_title;
    Banner* m_banner;
    QLineEdit* m_say;
    QComboBox* m_task;
    QComboBox* m_view;
    QListWidget* m_steps;
    /// For each item of `m_task`.
    std::vector<LessonStep> m_kinds;
};

} // namespace mazewright

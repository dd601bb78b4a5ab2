#pragma once

#include "app/modes/classroom/lesson_document.h"
#include "app/modes/classroom/recorder_panel.h"
#include "app/modes/classroom/scene_actions.h"
#include "app/session/activity.h"

#include <QAction>

namespace mazewright {

class DocumentManager;
class Workspace;

/// Makes a lesson of what a teacher plays and types. The recording stays while other things are shown.
class RecorderActivity : public Activity {
    Q_OBJECT

public:
    RecorderActivity(const Workspace& workspace, DocumentManager& documents, QWidget& window);

    /// Goes on with an unsaved recording on the workspace's map, or else begins one there. False if the user
    /// keeps a recording on another map, or after a message if a lesson cannot have this one.
    bool begin() override;
    SceneActions& scene() { return m_scene; }
    bool hasWork() const { return !m_recording.isEmpty(); }

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override { return {m_undo, m_redo, m_try, m_save, m_close}; }
    std::vector<KeyGroup> boardKeys() override;
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    void press(Cell cell, Qt::MouseButton button) override;
    Document* document() override { return &m_document; }
    bool createDocument() override;
    QString state() const override { return tr("Recording a lesson"); }

signals:
    void trialRequested(const mazewright::Lesson& lesson);

private:
    Marks marks() const;
    bool beginAfresh();
    void open();
    void reword();
    void tryLesson();
    void refresh();

    const Workspace& m_workspace;
    DocumentManager& m_documents;
    LessonDocument m_document;
    LessonRecording& m_recording;
    SceneActions m_scene;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_takeBack;
    QAction* m_startAgain;
    QAction* m_earlier;
    QAction* m_later;
    QAction* m_reword;
    QAction* m_remove;
    QAction* m_new;
    QAction* m_open;
    QAction* m_try;
    QAction* m_save;
    QAction* m_close;
    RecorderPanel* m_panel;
};

} // namespace mazewright

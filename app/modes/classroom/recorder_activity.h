#pragma once

#include "app/modes/classroom/recorder_panel.h"
#include "app/session/activity.h"

#include <QAction>

namespace mazewright {

class Workspace;

/// Makes a lesson of what a teacher plays and types. The recording stays while other things are shown.
class RecorderActivity : public Activity {
    Q_OBJECT

public:
    explicit RecorderActivity(const Workspace& workspace);

    /// Goes on with an unsaved recording, or else begins one on the workspace's map. False, after a message,
    /// if a lesson cannot have that map.
    bool begin();
    /// Offers to save. False if the user wants to keep the recording, or saving it failed.
    bool mayDrop();

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override { return {m_try, m_save, m_close}; }
    std::vector<KeyGroup> boardKeys() override;
    QWidget* panel() const override { return m_panel; }
    QString state() const override { return tr("Recording a lesson"); }
    const MapModel* map() const override { return &m_recording.map(); }
    const GameModel* game() const override { return &m_recording.game(); }
    Marks marks() const override;
    QString announcement() const override { return m_panel->message(); }

signals:
    void trialRequested(const mazewright::Lesson& lesson);

private:
    bool beginAfresh();
    void open();
    void reword();
    /// Nothing, after a message, if it is not ready.
    std::optional<Lesson> finishedLesson();
    bool save();
    void refresh();

    const Workspace& m_workspace;
    LessonRecording m_recording;
    QString m_path;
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

#pragma once

#include "core/files/map_file.h"
#include "core/lessons/lesson_recording.h"

#include <QMenu>
#include <QObject>

namespace mazewright {

class Workspace;

/// The recorder's ways to let the next step begin on another map, with another movement or under other rules.
class SceneActions : public QObject {
    Q_OBJECT

public:
    /// Dialogs are shown over `window`.
    SceneActions(LessonRecording& recording, const Workspace& workspace, QWidget& window, QObject* parent);

    /// Those for buttons. The first and the last have menus.
    QList<QAction*> actions() const { return {m_maps.menuAction(), m_movement, m_rules.menuAction()}; }
    /// While it is checked, a click on the board switches a wall.
    QAction* paintAction() const { return m_paint; }
    void takeMapOf(const MapSource& source);

signals:
    /// The window is to let the user choose one in the gallery, for `takeMapOf`.
    void levelWanted();

private:
    void chooseFile();
    void chooseMovement();
    void tellOf(const QString& refusal);

    LessonRecording& m_recording;
    const Workspace& m_workspace;
    QWidget& m_window;
    QMenu m_maps;
    QMenu m_rules;
    QAction* m_movement;
    QAction* m_paint;
};

} // namespace mazewright

#pragma once

#include "app/session/activity.h"
#include "core/files/map_file.h"

#include <QList>

#include <vector>

class QAction;
class QLabel;
class QListWidget;
class QToolButton;

namespace mazewright {

class FileActions;
class LessonActivity;
class RecorderActivity;
class Workspace;

/// Learn's first topic: the list of lessons, and the ways into a lesson and into the recorder.
class LessonsActivity : public Activity {
    Q_OBJECT

public:
    /// `newTask` and `mark` are offered among the teachers' commands.
    LessonsActivity(Workspace& workspace, FileActions& files, LessonActivity& lesson,
                    RecorderActivity& recorder, QAction* newTask, QAction* mark);

    /// Asks first over unsaved work.
    void openLesson(const MapSource& source);

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override { return {}; }
    std::vector<KeyGroup> boardKeys() override { return {}; }
    BoardContent boardContent() const override;
    PanelHints panelHints() const override { return {.panel = m_panel}; }
    QString state() const override { return tr("Lessons"); }
    void enter() override;

private:
    void connectActions();
    void listLessons();
    void fillPanel();
    void closeLesson();
    void remindOfAnswers();
    void offerLastLesson();

    Workspace& m_workspace;
    FileActions& m_files;
    LessonActivity& m_lesson;
    RecorderActivity& m_recorder;
    std::vector<MapSource> m_builtIn;
    QAction* m_goOn;
    QAction* m_open;
    QAction* m_record;
    QAction* m_backToRecorder;
    QAction* m_webPage;
    QAction* m_newTask;
    QAction* m_mark;
    QAction* m_classSet;
    QWidget* m_panel;
    QListWidget* m_list;
    QLabel* m_invitation = nullptr;
    QToolButton* m_saveAnswers = nullptr;
    /// Those that are shown only while their action is.
    QList<QToolButton*> m_buttons;
};

} // namespace mazewright

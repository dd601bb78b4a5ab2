#pragma once

#include <QList>
#include <QObject>

class QMenu;
class QAction;
class QWidget;

namespace mazewright {

class Activity;
class FileActions;
class LessonActivity;
class MapSource;
class ValidatorActivity;
class Workspace;

/// The ways into the classroom's asides: the lessons, and the validator.
class ClassroomActions : public QObject {
    Q_OBJECT

public:
    ClassroomActions(Workspace& workspace, FileActions& files, QWidget& window);

    QList<Activity*> asides() const;
    QAction* watchAction() const { return m_watch; }
    void addLessonsTo(QMenu& menu);
    /// Asks first over unsaved work.
    void openLesson(const MapSource& source);

    /// Null for none.
    void followAside(const Activity* aside);

signals:
    void asideRequested(mazewright::Activity* aside);

private:
    void refresh();

    Workspace& m_workspace;
    FileActions& m_files;
    QWidget& m_window;
    LessonActivity* m_lesson;
    ValidatorActivity* m_validator;
    QAction* m_watch;
    bool m_isInLesson = false;
};

} // namespace mazewright

#pragma once

#include <QList>
#include <QObject>

#include <utility>
#include <vector>

class QMenu;
class QAction;
class QWidget;

namespace mazewright {

class Activity;
class Document;
class DocumentManager;
class FileActions;
class LessonActivity;
class MapSource;
class MovementActivity;
class RecorderActivity;
class RuleLabActivity;
class SearchActivity;
class Workspace;

/// The ways into the classroom's asides: the lessons, their recorder and the three labs.
class ClassroomActions : public QObject {
    Q_OBJECT

public:
    ClassroomActions(Workspace& workspace, DocumentManager& documents, FileActions& files, QWidget& window);

    /// Each with its heading in the list of keys.
    std::vector<std::pair<QString, Activity*>> asides() const;
    /// The recorded lesson and the labs' paintings.
    std::vector<Document*> documents() const;
    QAction* movementLabAction() const { return m_openMovementLab; }
    QAction* searchLabAction() const { return m_openSearchLab; }
    QAction* ruleLabAction() const { return m_openRuleLab; }
    void addLessonsTo(QMenu& menu);
    /// Asks first over unsaved work.
    void openLesson(const MapSource& source);

    /// Null for none.
    void followAside(const Activity* aside);

signals:
    void asideRequested(mazewright::Activity* aside);
    /// For the status bar.
    void noted(const QString& message);

private:
    void addLastLessonTo(QMenu& menu);
    void enterMovementLab();
    void enterSearchLab();
    void enterRuleLab();
    void refresh();

    Workspace& m_workspace;
    FileActions& m_files;
    QWidget& m_window;
    LessonActivity* m_lesson;
    RecorderActivity* m_recorder;
    MovementActivity* m_movementLab;
    SearchActivity* m_searchLab;
    RuleLabActivity* m_ruleLab;
    QAction* m_openMovementLab;
    QAction* m_openSearchLab;
    QAction* m_openRuleLab;
    bool m_isInLesson = false;
};

} // namespace mazewright

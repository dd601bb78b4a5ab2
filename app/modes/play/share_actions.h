#pragma once

#include <QList>
#include <QObject>
#include <QString>

class QAction;

namespace mazewright {

class ReplayModel;
class Workspace;

/// What a player passes on as text: a route, the result of the daily puzzle, and the recipe of a maze.
class ShareActions : public QObject {
    Q_OBJECT

public:
    ShareActions(Workspace& workspace, ReplayModel& replay, QObject* parent);

    QList<QAction*> actions() const { return {m_copyRoute, m_pasteRoute, m_copyResult, m_copyRecipe}; }
    /// It is visible while the daily puzzle stands won.
    QAction* copyResult() const { return m_copyResult; }
    /// The line that it copies. Empty while there is none.
    QString result() const;
    void refresh();

signals:
    /// For the status bar.
    void noted(const QString& message);

private:
    void copyRoute();
    void pasteRoute();
    void copy(const QString& text, const QString& note);

    Workspace& m_workspace;
    ReplayModel& m_replay;
    QAction* m_copyRoute;
    QAction* m_pasteRoute;
    QAction* m_copyResult;
    QAction* m_copyRecipe;
};

} // namespace mazewright

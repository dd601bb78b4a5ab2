#pragma once

#include "app/session/mode.h"

#include <QList>
#include <QObject>

#include <map>

class QAction;
class QShortcut;
class QWidget;

namespace mazewright {

class Activity;
class Workspace;

/// The ways to Play, Edit and Learn, and to the topics of Learn. They show what the open map allows, and why
/// not.
class PlaceActions : public QObject {
    Q_OBJECT

public:
    /// `activities` has one for each mode.
    PlaceActions(Workspace& workspace, const std::map<Mode, Activity*>& activities, QWidget& window);

    QList<QAction*> places() const;
    QList<QAction*> topics() const;

signals:
    /// For the status bar.
    void noted(const QString& message);

private:
    struct Way {
        QAction* action = nullptr;
        /// It takes the action's key while that is disabled, and says why.
        QShortcut* refusal = nullptr;
    };

    void addWay(Mode mode, const QString& name, const QString& text, QKeyCombination key, QWidget& window);
    QString whyNot(Mode mode) const;
    void go(Mode mode);
    void goToLearn();
    void followMap();
    void refresh();

    Workspace& m_workspace;
    const std::map<Mode, Activity*>& m_activities;
    std::map<Mode, Way> m_ways;
    QAction* m_learn;
    /// Where the user last was in Learn.
    Mode m_lastInLearn = Mode::Lessons;
};

} // namespace mazewright

#pragma once

#include "app/session/mode.h"

#include <QList>
#include <QObject>
#include <QString>

#include <map>

class QAction;
class QWidget;

namespace mazewright {

class Activity;
class Workspace;

/// The Help menu: the list of keys, and About.
class HelpActions : public QObject {
    Q_OBJECT

public:
    /// `activities` will have one for each mode.
    HelpActions(QWidget& window, const Workspace& workspace, const std::map<Mode, Activity*>& activities);

    QList<QAction*> actions() const { return {m_keys, m_about}; }
    /// The menus that every activity has.
    void setCommonMenus(const QList<QAction*>& menus) { m_commonMenus = menus; }

private:
    void showKeys();
    void showAbout();

    QWidget& m_window;
    const Workspace& m_workspace;
    const std::map<Mode, Activity*>& m_activities;
    QList<QAction*> m_commonMenus;
    QAction* m_keys;
    QAction* m_about;
};

} // namespace mazewright

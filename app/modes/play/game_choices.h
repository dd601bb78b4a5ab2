#pragma once

#include "core/rules/rulebook.h"

#include <QObject>

#include <memory>

class QAction;
class QMenu;

namespace mazewright {

class Workspace;

/// The actions that choose the rules and the fog, and run a race.
class GameChoices : public QObject {
    Q_OBJECT

public:
    GameChoices(Workspace& workspace, QObject* parent);
    ~GameChoices() override;

    /// The two menus, and Pause.
    QList<QAction*> actions() const;

private:
    void addRules();
    void addLevels();
    std::optional<Rulebook> otherRules() const;
    void refresh();

    Workspace& m_workspace;
    std::unique_ptr<QMenu> m_rules;
    std::unique_ptr<QMenu> m_race;
    /// Any other rules than the game's three: those in force, or else the level's own.
    QAction* m_otherRules = nullptr;
    QAction* m_fog;
    QAction* m_pause;
};

} // namespace mazewright

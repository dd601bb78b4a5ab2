#pragma once

#include "core/rules/rulebook.h"

#include <QAction>
#include <QActionGroup>
#include <QMenu>

namespace mazewright {

/// Code's own choice of rules: any rulebook by name, or whatever the map asks for.
class CodeRules : public QObject {
    Q_OBJECT

public:
    explicit CodeRules(QObject* parent);

    QAction* menuAction() const { return m_menu.menuAction(); }
    /// Null for a plain map.
    void setLevel(const LevelHeader* header);
    Rulebook current() const { return m_chosen.value_or(m_own); }
    /// For a maze that has no rules of its own.
    Rulebook forPlainMaps() const { return m_chosen.value_or(classicRules()); }

signals:
    void chosen();

private:
    QAction* add(const QString& name, const QString& text, const std::optional<Rulebook>& rules);
    void refresh();

    QMenu m_menu;
    QActionGroup* m_group;
    QAction* m_ownAction;
    Rulebook m_own = classicRules();
    std::optional<Rulebook> m_chosen;
};

} // namespace mazewright

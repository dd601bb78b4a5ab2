#pragma once

#include "core/models/rules_model.h"

#include <QMenu>
#include <QObject>

#include <optional>

class QActionGroup;

namespace mazewright {

/// The menu of Code's rules: any rulebook by name, or whatever holds on the map.
class CodeRules : public QObject {
    Q_OBJECT

public:
    CodeRules(RulesModel& rules, QObject* parent);

    QAction* menuAction() const { return m_menu.menuAction(); }

private:
    QAction* addChoice(const QString& name, const QString& text, const std::optional<Rulebook>& choice);
    void refresh();

    RulesModel& m_rules;
    QMenu m_menu;
    QActionGroup* m_group;
    QAction* m_mapsRules;
};

} // namespace mazewright

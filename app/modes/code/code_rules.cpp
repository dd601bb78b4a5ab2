#include "app/modes/code/code_rules.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/text/score_text.h"
#include "core/text/words.h"

namespace mazewright {

CodeRules::CodeRules(QObject* parent)
    : QObject(parent),
      m_menu(tr("R&ules")),
      m_group(new QActionGroup(this)),
      m_ownAction(add("own", {}, std::nullopt))
{
    m_ownAction->setChecked(true);
    m_menu.addSeparator();
    for (const Rulebook& rules : rulebooks()) {
        add(toQString(rules.name), tr("%1: %2").arg(ScoreText::title(rules), ScoreText::summary(rules)),
            rules);
    }
    m_menu.setIcon(icon("rules"));
    m_menu.menuAction()->setPriority(QAction::HighPriority);
    refresh();
}

QAction* CodeRules::add(const QString& name, const QString& text, const std::optional<Rulebook>& rules)
{
    QAction* action = m_group->addAction(newAction(this, "code-rules-" + name, text));
    action->setCheckable(true);
    m_menu.addAction(action);
    connect(action, &QAction::triggered, this, [this, rules] {
        m_chosen = rules;
        refresh();
        emit chosen();
    });
    return action;
}

void CodeRules::setLevel(const LevelHeader* header)
{
    m_own = rulebookOf(header).value_or(classicRules());
    refresh();
}

void CodeRules::refresh()
{
    m_ownAction->setText(tr("The map's own (%1)").arg(ScoreText::title(m_own)));
    menuAction()->setIconText(tr("%1 rules").arg(ScoreText::title(current())));
}

} // namespace mazewright

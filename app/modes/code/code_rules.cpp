#include "app/modes/code/code_rules.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/text/score_text.h"
#include "core/text/words.h"

#include <QActionGroup>

namespace mazewright {

CodeRules::CodeRules(RulesModel& rules, QObject* parent)
    : QObject(parent),
      m_rules(rules),
      m_menu(tr("R&ules")),
      m_group(new QActionGroup(this)),
      m_mapsRules(addChoice("own", {}, std::nullopt))
{
    m_menu.addSeparator();
    for (const Rulebook& choice : rulebooks()) {
        addChoice(toQString(choice.name),
                  tr("%1: %2").arg(ScoreText::title(choice), ScoreText::summary(choice)), choice);
    }
    m_menu.setIcon(icon("rules"));
    m_menu.menuAction()->setPriority(QAction::HighPriority);
    connect(&rules, &RulesModel::changed, this, &CodeRules::refresh);
    refresh();
}

QAction* CodeRules::addChoice(const QString& name, const QString& text, const std::optional<Rulebook>& choice)
{
    QAction* action = m_group->addAction(newAction(this, "code-rules-" + name, text));
    action->setCheckable(true);
    m_menu.addAction(action);
    connect(action, &QAction::triggered, this, [this, choice] { m_rules.chooseForCode(choice); });
    return action;
}

void CodeRules::refresh()
{
    if (!m_rules.codeChoice()) {
        m_mapsRules->setChecked(true);
    }
    m_mapsRules->setText(tr("The map's own (%1)").arg(ScoreText::title(m_rules.ofMap())));
    menuAction()->setIconText(tr("%1 rules").arg(ScoreText::title(m_rules.forCode())));
}

} // namespace mazewright

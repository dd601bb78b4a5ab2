#include "app/modes/rewards/rewards_panel.h"

#include "app/modes/rewards/rules_form.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "core/text/score_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QTabBar>
#include <QToolButton>

namespace mazewright {

RewardsPanel::RewardsPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_plan(workspace),
      m_form(new RulesForm),
      m_fold(newFold("rewards", tr("Set the rewards"), *m_form)),
      m_tabs(new QTabBar),
      m_play(newAction(this, "use-rules", tr("Play by These R&ules"))),
      m_keep(newAction(this, "keep-rules", tr("&Keep Them in the Level")))
{
    m_fold->setChecked(true);
    m_fold->setFocusPolicy(Qt::TabFocus);
    m_tabs->setObjectName("rewards-pages");
    m_tabs->setAccessibleName(tr("The plan or a learner"));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(12, 2, 12, 0);
    top->setSpacing(2);
    top->addWidget(m_fold);
    top->addWidget(m_form);
    top->addWidget(m_tabs);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);

    m_play->setPriority(QAction::HighPriority);
    m_keep->setPriority(QAction::HighPriority);
    connect(m_play, &QAction::triggered, this, &RewardsPanel::playByRules);
    connect(m_keep, &QAction::triggered, this, &RewardsPanel::keepRules);
    connect(m_form, &RulesForm::changed, this, &RewardsPanel::takeForm);
    connect(&workspace.rules(), &RulesModel::changed, this, &RewardsPanel::showRules);
    connect(&workspace, &Workspace::modeChanged, this, &RewardsPanel::showPage);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_workspace.setMode(std::next(m_pages.begin(), index)->first);
        showPage(); // The mode is refused while the map is being checked.
    });
    showRules();
}

void RewardsPanel::addPage(Mode mode, const QString& title, QWidget* page)
{
    Q_ASSERT(m_pages.empty() || m_pages.rbegin()->first < mode);
    m_pages[mode] = page;
    const QSignalBlocker quiet(m_tabs);
    m_tabs->addTab(title);
    page->hide();
    static_cast<QBoxLayout*>(layout())->addWidget(page, 1);
}

void RewardsPanel::showPage()
{
    const auto current = m_pages.find(m_workspace.mode());
    if (current == m_pages.end()) {
        return;
    }
    for (const auto& [mode, page] : m_pages) {
        page->hide();
    }
    current->second->show();
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(static_cast<int>(std::distance(m_pages.begin(), current)));
}

void RewardsPanel::setLook(const WindowLook& look)
{
    if (look.isCompact != m_isCompact) {
        m_isCompact = look.isCompact;
        m_fold->setChecked(!m_isCompact);
    }
}

void RewardsPanel::showRules()
{
    m_form->present(m_workspace.rules().forTraining(), m_workspace.training().setup().tuning.discount);
}

void RewardsPanel::takeForm()
{
    TrainingModel::Setup setup = m_workspace.training().setup();
    if (setup.tuning.discount != m_form->discount()) {
        setup.tuning.discount = m_form->discount();
        m_workspace.training().setSetup(setup);
    }
    m_workspace.rules().chooseForTraining(m_form->rules());
}

void RewardsPanel::playByRules()
{
    const Rulebook rules = m_form->rules();
    m_workspace.rules().useOnThisMap(rules);
    m_workspace.setMode(Mode::Play);
    emit noted(tr("%1 rules are now in use: %2.").arg(ScoreText::title(rules), ScoreText::summary(rules)));
}

void RewardsPanel::keepRules()
{
    const Rulebook rules = m_form->rules();
    MapDocument& document = m_workspace.document();
    document.edit(tr("Level Rules"), document.draft().withField("rules", toText(rules)));
    m_workspace.rules().useOnThisMap(rules);
    emit noted(tr("The level now has these rules. In Edit, Undo takes them back."));
}

} // namespace mazewright

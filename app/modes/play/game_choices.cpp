#include "app/modes/play/game_choices.h"

#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/text/score_text.h"
#include "core/text/words.h"

#include <QActionGroup>
#include <QMenu>
#include <Qt>

namespace mazewright {

GameChoices::GameChoices(Workspace& workspace, QObject* parent)
    : QObject(parent),
      m_workspace(workspace),
      m_rules(std::make_unique<QMenu>(tr("Ru&les and Fog"))),
      m_race(std::make_unique<QMenu>(tr("R&ace"))),
      m_fog(newAction(this, "fog", tr("&Fog: see only what is near"))),
      m_pause(newAction(this, "pause", tr("Pau&se"), {Qt::Key_P, Qt::Key_Pause}))
{
    addRules();
    m_rules->addSeparator();
    m_rules->addAction(m_fog);
    m_fog->setCheckable(true);
    connect(m_fog, &QAction::triggered, &workspace, &Workspace::setFog);
    addLevels();
    m_rules->setIcon(icon("rules"));
    m_race->setIcon(icon("race"));
    m_rules->menuAction()->setPriority(QAction::HighPriority);
    m_race->menuAction()->setPriority(QAction::HighPriority);
    m_pause->setCheckable(true);
    connect(m_pause, &QAction::triggered, this,
            [this](bool paused) { m_workspace.race().setPaused(paused); });
    connect(&workspace.game(), &GameModel::changed, this, &GameChoices::refresh);
    connect(&workspace.rules(), &RulesModel::changed, this, &GameChoices::refresh);
    connect(&workspace.race(), &RaceModel::changed, this, &GameChoices::refresh);
    refresh();
}

GameChoices::~GameChoices() = default;

QList<QAction*> GameChoices::actions() const
{
    return {m_rules->menuAction(), m_race->menuAction(), m_pause};
}

void GameChoices::addRules()
{
    auto* group = new QActionGroup(this);
    for (const Rulebook& rules : gameRulebooks()) {
        QAction* action = newAction(this, "rules-" + toQString(rules.name),
                                    tr("&%1: %2").arg(ScoreText::title(rules), ScoreText::summary(rules)));
        group->addAction(action)->setCheckable(true);
        m_rules->addAction(action);
        connect(action, &QAction::triggered, this,
                [this, rules] { m_workspace.rules().chooseForPlay(rules); });
    }
    m_otherRules = group->addAction(newAction(this, "rules-other", {}));
    m_otherRules->setCheckable(true);
    m_rules->addAction(m_otherRules);
    connect(m_otherRules, &QAction::triggered, this,
            [this] { m_workspace.rules().chooseForPlay(*otherRules()); });
}

std::optional<Rulebook> GameChoices::otherRules() const
{
    for (const std::optional<Rulebook>& rules : {std::optional(m_workspace.rules().forPlay()),
                                                 rulebookOf(m_workspace.document().draft().header().get())}) {
        if (rules && std::ranges::count(gameRulebooks(), *rules) == 0) {
            return rules;
        }
    }
    return std::nullopt;
}

void GameChoices::addLevels()
{
    auto* group = new QActionGroup(this);
    const auto add = [&](std::optional<RaceLevel> level, const QString& title) {
        QAction* action = newAction(this, "race-" + QString::number(group->actions().size()), '&' + title);
        group->addAction(action)->setCheckable(true);
        m_race->addAction(action);
        connect(action, &QAction::triggered, this, [this, level] { m_workspace.setRace(level); });
    };
    add(std::nullopt, tr("No race"));
    for (const RaceLevel level : AllRaceLevels) {
        add(level, tr("%1 rival").arg(ScoreText::title(level)));
    }
}

void GameChoices::refresh()
{
    const Rulebook& rules = m_workspace.rules().forPlay();
    const RaceModel& race = m_workspace.race();
    const std::optional<Rulebook> other = otherRules();
    m_otherRules->setVisible(other.has_value());
    m_otherRules->setText(other ? tr("%1: %2").arg(ScoreText::title(*other), ScoreText::summary(*other))
                                : QString());
    m_rules->actions()
        .at(std::ranges::find(gameRulebooks(), rules) - gameRulebooks().begin())
        ->setChecked(true);
    const GameModel& game = m_workspace.game();
    const bool hasOwnFog = game.maze() && game.maze()->header() && game.maze()->header()->sight();
    m_fog->setChecked(hasOwnFog || game.wantsFog());
    setUnavailable(m_fog, hasOwnFog ? tr("This level is always played in fog.") : QString());
    m_rules->menuAction()->setIconText(
        (m_fog->isChecked() ? tr("%1, in fog") : tr("%1 rules")).arg(ScoreText::title(rules)));
    m_race->actions().at(race.level() ? static_cast<int>(*race.level()) + 1 : 0)->setChecked(true);
    m_race->menuAction()->setIconText(race.isAgainstAgent() ? tr("Agent race")
                                      : race.level() ? tr("%1 race").arg(ScoreText::title(*race.level()))
                                                     : tr("Race"));
    m_race->setEnabled(m_workspace.game().maze().has_value());
    m_pause->setChecked(race.phase() == RaceModel::Phase::Paused);
    m_pause->setVisible(race.isUnderWay() || m_pause->isChecked());
}

} // namespace mazewright

#include "app/modes/rewards/plan_activity.h"

#include "app/modes/rewards/rewards_panel.h"
#include "app/session/step_controls.h"
#include "app/session/workspace.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/panel_layout.h"
#include "app/widgets/playback_bar.h"
#include "core/models/landings.h"
#include "core/models/table_model.h"
#include "core/text/plan_text.h"
#include "core/text/training_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QLabel>
#include <QTreeView>
#include <QVBoxLayout>

namespace mazewright {

PlanActivity::PlanActivity(Workspace& workspace, RewardsPanel& panel)
    : m_workspace(workspace),
      m_panel(panel),
      m_plan(panel.plan().model()),
      m_banner(new Banner),
      m_playbackBar(new PlaybackBar(m_plan.playback(), "sweep", 2)),

      m_cell(newParagraph("probed-cell", "value")),
      m_equation(new TableModel(QStringList(2))),
      m_equationTable(newFactTable(m_equation, "equation", tr("The cell's equation"))),
      m_lastTurn(newParagraph("tried-turn"))
{
    m_playbackBar->takeRestartKeys();
    m_cell->setToolTip(tr("Each line is chance × (reward + discount × the next cell's value)."));
    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_banner);
    pinned->addWidget(m_playbackBar);
    auto* rest = new QVBoxLayout;

    rest->addWidget(m_cell);
    rest->addWidget(m_equationTable);
    rest->addWidget(m_lastTurn);
    rest->addStretch();
    auto* page = new QWidget;
    layOutPanel(page, pinned, rest);
    panel.addPage(Mode::Rewards, tr("See the plan"), page);

    connect(&panel, &RewardsPanel::noted, this, &Activity::noted);
    connect(&panel.plan(), &RewardsPlan::problemChanged, this, &PlanActivity::followProblem);
    connect(&m_plan.playback(), &Playback::moved, this, [this] { m_game.reset(); });
    connect(&m_plan, &PlanModel::changed, this, &PlanActivity::refresh);
    connect(&m_game, &GameModel::changed, this, &PlanActivity::refresh);
}

void PlanActivity::followProblem()
{
    // Outside Rewards there is no game, so that no stroke in Edit pays for one.
    const bool isShown = topicOf(m_workspace.mode()) == Mode::Rewards;
    m_game.setSeed(m_workspace.game().seed());
    m_game.start(isShown ? m_workspace.training().maze() : std::nullopt,
                 m_workspace.training().setup().rules);
}

void PlanActivity::leave()
{
    m_plan.playback().pause();
}

void PlanActivity::setLook(const WindowLook& look)
{
    m_panel.setLook(look);
}

QList<QAction*> PlanActivity::toolBarActions() const
{
    return m_panel.ruleActions();
}

std::vector<ActivityMenu> PlanActivity::menus() const
{
    return {{tr("&Plan"), m_playbackBar->controls() + QList<QAction*>{nullptr} + m_panel.ruleActions()}};
}

std::vector<KeyGroup> PlanActivity::boardKeys()
{
    return StepControls::keysWithArrows(m_game, tr("Try the rules, and see the equation of the fox's cell"),
                                        [this](Action step) { move(step); });
}

void PlanActivity::press(Cell cell, Qt::MouseButton)
{
    if (const std::optional<Action> step = stepAskedFor(m_game, cell)) {
        move(*step);
    }
}

void PlanActivity::move(Action action)
{
    m_hovered.reset();
    if (m_game.isRunning()) {
        m_game.play({action});
    } else {
        m_game.setSeed(m_game.seed() + 1);
        m_game.reset();
    }
}

void PlanActivity::hover(std::optional<Cell> cell)
{
    m_hovered = cell;
    refresh();
}

State PlanActivity::probed() const
{
    const State here = m_game.state().here;
    return here.at(m_hovered.value_or(here.cell));
}

BoardContent PlanActivity::boardContent() const
{
    // Until it moves, the fox would only hide the start's value.
    return {
        .game = m_game.turns().empty() ? nullptr : &m_game, .marks = marks(), .announcement = announcement()};
}

PanelHints PlanActivity::panelHints() const
{
    return {.panel = &m_panel, .isToolBarOptional = true};
}

Marks PlanActivity::marks() const
{
    Marks marks;
    if (m_plan.shown()) {
        marks.emplace_back(PolicyMark{MarkRole::Value, m_plan.shown()->policy, std::nullopt,
                                      m_game.state().here.layer(), true});
        const Maze& maze = m_plan.shown()->plan.maze();
        if (m_plan.shown()->plan.isSettled()) {
            marks.emplace_back(
                PathMark{MarkRole::Found,
                         cellsAlong(maze, {maze.start()}, m_plan.shown()->policy.routeThrough(maze))});
        }
    }
    std::ranges::move(StepControls::marks(m_game), std::back_inserter(marks));
    if (m_hovered) {
        marks.emplace_back(CellsMark{MarkRole::Cursor, {*m_hovered}});
    }
    if (!m_game.turns().empty() && !m_game.turns().back().moved()) {
        marks.emplace_back(CellsMark{MarkRole::Refused, {m_game.turns().back().refusedAt()}});
    }
    return marks;
}

StatusText PlanActivity::status() const
{
    if (const QString& obstacle = m_panel.plan().whyNot(); !obstacle.isEmpty()) {
        return {Tone::Plain, tr("No plan"), Words::sentence(obstacle)};
    }
    if (!m_plan.shown()) {
        return {Tone::Plain, tr("Planning…"), {}};
    }
    const Planner& plan = m_plan.shown()->plan;
    if (plan.isSettled()) {
        return {Tone::Good,
                tr("The plan: S is worth %1").arg(TrainingText::value(*plan.valueOf({plan.maze().start()}))),
                tr("A number is the reward to expect from that cell on. F5 shows the %n sweep(s) that found "
                   "them.",
                   nullptr, plan.sweeps())};
    }
    if (plan.sweeps() == m_plan.shown()->lastSweep) {
        return {Tone::Warning, PlanText::unsettledHeadline(plan),
                Words::sentence(PlanText::whyUnsettled(plan))};
    }
    return {Tone::Plain,
            tr("Sweep %1 of %2").arg(Words::number(plan.sweeps()), Words::number(m_plan.shown()->lastSweep)),
            plan.sweeps() == 0
                ? tr("Every value begins as 0. A sweep works each out from its neighbours.")
                : tr("The largest change was %1.").arg(QString::number(plan.lastChange(), 'g', 3))};
}

QString PlanActivity::announcement() const
{
    const StatusText now = status();
    QStringList parts{m_game.turns().empty() ? now.headline + ". " + now.message
                                             : TurnText::describe(m_game.turns().back())};
    if (const auto values = m_plan.shown() ? m_plan.shown()->policy.valuesAt(probed()) : std::nullopt) {
        parts << tr("%1 is worth %2, going %3.")
                     .arg(Words::cell(probed().cell), TrainingText::value(std::ranges::max(*values)),
                          Words::direction(*m_plan.shown()->policy.actionAt(probed())));
    }
    return parts.join(' ');
}

void PlanActivity::refresh()
{
    const std::optional<PlanModel::Snapshot>& shown = m_plan.shown();
    m_banner->present(status());

    std::vector<TableRow> rows =
        shown ? PlanText::equation(shown->plan, shown->policy, probed()) : std::vector<TableRow>();
    m_cell->setText(rows.empty()
                        ? tr("Point at a cell for its equation.")
                        : tr("%1: chance × (reward + discount × next)").arg(Words::cell(probed().cell)));
    m_equationTable->setVisible(!rows.empty());
    m_equation->setEntries(std::move(rows));
    if (m_game.turns().empty()) {
        m_lastTurn->setText(m_game.rules().slip > 0
                                ? tr("Walk with the arrow keys to try these rules. A plan may aim at a wall, "
                                     "if its slips are the safer way.")
                                : tr("Walk with the arrow keys to try these rules."));
    } else {
        const Turn& turn = m_game.turns().back();
        m_lastTurn->setText(TurnText::describe(turn) +
                            (m_game.rules().scoring
                                 ? ' ' + tr("Reward %1, total %2.")
                                             .arg(TurnText::reward(turn.reward), TurnText::reward(turn.total))
                                 : QString()) +
                            (m_game.isRunning() ? QString() : ' ' + tr("An arrow starts again.")));
    }
    emit changed();
}

} // namespace mazewright

#include "app/modes/play/play_panel.h"

#include "app/explain/history_table.h"
#include "app/modes/play/explain_tabs.h"
#include "app/modes/play/score_card.h"
#include "app/modes/play/star_card.h"
#include "app/session/workspace.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/panel_layout.h"
#include "core/models/replay_model.h"
#include "core/text/score_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QStyle>
#include <QToolButton>
#include <QVBoxLayout>

namespace mazewright {
namespace {

/// Like the arrow keys, or in one row.
void arrangeDirections(QGridLayout& pad, const QWidget& owner, bool isInOneRow)
{
    for (const Direction direction : AllDirections) {
        auto* button = owner.findChild<QToolButton*>(toQString(nameOf(actionFor(direction))) + "-button");
        const Cell place =
            isInOneRow ? Cell{0, std::array{0, 1, 3, 2}[numberOf(direction)]} : neighbour({1, 1}, direction);
        pad.removeWidget(button);
        pad.addWidget(button, std::min(place.row, 1), place.col);
        button->setMinimumSize(isInOneRow ? 38 : 44, 38);
    }
    auto* wait = owner.findChild<QToolButton*>("wait-button");
    pad.removeWidget(wait);
    pad.addWidget(wait, 0, isInOneRow ? 4 : 2);
    wait->setMinimumSize(isInOneRow ? 38 : 44, 38);
}

QToolButton* newWideButton(QAction* action)
{
    QToolButton* button = newButton(action);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

PlayPanel::PlayPanel(Workspace& workspace, ReplayModel& replay, const PlayActions& actions)
    : m_workspace(workspace),
      m_shown(replay.shown()),
      m_actions(actions),
      m_banner(new Banner),
      m_position(newLabel({}, "figure")),
      m_moves(newLabel({}, "figure")),
      m_cost(newLabel({}, "figure")),
      m_tip(new Banner),
      m_keepSolution(newWideButton(actions.keepSolution)),
      m_best(newLabel({}, "quiet")),
      m_stars(new StarCard(workspace)),
      m_pad(new QGridLayout),
      m_controls(new QWidget),
      m_turnButtons{newWideButton(actions.stepBack), newWideButton(actions.leaveTrap),
                    newWideButton(actions.hint), newWideButton(actions.playAgain),
                    newWideButton(actions.nextMap)}
{
    setObjectName("play-panel");
    auto* controls = new QHBoxLayout;
    controls->addWidget(newFigures(), 1);
    controls->addLayout(m_pad);
    m_pad->setSpacing(4);
    for (QAction* move : QList<QAction*>(actions.moves.begin(), actions.moves.end()) + QList{actions.wait}) {
        QToolButton* button = newButton(move);
        button->setParent(m_controls);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setIconSize({22, 22});
    }
    arrangeDirections(*m_pad, *m_controls, false);
    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_banner);
    pinned->addWidget(m_controls);

    m_tip->setCompact();
    m_tip->hide();
    auto* figures = new QVBoxLayout(m_controls);
    figures->setContentsMargins({});
    figures->addLayout(controls);
    figures->addWidget(new ScoreCard(m_shown, m_controls));

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    for (QWidget* button : m_turnButtons) {
        buttons->addWidget(button);
    }
    buttons->addWidget(newWideButton(actions.reset));
    m_best->setObjectName("best");
    m_best->setWordWrap(true);
    auto* history = new HistoryTable(workspace.game(), "history");
    auto* gamePage = new QWidget;
    auto* page = new QVBoxLayout(gamePage);
    page->setContentsMargins({});
    page->addWidget(m_stars);
    page->addLayout(buttons);
    page->addWidget(m_keepSolution);
    page->addWidget(m_tip);
    page->addWidget(m_best);
    page->addWidget(history, 1);

    page->addWidget(newWideButton(actions.inspect));
    m_tabs = new ExplainTabs(workspace, replay, gamePage, history->view());
    auto* rest = new QVBoxLayout;
    rest->addWidget(m_tabs);
    layOutPanel(this, pinned, rest);
}

void PlayPanel::setTip(const QString& tip)
{
    m_tip->present({Tone::Plain, {}, tr("New piece: %1").arg(tip)});
    m_tip->setVisible(!tip.isEmpty());
}

void PlayPanel::setCompact(bool compact)
{
    m_isCompact = compact;
    m_tabs->setCompact(compact);
    arrangeDirections(*m_pad, *m_controls, compact);
    QLayout* card = m_position->parentWidget()->layout();
    card->setContentsMargins(compact ? QMargins(8, 1, 8, 1) : QMargins(12, 6, 12, 6));
    card->setSpacing(compact ? 0 : 6);
    for (QLabel* figure : {m_position, m_moves, m_cost}) {
        figure->setProperty("kind", compact ? "value" : "figure");
        style()->unpolish(figure);
        style()->polish(figure);
    }
    refresh();
}

void PlayPanel::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    refresh();
}

QWidget* PlayPanel::newFigures()
{
    m_position->setObjectName("position");
    m_moves->setObjectName("moves");
    m_cost->setObjectName("cost");
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(12, 6, 12, 6);
    for (const auto& [caption, figure] : {std::pair(tr("Position"), m_position),
                                          std::pair(tr("Moves"), m_moves), std::pair(tr("Cost"), m_cost)}) {
        QLabel* label = newLabel(caption, "quiet");
        label->setBuddy(figure);
        m_costCaption = label; // it is the last
        figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        const int row = grid->count() / 2;
        grid->addWidget(label, row, 0);
        grid->addWidget(figure, row, 1);
    }
    return card;
}

void PlayPanel::showButtons()
{
    QList<QAction*> wanted{m_actions.leaveTrap->isVisible() ? m_actions.leaveTrap : m_actions.stepBack,
                           m_actions.hint};
    if (m_actions.playAgain->isEnabled()) {
        wanted = {m_actions.playAgain,
                  m_actions.stepBack->isEnabled() ? m_actions.stepBack : m_actions.nextMap};
    } else if (m_workspace.isInspecting()) {
        wanted.clear();
    }
    m_keepSolution->setVisible(m_actions.keepSolution->isVisible());
    // Those that go are hidden first, so that the row never asks for the width of all of them.
    for (const bool isWanted : {false, true}) {
        for (QToolButton* button : m_turnButtons) {
            if (wanted.contains(button->defaultAction()) == isWanted) {
                button->setVisible(isWanted);
            }
        }
    }
}

void PlayPanel::refresh()
{
    const GameModel& game = m_workspace.game();
    m_position->setText(m_shown.maze() ? Words::cell(m_shown.state().here.cell) : "–");
    m_moves->setText(Words::number(m_shown.state().moves));
    m_controls->setVisible(!m_isPresenting || m_tabs->showsGamePage());
    m_best->setVisible(!m_isPresenting && (!m_isCompact || m_workspace.records().result()));

    m_cost->setText(Words::cost(m_shown.state().cost));
    for (QLabel* label : {m_costCaption, m_cost}) {
        label->setVisible(m_shown.maze() && m_shown.maze()->hasCosts());
    }
    // A knight has no use for the four buttons. The board's marks take their place.
    const bool goesToSides = !m_shown.maze() || m_shown.maze()->movement().sideCount() > 0;
    for (int index = 0; index < m_pad->count(); ++index) {
        auto* button = static_cast<QToolButton*>(m_pad->itemAt(index)->widget());
        button->setVisible(button->defaultAction() == m_actions.wait ? m_actions.wait->isVisible()
                                                                     : goesToSides);
    }
    showButtons();

    m_stars->refresh();

    const RecordKeeper& records = m_workspace.records();
    if (const auto& result = records.result()) {
        m_best->setText(ScoreText::verdict(result->score, result->counts, result->previous));
    } else if (m_workspace.mode() == Mode::Play) { // looking it up hashes the map, which would slow a stroke
        const bool isKnown = game.maze() && records.isBestKnown();
        const std::optional<Score> best = isKnown ? records.best() : std::nullopt;
        m_best->setText(best      ? tr("Your best: %1").arg(ScoreText::describe(*best))
                        : isKnown ? tr("No personal best yet")
                                  : QString());
    }
}

} // namespace mazewright

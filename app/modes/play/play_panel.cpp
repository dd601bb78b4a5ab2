#include "app/modes/play/play_panel.h"

#include "app/explain/history_table.h"
#include "app/modes/play/explain_tabs.h"
#include "app/modes/play/score_card.h"
#include "app/modes/play/share_actions.h"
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

QFrame* newCard()
{
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setLayout(new QGridLayout);
    return card;
}

/// A style sheet reads a property only when the widget is polished.
void setStyleProperty(QWidget& widget, const char* name, const QVariant& value)
{
    if (widget.property(name) != value) {
        widget.setProperty(name, value);
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

} // namespace

PlayPanel::PlayPanel(Workspace& workspace, ReplayModel& replay, const PlayActions& actions,
                     const ShareActions& sharing)
    : m_workspace(workspace),
      m_shown(replay.shown()),
      m_actions(actions),
      m_sharing(sharing),
      m_banner(new Banner),
      m_card(newCard()),
      m_position(addFigure("position", tr("Position"))),
      m_moves(addFigure("moves", tr("Moves"))),
      m_cost(addFigure("cost", tr("Cost"))),
      m_par(addFigure("par", tr("Par"))),
      m_tip(new Banner),
      m_best(newParagraph("best", "quiet")),
      m_result(newParagraph("result-to-share")),
      m_stars(new StarCard(workspace)),
      m_history(new HistoryTable(workspace.game(), "history")),
      m_pad(new QGridLayout),
      m_controls(new QWidget)
{
    setObjectName("play-panel");
    m_par.caption->setToolTip(tr("The best that can be done. It earns three stars."));
    auto* controls = new QHBoxLayout;
    controls->addWidget(m_card, 1);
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

    m_tip->setObjectName("tip");
    m_tip->setCompact();
    m_tip->hide();
    auto* figures = new QVBoxLayout(m_controls);
    figures->setContentsMargins({});
    figures->addLayout(controls);
    figures->addWidget(new ScoreCard(m_shown, m_controls));

    m_tabs = new ExplainTabs(workspace, replay, newGamePage(), m_history->view());
    auto* rest = new QVBoxLayout;
    rest->addWidget(m_tabs);
    layOutPanel(this, pinned, rest);
}

void PlayPanel::setTip(const QString& tip)
{
    m_tip->present({Tone::Plain, {}, tip});
    m_tip->setVisible(!tip.isEmpty());
}

PlayPanel::Figure PlayPanel::addFigure(const QString& name, const QString& caption)
{
    const Figure figure{newLabel(caption, "quiet"), newLabel({}, "figure")};
    figure.value->setObjectName(name);
    figure.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figure.caption->setBuddy(figure.value);
    auto* grid = static_cast<QGridLayout*>(m_card->layout());
    const int row = grid->count() / 2;
    grid->addWidget(figure.caption, row, 0);
    grid->addWidget(figure.value, row, 1);
    return figure;
}

void PlayPanel::Figure::present(bool isShown, const QString& text) const
{
    caption->setVisible(isShown);
    value->setVisible(isShown);
    value->setText(text);
}

QWidget* PlayPanel::newGamePage()
{
    const auto buttonFor = [this](QAction* action) { return m_buttons.emplace_back(newWideButton(action)); };
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QAction* action : {m_actions.undo, m_actions.redo, m_actions.restart, m_actions.hint}) {
        row->addWidget(buttonFor(action));
    }
    // Whatever comes and goes stands below that row, which therefore stays under the pointer.
    auto* gamePage = new QWidget;
    auto* page = new QVBoxLayout(gamePage);
    page->setContentsMargins({});
    page->addLayout(row);
    page->addWidget(m_stars);
    for (QAction* action : {m_actions.leaveTrap, m_actions.keepSolution, m_actions.nextLevel}) {
        page->addWidget(buttonFor(action));
    }
    page->addWidget(m_result);
    page->addWidget(buttonFor(m_sharing.copyResult()));
    page->addWidget(m_tip);
    page->addWidget(m_best);
    page->addWidget(m_history, 1);
    page->addWidget(buttonFor(m_actions.inspect));
    page->addStretch();
    return gamePage;
}

void PlayPanel::setCompact(bool compact)
{
    m_isCompact = compact;
    m_tabs->setCompact(compact);
    arrangeDirections(*m_pad, *m_controls, compact);
    m_card->layout()->setContentsMargins(compact ? QMargins(8, 1, 8, 1) : QMargins(12, 6, 12, 6));
    m_card->layout()->setSpacing(compact ? 0 : 6);
    for (const Figure& figure : {m_position, m_moves, m_cost, m_par}) {
        setStyleProperty(*figure.value, "kind", compact ? "value" : "figure");
    }
}

void PlayPanel::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
}

void PlayPanel::refresh(const QAction* highlighted, bool showsPar)
{
    m_controls->setVisible(!m_isPresenting || m_tabs->showsGamePage());
    m_history->setVisible(m_actions.explain->isChecked());
    m_result->setText(m_sharing.result());
    m_result->setVisible(m_sharing.copyResult()->isVisible());
    m_stars->refresh();
    showFigures(showsPar);
    showButtons(highlighted);
    showBest();
}

void PlayPanel::showFigures(bool showsPar)
{
    const std::optional<Maze>& maze = m_shown.maze();
    const GameState& state = m_shown.state();
    m_position.present(m_actions.explain->isChecked(), maze ? Words::cell(state.here.cell) : "–");
    m_moves.present(true, Words::number(state.moves));
    m_cost.present(maze && maze->hasCosts(), Words::cost(state.cost));
    // Finding the par searches the map, which would slow a stroke in Edit.
    const bool isWanted = showsPar && m_workspace.mode() == Mode::Play;
    const std::optional<Cost> par = isWanted ? m_workspace.game().leastCost() : std::nullopt;
    m_par.present(showsPar, par ? Words::cost(*par) : "–");
}

void PlayPanel::showButtons(const QAction* highlighted)
{
    // A knight has no use for the four buttons. The board's marks take their place.
    const bool goesToSides = !m_shown.maze() || m_shown.maze()->movement().sideCount() > 0;
    for (int index = 0; index < m_pad->count(); ++index) {
        auto* button = static_cast<QToolButton*>(m_pad->itemAt(index)->widget());
        button->setVisible(button->defaultAction() == m_actions.wait ? m_actions.wait->isVisible()
                                                                     : goesToSides);
    }
    // Those that go are hidden first, so that no row ever asks for the width of all of its buttons.
    for (const bool isWanted : {false, true}) {
        for (QToolButton* button : m_buttons) {
            if (button->defaultAction()->isVisible() == isWanted) {
                button->setVisible(isWanted);
                setStyleProperty(*button, "highlighted", button->defaultAction() == highlighted);
            }
        }
    }
}

void PlayPanel::showBest()
{
    const RecordKeeper& records = m_workspace.records();
    m_best->setVisible(!m_isPresenting && (!m_isCompact || records.result()));
    if (const auto& result = records.result()) {
        m_best->setText(result->counts ? ScoreText::verdict(result->score, result->previous)
                                       : ScoreText::whyNoBest(m_workspace.game().help().wasShownTheWay));
    } else if (m_workspace.mode() == Mode::Play) { // looking it up hashes the map, which would slow a stroke
        const bool isKnown = m_workspace.game().maze() && records.isBestKnown();
        const std::optional<Score> best = isKnown ? records.best() : std::nullopt;
        m_best->setText(best      ? tr("Your best: %1").arg(ScoreText::describe(*best))
                        : isKnown ? tr("No personal best yet")
                                  : QString());
    }
}

} // namespace mazewright

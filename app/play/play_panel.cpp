#include "app/play/play_panel.h"

#include "core/models/game_model.h"
#include "core/models/history_model.h"
#include "core/text/words.h"
#include "editor/widgets/banner.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeView>

namespace mazewright {
namespace {

/// Laid out like the arrow keys.
QLayout* newDirectionPad(const std::array<QAction*, 4>& moves)
{
    auto* pad = new QGridLayout;
    pad->setSpacing(4);
    for (const Direction direction : AllDirections) {
        QToolButton* button = newButton(moves[numberOf(direction)]);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setIconSize({22, 22});
        button->setFixedSize(44, 38);
        const Cell place = neighbour({1, 1}, direction);
        pad->addWidget(button, std::min(place.row, 1), place.col);
    }
    return pad;
}

QToolButton* newWideButton(QAction* action)
{
    QToolButton* button = newButton(action);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

PlayPanel::PlayPanel(const GameModel& game, const PlayActions& actions)
    : m_game(game), m_banner(new Banner), m_position(newLabel({}, "figure")), m_moves(newLabel({}, "figure"))
{
    setObjectName("play-panel");
    QToolButton* playAgain = newButton(actions.playAgain);
    playAgain->hide();
    connect(actions.playAgain, &QAction::enabledChanged, playAgain, &QWidget::setVisible);
    m_banner->addButton(playAgain);

    auto* controls = new QHBoxLayout;
    controls->addWidget(newFigures(), 1);
    controls->addLayout(newDirectionPad(actions.moves));
    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_banner);
    pinned->addLayout(controls);

    m_gameButtons = {newWideButton(actions.stepBack), newWideButton(actions.hint)};
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    buttons->addWidget(m_gameButtons[0]);
    buttons->addWidget(m_gameButtons[1]);
    buttons->addWidget(newWideButton(actions.reset));
    auto* rest = new QVBoxLayout;
    rest->addLayout(buttons);
    rest->addWidget(newHistory(), 1);
    rest->addWidget(newWideButton(actions.inspect));
    layOutPanel(this, pinned, rest);

    connect(&game, &GameModel::changed, this, &PlayPanel::showFigures);
    showFigures();
}

void PlayPanel::showGameButtons(bool shown)
{
    for (QWidget* button : m_gameButtons) {
        button->setVisible(shown);
    }
}

QWidget* PlayPanel::newFigures()
{
    m_position->setObjectName("position");
    m_moves->setObjectName("moves");
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(12, 6, 12, 6);
    for (const auto& [caption, figure] :
         {std::pair(tr("Position"), m_position), std::pair(tr("Moves"), m_moves)}) {
        QLabel* label = newLabel(caption, "quiet");
        label->setBuddy(figure);
        figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        const int row = grid->count() / 2;
        grid->addWidget(label, row, 0);
        grid->addWidget(figure, row, 1);
    }
    return card;
}

QWidget* PlayPanel::newHistory()
{
    auto* history = new HistoryModel(m_game);
    QTreeView* table = newTable(history, "history", tr("History"));
    table->setMinimumHeight(fontMetrics().height() * 8);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (const int column : {HistoryModel::StepColumn, HistoryModel::DirectionColumn}) {
        const QString heading = history->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        table->setColumnWidth(column, fontMetrics().horizontalAdvance(heading) + 28);
    }
    connect(history, &QAbstractItemModel::rowsInserted, table, &QTreeView::scrollToBottom);
    return table;
}

void PlayPanel::showFigures()
{
    m_position->setText(m_game.maze() ? Words::cell(m_game.state().position) : "–");
    m_moves->setText(Words::number(m_game.state().moves));
}

} // namespace mazewright

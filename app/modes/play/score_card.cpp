#include "app/modes/play/score_card.h"

#include "app/widgets/controls.h"
#include "core/models/game_model.h"
#include "core/text/score_text.h"
#include "core/text/turn_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QStyle>

namespace mazewright {

ScoreCard::ScoreCard(const GameModel& game, QWidget* parent)
    : QFrame(parent),
      m_game(game),
      m_reason(newLabel({}, "quiet")),
      m_reward(newLabel({}, "value")),
      m_minimum(newLabel({}, "quiet")),
      m_total(newLabel({}, "figure")),
      m_margin(new QProgressBar)
{
    setObjectName("card");
    m_reason->setObjectName("reason");
    m_reward->setObjectName("reward");
    m_total->setObjectName("total");
    m_margin->setAccessibleName(tr("What is left before the minimum"));
    m_margin->setTextVisible(false);
    m_margin->setFixedHeight(8);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 8, 12, 10);
    grid->setVerticalSpacing(4);
    grid->addWidget(m_reason, 0, 0);
    grid->addWidget(m_reward, 0, 1, Qt::AlignRight);
    grid->addWidget(m_minimum, 1, 0);
    grid->addWidget(m_total, 1, 1, Qt::AlignRight);
    grid->addWidget(m_margin, 2, 0, 1, 2);
    connect(&game, &GameModel::changed, this, &ScoreCard::refresh);
    refresh();
}

void ScoreCard::refresh()
{
    const bool isScored = m_game.maze() && m_game.rules().scoring;
    setVisible(isScored);
    if (!isScored) {
        return;
    }
    const TurnLog& turns = m_game.turns();
    const Hundredths total = m_game.state().total;
    const std::optional<Hundredths> minimum = m_game.rules().scoring->minimum(m_game.maze()->size());
    m_reason->setText(turns.empty() ? tr("No reward yet")
                                    : tr("Reward for %1").arg(ScoreText::reason(turns.back())));
    m_reward->setText(turns.empty() ? "–" : TurnText::reward(turns.back().reward));
    m_minimum->setText(minimum ? tr("Total (lost below %1)").arg(TurnText::reward(*minimum)) : tr("Total"));
    m_total->setText(TurnText::reward(total));
    m_margin->setVisible(minimum.has_value());
    m_margin->setValue(
        minimum ? static_cast<int>(std::clamp<Hundredths>(100 * (*minimum - total) / *minimum, 0, 100)) : 0);
    m_margin->setProperty("low", m_margin->value() < 25);
    style()->polish(m_margin);
}

} // namespace mazewright

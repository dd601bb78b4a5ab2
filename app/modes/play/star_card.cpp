#include "app/modes/play/star_card.h"

#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "core/models/game_model.h"
#include "core/text/campaign_text.h"

#include <QHBoxLayout>
#include <QLabel>

namespace mazewright {

StarCard::StarCard(const Workspace& workspace)
    : m_workspace(workspace), m_stars(newLabel({}, "stars")), m_advice(newParagraph("next-star"))
{
    setObjectName("card");
    m_stars->setObjectName("stars");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 2, 12, 2);
    row->setSpacing(12);
    row->addWidget(m_stars);
    row->addWidget(m_advice, 1);
    hide();
}

void StarCard::refresh()
{
    const auto& result = m_workspace.records().result();
    const GameModel& game = m_workspace.game();
    setVisible(result && result->stars > 0 && game.leastCost());
    if (!isHidden()) {
        m_stars->setText(CampaignText::starRow(result->stars));
        m_stars->setAccessibleName(CampaignText::starCount(result->stars));
        m_advice->setText(
            CampaignText::nextStar(*game.maze(), result->stars, *game.leastCost(), game.help()));
    }
}

} // namespace mazewright

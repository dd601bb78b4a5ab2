#include "app/gallery/world_list.h"

#include "core/text/campaign_text.h"
#include "core/text/words.h"

#include <span>

namespace mazewright {

WorldList::WorldList(const Standings& campaign, bool isNarrow, QWidget* parent) : QListWidget(parent)
{
    setObjectName("worlds");
    setAccessibleName(tr("Worlds"));
    ensurePolished(); // The sizes below go by the type, which is larger in Presentation.
    if (isNarrow) {
        setFixedHeight(fontMetrics().lineSpacing() * 5);
        setFlow(QListView::LeftToRight);
    } else {
        setFixedWidth(fontMetrics().averageCharWidth() * 26);
    }

    std::span<const Standing> rest = campaign;
    for (const TitledSet& world : m_worlds) {
        const int earned = starsIn(rest.first(world.levels.size()));
        rest = rest.subspan(world.levels.size());
        const int most = MaxStars * static_cast<int>(world.levels.size());
        auto* item = new QListWidgetItem(
            tr("%1\n%2 %3 of %4").arg(world.title, earned > 0 ? "★" : "☆").arg(earned).arg(most), this);
        item->setSizeHint({fontMetrics().averageCharWidth() * 21, fontMetrics().lineSpacing() * 3});
        item->setData(Qt::AccessibleTextRole,
                      tr("%1, %2").arg(world.title, CampaignText::starCount(earned, most)));
    }
    m_summary = tr("%1 of %n star(s) in the campaign", nullptr, MaxStars * static_cast<int>(campaign.size()))
                    .arg(Words::number(starsIn(campaign)));
}

} // namespace mazewright

#include "core/text/campaign_text.h"

#include "core/text/words.h"

#include <map>

namespace mazewright {

QString CampaignText::worldTitle(std::string_view world)
{
    const std::map<std::string_view, QString> titles{{"1-hedges", tr("Hedges")},
                                                     {"2-keys", tr("Keys and doors")},
                                                     {"3-gems", tr("Gems")},
                                                     {"4-gates", tr("One-way gates")},
                                                     {"5-mud", tr("Mud")},
                                                     {"6-ice", tr("Ice")},
                                                     {"7-pits", tr("Pits")},
                                                     {"8-portals", tr("Portals")},
                                                     {"9-finale", tr("All together")}};
    return titles.at(world);
}

QString CampaignText::levelTitle(const QString& name, const QString& title)
{
    return QStringLiteral("%1. %2")
        .arg(name.section('-', 0, 0).toInt())
        .arg(title.isEmpty() ? Words::capitalised(name.section('-', 1).replace('-', ' ')) : title);
}

QString CampaignText::starRow(int stars)
{
    return QString(stars, u'★') + QString(MaxStars - stars, u'☆');
}

QString CampaignText::starCount(int stars, int possible)
{
    return tr("%1 of %2 stars").arg(Words::number(stars), Words::number(possible));
}

QString CampaignText::nextStar(const Maze& maze, int stars, Cost leastCost, Help help)
{
    if (stars == MaxStars) {
        return tr("All three stars!");
    }
    if (help.wasShownTheWay) {
        return tr("A hint or a pasted route earns one star.");
    }
    const auto amount = [&](Cost cost) {
        return maze.hasCosts() ? tr("a cost of %1").arg(Words::cost(cost)) : Words::moves(cost.roundedDown());
    };
    const Cost limit = mostCostForTwoStars(leastCost);
    if (const Cost most = maze.movement().hasCosts() ? limit : limit.roundedDown();
        stars == 1 && most > leastCost) {
        return tr("Two stars allow %1.").arg(amount(most));
    }
    return tr("Three stars need %1.").arg(amount(leastCost));
}

} // namespace mazewright

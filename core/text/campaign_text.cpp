#include "core/text/campaign_text.h"

#include "core/text/phrases.h"
#include "core/text/words.h"

#include <map>

namespace mazewright {

QString CampaignText::worldTitle(std::string_view world)
{
    const std::map<std::string_view, QString> titles{{"01-hedges", tr("Hedges")},
                                                     {"02-keys", tr("Keys and doors")},
                                                     {"03-gems", tr("Gems")},
                                                     {"04-mud", tr("Mud")},
                                                     {"05-portals", tr("Portals")},
                                                     {"06-gates", tr("One-way gates")},
                                                     {"07-ice", tr("Ice")},
                                                     {"08-switches", tr("Switches")},
                                                     {"09-movements", tr("Ways to move")},
                                                     {"10-crates", tr("Crates")},
                                                     {"11-deep-hedges", tr("Deep hedges")},
                                                     {"12-chaser", tr("The chaser")},
                                                     {"13-cracks", tr("Cracked floor")},
                                                     {"14-old-friends", tr("Old friends")},
                                                     {"15-pits", tr("Pits")},
                                                     {"16-finale", tr("All together")}};
    return titles.at(world);
}

QString CampaignText::titleFromName(const QString& name)
{
    return Words::capitalised(name.section('-', 1).replace('-', ' '));
}

QString CampaignText::starRow(int stars)
{
    return QString(stars, u'★') + QString(MaxStars - stars, u'☆');
}

QString CampaignText::starCount(int stars, int possible)
{
    return phrase("star-count", possible).arg(Words::number(stars));
}

QString CampaignText::nextStar(const Maze& maze, int stars, Cost leastCost, Help help)
{
    if (stars == MaxStars) {
        return phrase("all-stars");
    }
    if (help.wasShownTheWay) {
        return phrase("one-star-with-help");
    }
    const Cost limit = mostCostForTwoStars(leastCost);
    if (const Cost most = maze.movement().hasCosts() ? limit : limit.roundedDown();
        stars == 1 && most > leastCost) {
        return maze.hasCosts() ? phrase("two-stars-allow-cost").arg(Words::cost(most))
                               : phrase("two-stars-allow-moves", most.roundedDown());
    }
    return maze.hasCosts() ? phrase("three-stars-need-cost").arg(Words::cost(leastCost))
                           : phrase("three-stars-need-moves", leastCost.roundedDown());
}

} // namespace mazewright

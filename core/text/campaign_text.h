#pragma once

#include "core/map/maze.h"
#include "core/rules/stars.h"

#include <QCoreApplication>
#include <QString>

namespace mazewright {

/// What there is to say of worlds, levels and stars.
class CampaignText {
    Q_DECLARE_TR_FUNCTIONS(CampaignText)

public:
    /// `world` is as in a BuiltinMap.
    static QString worldTitle(std::string_view world);
    /// "The fork" for `02-the-fork`. The number is left out, as it does not give the order of play.
    static QString titleFromName(const QString& name);

    /// "★★☆".
    static QString starRow(int stars);
    /// "2 of 3 stars".
    static QString starCount(int stars, int possible = MaxStars);
    /// What would have earned more, as a sentence.
    static QString nextStar(const Maze& maze, int stars, Cost leastCost, Help help);
};

} // namespace mazewright

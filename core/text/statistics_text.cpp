#include "core/text/statistics_text.h"

#include "core/analysis/figures/difficulty.h"
#include "core/analysis/figures/insight.h"
#include "core/analysis/routes/solution.h"
#include "core/text/words.h"

#include <algorithm>
#include <cstdint>

namespace mazewright {

namespace {

/// Only nothing is 0%, and only all is 100%.
QString percent(double share)
{
    return StatisticsText::tr("%1%").arg(share > 0 && share < 1 ? std::clamp(qRound(share * 100), 1, 99)
                                                                : qRound(share * 100));
}

} // namespace

std::vector<StatisticsText::Figure> StatisticsText::figures(const Statistics* statistics, bool isWalking)
{
    const Statistics none;
    const Statistics& of = statistics ? *statistics : none;
    std::vector<Figure> all{
        {tr("moves"), Words::number(of.moves), tr("The length of a best route")},
        {tr("shortest routes"),
         of.shortestRoutes < MaxCountedRoutes ? Words::number(of.shortestRoutes) : tr("≥ 1 billion"),
         tr("How many routes are that short")},
        {tr("open"), tr("%1%").arg(qRound(of.openShare * 100)),
         tr("The share of all cells that are not wall")},
    };
    if (isWalking) {
        const Branching branching = of.branching.value_or(Branching());
        all.push_back({tr("dead ends"), Words::number(branching.deadEndCount),
                       tr("Reachable cells with one way out, S and E aside")});
        all.push_back({tr("junctions"), Words::number(branching.junctions),
                       tr("Reachable cells with three or four ways out")});
        all.push_back(
            {tr("loops"), Words::number(branching.loops), tr("Independent ways to walk in a circle")});
    } else {
        all.push_back(
            {tr("reached"), percent(of.reachedShare), tr("The share of the open cells that games enter")});
        all.push_back({tr("states"), Words::number(of.states), tr("The states in which a game goes on")});
        all.push_back({tr("trapped"),
                       percent(static_cast<double>(of.traps) /
                               static_cast<double>(std::max<std::int64_t>(of.states, 1))),
                       tr("The share of those states from which no route wins")});
    }
    for (Figure& figure : all) {
        figure.value = statistics ? figure.value : "–";
    }
    return all;
}

std::vector<StatisticsText::Figure> StatisticsText::levelFigures(const Statistics& statistics)
{
    return {{tr("cost"), Words::cost(statistics.cost), tr("Of a cheapest route")},
            {tr("traps"), Words::number(statistics.traps),
             tr("States in which the game goes on but cannot be won")},
            {tr("spare keys"), statistics.spareKeys.empty() ? tr("none") : toQString(statistics.spareKeys),
             tr("Keys that the level can be won without")}};
}

StatisticsText::Figure StatisticsText::difficulty(const Statistics* statistics)
{
    return {tr("difficulty"),
            statistics ? tr("%1 of %2").arg(statistics->difficulty).arg(MaxDifficulty) : "–",
            tr("How much the false branches and traps along the best route mislead")};
}

QString StatisticsText::brief(std::int64_t moves, int difficulty)
{
    return tr("%1, difficulty %2 of %3").arg(Words::moves(moves)).arg(difficulty).arg(MaxDifficulty);
}

QString StatisticsText::dots(int difficulty)
{
    return QString(difficulty, u'●') + QString(MaxDifficulty - difficulty, u'○');
}

} // namespace mazewright

#include "core/text/statistics_text.h"

#include "core/analysis/figures/difficulty.h"
#include "core/analysis/figures/insight.h"
#include "core/analysis/proof/solution_verdict.h"
#include "core/analysis/routes/solution.h"
#include "core/text/plurals.h"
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

QString unknownFigure()
{
    return StatisticsText::tr("unknown");
}

QString pendingFigure()
{
    return QStringLiteral("–");
}

} // namespace

QString StatisticsText::Figure::countedName() const
{
    return nameAfterValue.isEmpty() ? name : nameAfterValue;
}

std::vector<StatisticsText::Figure> StatisticsText::figures(const Statistics* statistics, bool hasBranching)
{
    const Statistics none;
    const Statistics& of = statistics ? *statistics : none;
    std::vector<Figure> all{
        {tr("moves"), Words::number(of.moves), tr("The length of a best route"),
         tr("move(s)", nullptr, of.moves)},
        {tr("shortest routes"),
         of.shortestRoutes < MaxCountedRoutes ? Words::number(of.shortestRoutes) : tr("≥ 1 billion"),
         tr("How many routes are that short"), tr("shortest route(s)", nullptr, of.shortestRoutes)},
        {tr("open"), tr("%1%").arg(qRound(of.openShare * 100)),
         tr("The share of all cells that are not wall")},
    };
    if (hasBranching) {
        const Branching branching = of.branching.value_or(Branching());
        all.push_back({tr("dead ends"), Words::number(branching.deadEndCount),
                       tr("Reachable cells with one way out, S and E aside"),
                       tr("dead end(s)", nullptr, branching.deadEndCount)});
        all.push_back({tr("junctions"), Words::number(branching.junctions),
                       tr("Reachable cells with three or four ways out"),
                       tr("junction(s)", nullptr, branching.junctions)});
        all.push_back({tr("loops"), Words::number(branching.loops),
                       tr("Independent ways to walk in a circle"), tr("loop(s)", nullptr, branching.loops)});
    } else {
        const Traps traps = of.traps.value_or(Traps());
        const double trapped =
            static_cast<double>(traps.count) / static_cast<double>(std::max<std::int64_t>(traps.among, 1));
        all.push_back({tr("reached"), of.traps ? percent(of.reachedShare) : unknownFigure(),
                       tr("The share of the open cells that games enter")});
        all.push_back({tr("states"), of.traps ? Words::number(traps.among) : unknownFigure(),
                       tr("The states in which a game goes on"), tr("state(s)", nullptr, traps.among)});
        all.push_back({tr("trapped"), of.traps ? percent(trapped) : unknownFigure(),
                       tr("The share of those states from which no route wins")});
    }
    for (Figure& figure : all) {
        figure.value = statistics ? figure.value : pendingFigure();
    }
    return all;
}

std::vector<StatisticsText::Figure> StatisticsText::levelFigures(const Statistics& statistics)
{
    return {{tr("cost"), Words::cost(statistics.cost), tr("Of a cheapest route")},
            {tr("traps"), statistics.traps ? Words::number(statistics.traps->count) : unknownFigure(),
             tr("States in which the game goes on but cannot be won")},
            {tr("spare keys"), statistics.spareKeys.empty() ? tr("none") : toQString(statistics.spareKeys),
             tr("Keys that the level can be won without")}};
}

StatisticsText::Figure StatisticsText::idlePieces(const std::optional<std::vector<Cell>>* cells)
{
    const QString count = !cells   ? pendingFigure()
                          : *cells ? Words::number(std::ssize(**cells))
                                   : unknownFigure();
    return {tr("idle pieces"), count, tr("Pieces without which the best route would cost the same"),
            tr("idle piece(s)", nullptr, cells && *cells ? std::ssize(**cells) : 0)};
}

StatisticsText::Figure StatisticsText::solution(const Draft& draft, const std::optional<Report>& report)
{
    const QString name = tr("solution");
    if (!report) {
        return {name, pendingFigure(), tr("The route that you mean")};
    }
    switch (verdictOnSolution(draft, *report)) {
    case SolutionVerdict::NotSet:
        return {
            name, tr("not set"),
            tr("The route that you mean. Win the level in Play to record one, and be warned of shortcuts.")};
    case SolutionVerdict::Fails:
        return {name, tr("fails"), tr("The route that you mean does not win.")};
    case SolutionVerdict::Beaten:
        return {name, tr("not best"), tr("The route that you mean wins, but there is a shortcut.")};
    case SolutionVerdict::Holds:
        return {name, tr("best"), tr("The route that you mean wins, and no route costs less.")};
    }
    Q_UNREACHABLE();
}

StatisticsText::Figure StatisticsText::difficulty(const Statistics* statistics)
{
    return {tr("difficulty"),
            statistics ? tr("%1 of %2").arg(statistics->difficulty()).arg(MaxDifficulty) : pendingFigure(),
            statistics ? tr("How much there is along the best route to mislead: %1")
                             .arg(points(statistics->difficultyPoints))
                       : QString()};
}

QString StatisticsText::brief(std::int64_t moves, int difficulty)
{
    return tr("%n move(s), difficulty %1 of %2", nullptr, moves).arg(difficulty).arg(MaxDifficulty);
}

QString StatisticsText::points(std::int64_t points)
{
    return tr("%1 point(s)", nullptr, pluralCount(points)).arg(Words::number(points));
}

QString StatisticsText::dots(int difficulty)
{
    return QString(difficulty, u'●') + QString(MaxDifficulty - difficulty, u'○');
}

} // namespace mazewright

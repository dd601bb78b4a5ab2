#include "core/models/report_marks.h"

#include "core/models/game_model.h"
#include "core/text/turn_text.h"

namespace mazewright {

Marks marksFor(const Report& report)
{
    Marks marks;
    for (const Problem& problem : report.problems) {
        if (problem.code == ProblemCode::UnreachableExit) {
            marks.emplace_back(RegionMark{MarkRole::Reached, report.reached});
        }
        if (problem.code == ProblemCode::UnreachableFloor) {
            marks.emplace_back(RegionMark{MarkRole::Warning, report.stranded});
        } else {
            marks.emplace_back(CellsMark{MarkRole::Error, problem.cells});
        }
    }
    return marks;
}

Marks marksFor(const Insight& insight, const std::set<MarkRole>& overlays)
{
    // A region is shared and a path is copied, which would hold up the pointer on a route of millions.
    constexpr std::size_t LongestPath = 20'000;
    const std::vector<Cell>& route = insight.statistics.route;
    Marks marks;
    if (overlays.contains(MarkRole::ChokePoint)) {
        marks.emplace_back(RegionMark{MarkRole::ChokePoint, insight.chokePoints});
    }
    if (overlays.contains(MarkRole::DeadEnd)) {
        marks.emplace_back(RegionMark{MarkRole::DeadEnd, insight.statistics.deadEnds});
    }
    if (overlays.contains(MarkRole::ShortestRoute) && route.size() <= LongestPath) {
        marks.emplace_back(PathMark{MarkRole::ShortestRoute, route});
    } else if (overlays.contains(MarkRole::ShortestRoute)) {
        marks.emplace_back(RegionMark{MarkRole::ShortestRoute, insight.onRoute});
    }
    if (overlays.contains(MarkRole::Distance)) {
        marks.emplace_back(FieldMark{MarkRole::Distance, insight.fromStart});
    }
    return marks;
}

Marks marksFor(const GameModel& game)
{
    Marks marks{PathMark{MarkRole::Trail, game.trail()}};
    if (game.turns().empty()) {
        return marks;
    }
    const Turn& turn = game.turns().back();
    if (!turn.moved()) {
        marks.emplace_back(CellsMark{MarkRole::Refused, {turn.target}});
    }
    if (game.rules().scoring) {
        const MarkRole role = turn.rule == RewardRule::Exit   ? MarkRole::Gain
                              : turn.rule == RewardRule::Move ? MarkRole::Plain
                                                              : MarkRole::Cost;
        marks.emplace_back(CaptionMark{role, TurnText::reward(turn.reward), turn.position});
    }
    return marks;
}

} // namespace mazewright

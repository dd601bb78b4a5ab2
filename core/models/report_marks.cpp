#include "core/models/report_marks.h"

#include "core/models/game_model.h"
#include "core/text/turn_text.h"

namespace mazewright {

bool tintsWhatIsReached(const Report& report)
{
    // Where crates or the chaser are to blame, the player can often walk everywhere.
    return report.tiles && (report.tiles->isFixedBoard() || !report.reached.contains(report.tiles->exit()));
}

Marks marksFor(const Report& report)
{
    Marks marks;
    for (const Problem& problem : report.problems) {
        if (problem.code == ProblemCode::UnreachableExit) {
            if (tintsWhatIsReached(report)) {
                marks.emplace_back(RegionMark{MarkRole::Reached, report.reached});
            }
            for (const std::vector<Cell>* blamed : {&problem.cause.cells, &problem.cause.doors}) {
                marks.emplace_back(CellsMark{
                    MarkRole::Error,
                    {blamed->begin(),
                     blamed->begin() + std::min<std::ptrdiff_t>(std::ssize(*blamed), Problem::MaxCells)}});
            }
        }
        if (problem.code == ProblemCode::UnreachableFloor) {
            marks.emplace_back(RegionMark{MarkRole::Warning, report.stranded});
        } else if (problem.code == ProblemCode::Trap) {
            marks.emplace_back(RegionMark{MarkRole::Trap, report.traps.cells});
        } else {
            marks.emplace_back(
                CellsMark{problem.isError() ? MarkRole::Error : MarkRole::Warning, problem.cells});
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
    if (overlays.contains(MarkRole::Distance)) { // it covers every cell, so it lies under the others
        marks.emplace_back(FieldMark{MarkRole::Distance, insight.fromStart});
    }
    if (overlays.contains(MarkRole::ChokePoint) && insight.mustPass) {
        marks.emplace_back(RegionMark{MarkRole::ChokePoint, *insight.mustPass});
    }
    if (overlays.contains(MarkRole::DeadEnd)) {
        marks.emplace_back(RegionMark{MarkRole::DeadEnd, insight.deadBranches});
        marks.emplace_back(RegionMark{MarkRole::Trap, insight.trapCells});
    }
    if (overlays.contains(MarkRole::ShortestRoute) && route.size() <= LongestPath) {
        marks.push_back(routeMark(route, insight.statistics.pickUps));
    } else if (overlays.contains(MarkRole::ShortestRoute)) {
        marks.emplace_back(RegionMark{MarkRole::ShortestRoute, insight.onRoute});
    }

    return marks;
}

Mark routeMark(const std::vector<Cell>& cells, const std::vector<Cell>& pickUps)
{
    // A best route comes back to a cell only after picking something up, or across a slide.
    return pickUps.empty() ? Mark(PathMark{MarkRole::ShortestRoute, cells})
                           : OrderedPathMark{MarkRole::ShortestRoute, cells, pickUps};
}

Marks marksFor(const GameModel& game)
{
    Marks marks{PathMark{MarkRole::Trail, game.trail()}};
    if (game.turns().size() > GameModel::MaxTrailTurns) {
        marks.insert(marks.begin(), MaskMark{MarkRole::Trail, game.maze()->size(), [&game](Cell cell) {
                                                 return game.maze() && game.maze()->isOpen(cell) &&
                                                        hasVisited(*game.maze(), game.state(), cell);
                                             }});
    }
    if (game.isFoggy()) {
        marks.emplace_back(MaskMark{MarkRole::Fog, game.maze()->size(), game.hiddenCells()});
    }
    if (game.turns().empty()) {
        return marks;
    }
    const Turn& turn = game.turns().back();
    if (!turn.moved()) {
        marks.emplace_back(CellsMark{MarkRole::Refused, {turn.refusedAt()}});
    }
    if (game.rules().scoring) {
        const MarkRole role = turn.rule == RewardRule::Exit   ? MarkRole::Gain
                              : turn.rule == RewardRule::Move ? MarkRole::Plain
                                                              : MarkRole::Cost;
        marks.emplace_back(CaptionMark{role, TurnText::reward(turn.reward), turn.after.cell});
    }
    return marks;
}

} // namespace mazewright

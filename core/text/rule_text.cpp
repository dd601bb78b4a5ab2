#include "core/text/rule_text.h"

#include "core/map/board_now.h"
#include "core/text/piece_text.h"
#include "core/text/score_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <tuple>

namespace mazewright {

namespace {

/// The questions about the cell on which the first step comes down.
std::vector<TableRow> checksOfCell(const Turn& turn)
{
    const QString yes = RuleText::tr("Yes");
    if (turn.obstacle == Obstacle::Outside) {
        return {{{RuleText::tr("Inside?"), RuleText::tr("No, it is off the map")}, Tone::Bad},
                {{RuleText::tr("Open?"), RuleText::tr("Not asked")}, Tone::Muted}};
    }
    const bool isWall = turn.obstacle == Obstacle::Wall;
    std::vector<TableRow> rows{{{RuleText::tr("Inside?"), yes}, Tone::Good},
                               {{RuleText::tr("Open?"), isWall ? RuleText::tr("No, it is a wall") : yes},
                                isWall ? Tone::Bad : Tone::Good}};
    if (!turn.moved() && !isWall) {
        rows.push_back(
            {{RuleText::tr("Allowed?"), RuleText::tr("No, %1").arg(TurnText::refusal(turn))}, Tone::Bad});
    }
    return rows;
}

/// The questions about the first step, as far as they are asked.
std::vector<TableRow> checksOf(const Movement& movement, const Turn& turn)
{
    if (turn.action == Action::Wait) {
        return {{{RuleText::tr("Allowed?"), RuleText::tr("Yes, waiting always is")}, Tone::Good}};
    }
    std::vector<TableRow> rows;
    for (const auto& [obstacle, question, isAsked] :
         {std::tuple(Obstacle::Movement, RuleText::tr("A step?"), !movement.isWalking()),
          std::tuple(Obstacle::Turn, RuleText::tr("May turn?"), movement.hasHeading())}) {
        if (turn.obstacle == obstacle) {
            rows.push_back({{question, RuleText::tr("No, %1").arg(TurnText::refusal(turn))}, Tone::Bad});
            return rows;
        }
        if (isAsked) {
            rows.push_back({{question, RuleText::tr("Yes")}, Tone::Good});
        }
    }
    std::ranges::move(checksOfCell(turn), std::back_inserter(rows));
    return rows;
}

std::vector<TableRow> eventsOf(const Maze& maze, const Turn& turn, const HiddenCells& isHidden)
{
    std::vector<TableRow> rows;
    if (turn.length > 1) {
        rows.push_back(
            {{RuleText::tr("Slide"),
              (goesToASide(turn.action) ? RuleText::tr("%1 cells, to %2") : RuleText::tr("%1 steps, to %2"))
                  .arg(Words::number(turn.length), Words::cell(turn.met))}});
    }
    if (const QString effect = Words::list(TurnText::effects(turn, isHidden)); !effect.isEmpty()) {
        rows.push_back({{RuleText::tr("Piece"), Words::capitalised(effect)}});
    }
    if (const QString chase = TurnText::chase(turn, isHidden); !chase.isEmpty()) {
        rows.push_back({{RuleText::tr("Chaser"), chase}, turn.events.isCaught ? Tone::Bad : Tone::Plain});
    }
    if (const auto pads = std::ssize(maze.layout().pads); pads > 0) {
        rows.push_back({{RuleText::tr("Pads"), RuleText::tr("%1 of %2 have a crate")
                                                   .arg(pads - BoardNow(maze, turn.after).emptyPads())
                                                   .arg(pads)}});
    }
    if (maze.heldBits() > 0) {
        rows.push_back({{RuleText::tr("Held"), PieceText::held(maze, turn.after.held)}});
    }
    if (const std::optional<Action> heading = maze.headingOf(turn.after)) {
        rows.push_back({{RuleText::tr("Heading"), Words::direction(*heading)}});
    }
    if (maze.hasCosts()) {
        rows.push_back(
            {{RuleText::tr("Cost"), RuleText::tr("%1 → %2").arg(Words::cost(turn.costSoFar - turn.cost),
                                                                Words::cost(turn.costSoFar))}});
    }
    return rows;
}

} // namespace

std::vector<TableRow> RuleText::decision(const Maze& maze, const Turn& turn, const Rulebook& rules,
                                         const HiddenCells& isHidden)
{
    const auto withSign = [](int delta) { return (delta > 0 ? "+" : "") + QString::number(delta); };
    const QString mode = toQString(nameOf(turn.mode));
    const QString reward = tr("%1 for %2").arg(TurnText::reward(turn.reward), ScoreText::reason(turn));

    std::vector<TableRow> rows{
        {{tr("Action"), tr("%1 = %2, delta (%3, %4)")
                            .arg(Words::direction(turn.action))
                            .arg(maze.actions().numberOf(turn.action))
                            .arg(withSign(stepOf(turn.action).row), withSign(stepOf(turn.action).col))}},
        {{tr("Target"), turn.target == targetOf(turn.from, turn.action)
                            ? place(turn.target)
                            : tr("%1, over the edge").arg(place(turn.target))}}};
    if (turn.slipped()) {
        rows.insert(rows.begin(),
                    {{tr("Slip"), tr("%1 was meant, and turned into %2")
                                      .arg(Words::direction(turn.intended), Words::direction(turn.action))},
                     Tone::Warning});
    }
    std::ranges::move(checksOf(maze.movement(), turn), std::back_inserter(rows));
    std::ranges::move(eventsOf(maze, turn, isHidden), std::back_inserter(rows));
    rows.insert(
        rows.end(),
        {{{tr("Mode"), turn.mode == TurnMode::Blocked ? tr("%1: no action is valid").arg(mode) : mode}},
         {{tr("Position"), place(turn.after.cell)}},
         {{tr("Moves"), turn.moved() ? tr("%1 → %2").arg(turn.moves - 1).arg(turn.moves)
                                     : tr("Still %1").arg(turn.moves)}},
         {{tr("Reward"), !rules.scoring  ? tr("None under %1").arg(toQString(rules.name))
                         : turn.cost > 1 ? tr("%1, × %2").arg(reward, Words::cost(turn.cost))
                                         : reward}}});
    return rows;
}

QString RuleText::otherReward(const Turn& turn, const Rulebook& rules, Size size)
{
    const Rulebook& other = rules.name == notebookRules().name ? treasureRules() : notebookRules();
    const Hundredths reward = rewardFor(turn, *other.scoring, size);
    if ((rules != treasureRules() && rules != notebookRules()) || reward == turn.reward) {
        return {};
    }
    return tr("Under %1 this turn gives %2, not %3.")
        .arg(toQString(other.name), TurnText::reward(reward), TurnText::reward(turn.reward));
}

QString RuleText::place(Cell cell)
{
    return tr("%1, from zero %2").arg(Words::cell(cell), zeroBased(cell));
}

QString RuleText::zeroBased(Cell cell)
{
    return QStringLiteral("[%1, %2]").arg(cell.row).arg(cell.col);
}

QString RuleText::actions(const Maze& maze, State state)
{
    QStringList names;
    for (const Action action : validActions(maze, state)) {
        names << tr("%1 = %2").arg(Words::direction(action)).arg(maze.actions().numberOf(action));
    }
    return names.isEmpty() ? tr("none") : names.join(", ");
}

} // namespace mazewright

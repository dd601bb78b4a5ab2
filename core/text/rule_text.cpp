#include "core/text/rule_text.h"

#include "core/map/board_now.h"
#include "core/text/phrases.h"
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
    const QString yes = phrase("yes");
    if (turn.obstacle == Obstacle::Outside) {
        return {{{phrase("row-is-inside"), phrase("no-off-the-map")}, Tone::Bad},
                {{phrase("row-is-open"), phrase("not-asked")}, Tone::Muted}};
    }
    const bool isWall = turn.obstacle == Obstacle::Wall;
    std::vector<TableRow> rows{
        {{phrase("row-is-inside"), yes}, Tone::Good},
        {{phrase("row-is-open"), isWall ? phrase("no-wall") : yes}, isWall ? Tone::Bad : Tone::Good}};
    if (!turn.moved() && !isWall) {
        rows.push_back(
            {{phrase("row-is-allowed"), phrase("no-because").arg(TurnText::refusal(turn))}, Tone::Bad});
    }
    return rows;
}

/// The questions about the first step, as far as they are asked.
std::vector<TableRow> checksOf(const Movement& movement, const Turn& turn)
{
    if (turn.action == Action::Wait) {
        return {{{phrase("row-is-allowed"), phrase("yes-to-waiting")}, Tone::Good}};
    }
    std::vector<TableRow> rows;
    for (const auto& [obstacle, question, isAsked] :
         {std::tuple(Obstacle::Movement, phrase("row-is-step"), !movement.isWalking()),
          std::tuple(Obstacle::Turn, phrase("row-may-turn"), movement.hasHeading())}) {
        if (turn.obstacle == obstacle) {
            rows.push_back({{question, phrase("no-because").arg(TurnText::refusal(turn))}, Tone::Bad});
            return rows;
        }
        if (isAsked) {
            rows.push_back({{question, phrase("yes")}, Tone::Good});
        }
    }
    std::ranges::move(checksOfCell(turn), std::back_inserter(rows));
    return rows;
}

std::vector<TableRow> eventsOf(const Maze& maze, const Turn& turn, const HiddenCells& isHidden)
{
    std::vector<TableRow> rows;
    if (turn.length > 1) {
        rows.push_back({{phrase("row-slide"), (goesToASide(turn.action) ? phrase("slid-cells", turn.length)
                                                                        : phrase("slid-steps", turn.length))
                                                  .arg(Words::cell(turn.met))}});
    }
    if (const QString effect = TurnText::effects(turn, isHidden).join(' '); !effect.isEmpty()) {
        rows.push_back({{phrase("row-piece"), effect}});
    }
    if (const QString chase = TurnText::chase(turn, isHidden); !chase.isEmpty()) {
        rows.push_back({{phrase("row-chaser"), chase}, turn.events.isCaught ? Tone::Bad : Tone::Plain});
    }
    if (const auto pads = std::ssize(maze.layout().pads); pads > 0) {
        rows.push_back({{phrase("row-pads"),
                         phrase("pads-filled", pads - BoardNow(maze, turn.after).emptyPads()).arg(pads)}});
    }
    if (maze.heldBits() > 0) {
        rows.push_back({{phrase("row-held"), PieceText::held(maze, turn.after.held)}});
    }
    if (const std::optional<Action> heading = maze.headingOf(turn.after)) {
        rows.push_back({{phrase("row-heading"), Words::direction(*heading)}});
    }
    if (maze.hasCosts()) {
        rows.push_back({{phrase("row-cost"),
                         phrase("changed-to")
                             .arg(Words::cost(turn.costSoFar - turn.cost), Words::cost(turn.costSoFar))}});
    }
    return rows;
}

} // namespace

std::vector<TableRow> RuleText::decision(const Maze& maze, const Turn& turn, const Rulebook& rules,
                                         const HiddenCells& isHidden, Terms terms)
{
    const auto withSign = [](int delta) { return (delta > 0 ? "+" : "") + QString::number(delta); };
    const bool isPlain = terms == Terms::Plain;
    const QString direction = Words::direction(turn.action);
    const QString target = place(turn.target, terms);

    std::vector<TableRow> rows;
    if (turn.slipped()) {
        rows.push_back(
            {{phrase("row-slip"), phrase("slip-turned").arg(Words::direction(turn.intended), direction)},
             Tone::Warning});
    }
    rows.push_back({{phrase("row-action"), isPlain ? direction
                                                   : phrase("action-and-delta")
                                                         .arg(direction)
                                                         .arg(maze.actions().numberOf(turn.action))
                                                         .arg(withSign(stepOf(turn.action).row),
                                                              withSign(stepOf(turn.action).col))}});
    rows.push_back({{phrase("row-target"), turn.target == targetOf(turn.from, turn.action)
                                               ? target
                                               : phrase("place-over-the-edge").arg(target)}});
    std::ranges::move(checksOf(maze.movement(), turn), std::back_inserter(rows));
    std::ranges::move(eventsOf(maze, turn, isHidden), std::back_inserter(rows));
    if (!isPlain) {
        const QString mode = toQString(nameOf(turn.mode));
        rows.push_back({{phrase("row-mode"),
                         turn.mode == TurnMode::Blocked ? phrase("mode-is-blocked").arg(mode) : mode}});
    }
    rows.push_back({{phrase("row-position"), place(turn.after.cell, terms)}});
    rows.push_back(
        {{phrase("row-moves"), turn.moved() ? phrase("changed-to").arg(turn.moves - 1).arg(turn.moves)
                                            : phrase("still").arg(turn.moves)}});
    if (rules.scoring) {
        const QString reward = ScoreText::rewardWithReason(turn);
        rows.push_back(
            {{phrase("row-reward"),
              turn.cost > 1 ? phrase("reward-times-cost").arg(reward, Words::cost(turn.cost)) : reward}});
    } else if (!isPlain) {
        rows.push_back({{phrase("row-reward"), phrase("no-reward").arg(toQString(rules.name))}});
    }
    return rows;
}

std::vector<TableRow> RuleText::beginning(const GameState& state, Terms terms)
{
    std::vector<TableRow> rows;
    if (terms == Terms::OfPrograms) {
        rows.push_back({{phrase("row-mode"), toQString(nameOf(state.mode))}});
    }
    rows.push_back({{phrase("row-position"), place(state.here.cell, terms)}});
    return rows;
}

std::optional<Rulebook> RuleText::rulesToCompareWith(const Rulebook& rules)
{
    if (rules == treasureRules()) {
        return notebookRules();
    }
    return rules == notebookRules() ? std::optional(treasureRules()) : std::nullopt;
}

QString RuleText::otherReward(const Turn& turn, const Rulebook& rules, Size size)
{
    const std::optional<Rulebook> other = rulesToCompareWith(rules);
    const Hundredths reward = other ? rewardFor(turn, *other->scoring, size) : turn.reward;
    if (reward == turn.reward) {
        return {};
    }
    return phrase("reward-elsewhere")
        .arg(toQString(other->name), TurnText::reward(reward), TurnText::reward(turn.reward));
}

QString RuleText::place(Cell cell, Terms terms)
{
    return terms == Terms::Plain ? Words::cell(cell)
                                 : phrase("place-from-zero").arg(Words::cell(cell), zeroBased(cell));
}

QString RuleText::zeroBased(Cell cell)
{
    return QStringLiteral("[%1, %2]").arg(cell.row).arg(cell.col);
}

QString RuleText::actions(const Maze& maze, State state, Terms terms)
{
    QStringList names;
    for (const Action action : validActions(maze, state)) {
        const QString name = Words::direction(action);
        names << (terms == Terms::Plain
                      ? name
                      : phrase("action-and-number").arg(name).arg(maze.actions().numberOf(action)));
    }
    return names.isEmpty() ? phrase("no-action") : names.join(", ");
}

} // namespace mazewright

#include "core/text/rule_text.h"

#include "core/text/score_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

std::vector<TableRow> RuleText::decision(const Turn& turn, const Rulebook& rules)
{
    const auto withSign = [](int delta) { return (delta > 0 ? "+" : "") + QString::number(delta); };

    const Cell delta = neighbour({}, turn.action);
    const bool isInside = turn.obstacle != Obstacle::Outside;
    const QString mode = toQString(nameOf(turn.mode));
    const QString reward = tr("%1 by row %2, %3")
                               .arg(TurnText::reward(turn.reward))
                               .arg(static_cast<int>(turn.rule) + 1)
                               .arg(ScoreText::reason(turn.rule));
    return {{{tr("Action"), tr("%1 = %2, delta (%3, %4)")
                                .arg(Words::direction(turn.action))
                                .arg(numberOf(turn.action))
                                .arg(withSign(delta.row), withSign(delta.col))}},
            {{tr("Target"), place(turn.target)}},
            {{tr("Inside?"), isInside ? tr("Yes") : tr("No, it is off the map")},
             isInside ? Tone::Good : Tone::Bad},
            {{tr("Open?"), !isInside      ? tr("Not asked")
                           : turn.moved() ? tr("Yes")
                                          : tr("No, it is a wall")},
             !isInside      ? Tone::Muted
             : turn.moved() ? Tone::Good
                            : Tone::Bad},
            {{tr("Mode"), turn.mode == TurnMode::Blocked ? tr("%1: no action is valid").arg(mode) : mode}},
            {{tr("Position"), place(turn.position)}},
            {{tr("Moves"), turn.moved() ? tr("%1 → %2").arg(turn.moves - 1).arg(turn.moves)
                                        : tr("Still %1").arg(turn.moves)}},
            {{tr("Reward"), rules.scoring ? reward : tr("None under %1").arg(toQString(rules.name))}}};
}

QString RuleText::otherReward(const Turn& turn, const Rulebook& rules, Size size)
{
    const Rulebook& other = rules.name == notebookRules().name ? treasureRules() : notebookRules();
    const Hundredths reward = rewardFor(turn.rule, *other.scoring, size);
    if (!rules.scoring || reward == turn.reward) {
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

QString RuleText::actions(const std::vector<Action>& valid)
{
    QStringList numbers;
    QStringList names;
    for (const Action action : valid) {
        numbers << QString::number(numberOf(action));
        names << Words::direction(action);
    }
    return tr("[%1]: %2").arg(numbers.join(", "), names.isEmpty() ? tr("none") : names.join(", "));
}

QString RuleText::describe(const SearchWalk::Visit& visit, Direction direction)
{
    const QString cell = Words::cell(neighbour(visit.cell, direction));
    switch (visit.neighbours[numberOf(direction)]) {
    case SearchWalk::Outcome::Queued:
        return tr("%1 is new: queued at %2").arg(cell).arg(visit.distance + 1);
    case SearchWalk::Outcome::Seen:
        return tr("%1 was seen before").arg(cell);
    case SearchWalk::Outcome::Wall:
        return tr("%1 is a wall").arg(cell);
    case SearchWalk::Outcome::Outside:
        break;
    }
    return tr("%1 is outside the map").arg(cell);
}

} // namespace mazewright

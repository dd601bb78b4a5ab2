#include "core/text/score_text.h"

#include "core/text/campaign_text.h"
#include "core/text/phrases.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <map>

namespace mazewright {
namespace {

QString timeOf(std::chrono::milliseconds time)
{
    if (time.count() < 100) { // one run or one click takes no time at all
        return ScoreText::tr("under 0.1 s");
    }
    const auto seconds = time.count() / 1000;
    return seconds < 60 ? ScoreText::tr("%1.%2 s").arg(seconds).arg(time.count() % 1000 / 100)
                        : ScoreText::tr("%1:%2 min").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace

QString ScoreText::title(const Rulebook& rules)
{
    const bool isChanged = findRulebook(rules.name) != rules;
    const std::map<std::string_view, QString> titles{
        {"classic", isChanged ? tr("Changed classic") : tr("Classic")},
        {"treasure", isChanged ? tr("Changed treasure") : tr("Treasure")},
        {"notebook", isChanged ? tr("Changed notebook") : tr("Notebook")},
        {"gridworld", isChanged ? tr("Changed gridworld") : tr("Gridworld")},
        {"frozenlake", isChanged ? tr("Changed frozen lake") : tr("Frozen lake")},
        {"cliff", isChanged ? tr("Changed cliff") : tr("Cliff")}};
    return titles.contains(rules.name) ? titles.at(rules.name) : toQString(rules.name);
}

QString ScoreText::rulebookNames()
{
    QStringList names;
    for (const Rulebook& rules : rulebooks()) {
        names << toQString(rules.name);
    }
    return Words::alternatives(names);
}

QString ScoreText::describe(const RulebookError& error)
{
    const QString word = Words::excerpt(toQString(error.word).trimmed());
    switch (error.kind) {
    case RulebookError::Kind::UnknownKey:
        return tr("“%1” does not set slip, move, revisit, invalid, exit or pit, as move=-0.2 would")
            .arg(word);
    case RulebookError::Kind::NoRewards:
        return tr("“%1” sets a reward, but classic has none and takes only slip").arg(word);
    case RulebookError::Kind::BadReward:
        return tr("“%1” is not a reward in whole hundredths, from -%2 to %2")
            .arg(word, QString::number(MaxReward / 100));
    case RulebookError::Kind::BadSlip:
        return tr("“%1” is not a chance from 0 to 1, such as 0.2 or 2/3").arg(word);
    case RulebookError::Kind::UnknownName:
        break;
    }
    return tr("“%1” is not one of %2").arg(word, rulebookNames());
}

QString ScoreText::summary(const Rulebook& rules)
{
    const QString rewards =
        !rules.scoring ? tr("count moves")
        : rules.hasMinimum() && rules.scoring->invalid < 0
            ? tr("rewards, a wall costs %1").arg(TurnText::reward(-rules.scoring->invalid).sliced(1))
            : tr("a move %1, a pit %2")
                  .arg(TurnText::reward(rules.scoring->move), TurnText::reward(rules.scoring->pit));
    //: A label. %1 is such as "count moves", and %2 is the chance that a move slips.
    return rules.slip > 0 ? tr("%1, slip %2").arg(rewards, toQString(slipText(rules.slip))) : rewards;
}

QStringList ScoreText::explanation(const Rulebook& rules, Size size)
{
    QStringList sentences;
    if (rules.slip > 0) {
        sentences
            << tr("A move may slip to one side, with a chance of %1.").arg(toQString(slipText(rules.slip)));
    }
    if (const std::optional<Scoring>& scoring = rules.scoring) {
        sentences << tr("Each turn earns a reward: %1 for a new cell, %2 for a visited one, %3 for a refused "
                        "move, %4 for a pit and %5 for the treasure.")
                         .arg(TurnText::reward(scoring->move), TurnText::reward(scoring->revisit),
                              TurnText::reward(scoring->invalid), TurnText::reward(scoring->pit),
                              TurnText::reward(scoring->exit));
    }
    if (rules.hasMinimum()) {
        sentences << tr("The game is lost if the total falls below %1.")
                         .arg(TurnText::reward(*rules.scoring->minimum(size)));
    }
    return sentences;
}

QString ScoreText::reason(const Turn& turn)
{
    switch (turn.rule) {
    case RewardRule::Exit:
        return phrase("for-exit");
    case RewardRule::Blocked:
        return phrase("for-blocked");
    case RewardRule::Invalid:
        return phrase("for-invalid");
    case RewardRule::Pit:
        return turn.events.isCaught ? phrase("for-caught") : phrase("for-pit");
    case RewardRule::Revisit:
        return phrase("for-revisit");
    case RewardRule::Move:
        break;
    }
    return phrase("for-move");
}

QString ScoreText::rewardWithReason(const Turn& turn)
{
    return phrase("reward-for").arg(TurnText::reward(turn.reward), reason(turn));
}

QString ScoreText::belowMinimum(Hundredths total, Hundredths minimum)
{
    return phrase("lost-below-minimum").arg(TurnText::reward(total), TurnText::reward(minimum));
}

QString ScoreText::title(RaceLevel level)
{
    return std::array{tr("Easy"), tr("Medium"), tr("Hard")}[static_cast<std::size_t>(level)];
}

QString ScoreText::lead(int moves)
{
    if (moves == 0) {
        return tr("Neck and neck");
    }
    return moves > 0 ? tr("You lead by %n move(s)", nullptr, moves)
                     : tr("The rival leads by %n move(s)", nullptr, -moves);
}

QString ScoreText::describe(const Score& score)
{
    return Words::moves(score.moves) +
           (score.cost ? " · " + tr("cost %1").arg(Words::cost(*score.cost)) : "") +
           (score.total ? " · " + TurnText::reward(*score.total) : "") + " · " + timeOf(score.time);
}

QString ScoreText::whyNoBest(bool hadHelp)
{
    return hadHelp ? tr("This win sets no best, as you had help")
                   : tr("This win sets no best, as it did not begin at the start");
}

QString ScoreText::verdict(const Score& score, const std::optional<Score>& previous)
{
    if (!previous) {
        return tr("First win: %1").arg(describe(score));
    }
    const bool isBetter = score.moves < previous->moves || score.time < previous->time ||
                          score.total > previous->total || score.cost < previous->cost;
    return isBetter
               ? tr("New best! %1").arg(describe(score))
               : tr("%1. Your best: %2").arg(Words::capitalised(timeOf(score.time)), describe(*previous));
}

QString ScoreText::lineToShare(const QString& title, const Score& score, int stars, Cost par)
{
    //: %1 is the level's title, %2 its stars, %3 the cost or such as "8 moves", %4 a number and %5 a time.
    const QString line = score.cost ? tr("Mazewright · %1 · %2 · cost %3, par %4 · %5")
                                    : tr("Mazewright · %1 · %2 · %3, par %4 · %5");
    return line.arg(title, CampaignText::starRow(stars),
                    score.cost ? Words::cost(*score.cost) : Words::moves(score.moves), Words::cost(par),
                    timeOf(score.time));
}

} // namespace mazewright

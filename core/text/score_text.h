#pragma once

#include "core/rules/rival.h"
#include "core/rules/score.h"

#include <QCoreApplication>
#include <QStringList>

namespace mazewright {

/// What there is to say of rulebooks, rewards, races and personal bests.
class ScoreText {
    Q_DECLARE_TR_FUNCTIONS(ScoreText)

public:
    static QString title(const Rulebook& rules);
    static QString summary(const Rulebook& rules);
    /// Sentences on the slip, the rewards and the minimum. The classic rules have none.
    static QStringList explanation(const Rulebook& rules, Size size);
    /// A clause.
    static QString describe(const RulebookError& error);
    /// "classic, treasure, notebook, gridworld, frozenlake or cliff".
    static QString rulebookNames();
    /// What a turn was rewarded for: "a new cell".
    static QString reason(const Turn& turn);
    /// "-0.04 for a new cell".
    static QString rewardWithReason(const Turn& turn);
    static QString belowMinimum(Hundredths total, Hundredths minimum);

    static QString title(RaceLevel level);
    /// "You lead by 3 moves."
    static QString lead(int moves);

    /// "8 moves · +0.72 · 4.2 s".
    static QString describe(const Score& score);
    /// How a win that counts compares with the best before it.
    static QString verdict(const Score& score, const std::optional<Score>& previous);
    static QString whyNoBest(bool hadHelp);
    /// A win in one line, which gives away nothing of its route.
    static QString lineToShare(const QString& title, const Score& score, int stars, Cost par);
};

} // namespace mazewright

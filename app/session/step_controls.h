#pragma once

#include "app/session/activity.h"

#include <QCoreApplication>

#include <functional>

namespace mazewright {

/// The keys and the marks of a movement's steps, the same wherever the fox is steered.
class StepControls {
    Q_DECLARE_TR_FUNCTIONS(StepControls)

public:
    /// The keypad, the keys that the marks show, and Space for waiting. Each works while the game has such a
    /// step.
    static std::vector<KeyGroup> keys(const GameModel& game, const std::function<void(Action)>& go);
    /// The same, after the arrows and WASD, which are listed with that effect.
    static std::vector<KeyGroup> keysWithArrows(const GameModel& game, const QString& effect,
                                                const std::function<void(Action)>& go);
    /// A mark with its key on each of `landingsOf` the game.
    static Marks marks(const GameModel& game);
    /// The same as a sentence, for a screen reader.
    static QString describe(const GameModel& game);
};

} // namespace mazewright

#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace mazewright {

class GameModel;

/// What a screen reader is told of a game that others can see on the board and in the panel.
class SpokenGame {
    Q_DECLARE_TR_FUNCTIONS(SpokenGame)

public:
    /// Sentences on the last reward, where the fox is, and what lies beside it.
    static QStringList describe(const GameModel& shown);
};

} // namespace mazewright

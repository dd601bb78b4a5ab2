#pragma once

#include "core/models/game_model.h"

#include <QString>

class QSettings;

namespace mazewright {

/// Explains each kind of piece once, the first time that the player comes upon it. The settings remember
/// which.
class PieceTips {
public:
    explicit PieceTips(QSettings& settings) : m_settings(settings) {}

    /// A sentence for each new kind that the last turn met, or that lies beside the player. Empty for none.
    QString takeFor(const GameModel& game);

private:
    QSettings& m_settings;
};

} // namespace mazewright

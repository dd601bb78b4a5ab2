#pragma once

#include "core/models/game_model.h"

#include <QStringList>

class QSettings;

namespace mazewright {

/// Explains each kind of piece once, the first time that the player comes upon it. The settings remember
/// which.
class PieceTips {
public:
    explicit PieceTips(QSettings& settings) : m_settings(settings) {}

    /// Adds a tip for each new kind that the last turn met, or that lies beside the player. Tips go once
    /// there has been time to read the latest.
    void follow(const GameModel& game);
    /// Whoever has just lost to a new piece needs its tip again, so a restart keeps them.
    void restart() { m_turnOfLatest = 0; }
    void clear() { m_shown.clear(); }

    /// All that are on show.
    QString text() const { return m_shown.join(' '); }
    /// What the game's last turn has added, if anything.
    QString news(const GameModel& game) const;

private:
    QString takeFor(const GameModel& game);

    QSettings& m_settings;
    QStringList m_shown;
    std::size_t m_turnOfLatest = 0;
};

} // namespace mazewright

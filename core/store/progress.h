#pragma once

#include "core/store/personal_bests.h"

#include <QString>

namespace mazewright {

/// All that a player has earned: the personal bests, and the stars of each map.
class Progress {
public:
    explicit Progress(const QString& dataFolder);

    PersonalBests& bests() { return m_bests; }
    const PersonalBests& bests() const { return m_bests; }

    /// The most that a win has earned, or zero. A best that was set before there were stars gives its own.
    int starsOf(const QString& fingerprint, Cost leastCost) const;
    /// The same as having a star, but it needs no proof of the map.
    bool hasWon(const QString& fingerprint) const;
    /// Keeps them if they are more than before. Returns what `SharedJsonFile::change` does.
    [[nodiscard]] QString addStars(const QString& fingerprint, int stars);

private:
    PersonalBests m_bests;
    SharedJsonFile m_file;
};

} // namespace mazewright

#pragma once

#include "core/models/latest_job.h"
#include "core/rules/stopwatch.h"
#include "core/store/personal_bests.h"

#include <QObject>

namespace mazewright {

class GameModel;
class MapModel;

/// Times a game from its first turn, and keeps the personal bests of its wins.
class RecordKeeper : public QObject {
    Q_OBJECT

public:
    /// What a win came to.
    struct Result {
        Score score;
        /// False after a hint or a step back, or from another cell than the start.
        bool counts = false;
        /// The best before it.
        std::optional<Score> previous;
    };

    /// `game` is played on `map`.
    RecordKeeper(const MapModel& map, const GameModel& game, const QString& path, const Clock& clock);

    const PersonalBests& bests() const { return m_bests; }
    /// For the game's map and rules.
    std::optional<Score> best() const;
    /// False until `lookedUp` on a large map, whose fingerprint is taken off the GUI thread.
    bool isBestKnown() const;
    /// Set while the game stands won.
    const std::optional<Result>& result() const { return m_result; }
    /// Time does not count while the player is kept from playing.
    void setPaused(bool paused);

signals:
    /// A sentence about the file of personal bests.
    void storageProblem(const QString& message);
    void lookedUp();

private:
    void followTurns();
    const QString& fingerprint() const;

    const MapModel& m_map;
    const GameModel& m_game;
    PersonalBests m_bests;
    Stopwatch m_watch;
    std::optional<Result> m_result;
    // Worked out when first needed for a revision, as it takes a while on a large map.
    mutable QString m_fingerprint;
    mutable quint64 m_fingerprintRevision = 0;
    mutable quint64 m_awaitedRevision = 0;
    mutable LatestJob<QString> m_hashing;
};

} // namespace mazewright

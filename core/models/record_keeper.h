#pragma once

#include "core/models/latest_job.h"
#include "core/rules/stopwatch.h"
#include "core/store/progress.h"

#include <QObject>

namespace mazewright {

class GameModel;
class MapModel;

/// Times a game from its first turn, and keeps the personal bests and the stars of its wins.
class RecordKeeper : public QObject {
    Q_OBJECT

public:
    /// What a win came to.
    struct Result {
        Score score;
        /// False after a hint or a typed route, or from another cell than the start.
        bool counts = false;
        /// The best before it.
        std::optional<Score> previous;
        /// The map had no star before it.
        bool isFirst = false;
        /// Zero from another cell than the start, and on a large map until the best route is known.
        int stars = 0;
    };

    /// `game` is played on `map`.
    RecordKeeper(const MapModel& map, const GameModel& game, const QString& dataFolder, const Clock& clock);

    const Progress& progress() const { return m_progress; }
    /// For the game's map, rules and sight.
    std::optional<Score> best() const;
    /// False until `lookedUp` on a large map, whose fingerprint is taken off the GUI thread.
    bool isBestKnown() const;
    /// It takes no time once the best is known.
    const QString& fingerprint() const;
    /// Set while the game stands won.
    const std::optional<Result>& result() const { return m_result; }
    std::chrono::milliseconds time() const { return m_watch.elapsed(); }
    /// For a game that is taken up again, before its turns are.
    void setTime(std::chrono::milliseconds time) { m_watch.set(time); }
    /// Time does not count while the player is kept from playing.
    void setPaused(bool paused);

signals:
    /// A sentence about a file that could not be kept as it was.
    void storageProblem(const QString& message);
    void lookedUp();

private:
    void followTurns();
    void awardStars();
    void tellOf(const QString& problem);

    const MapModel& m_map;
    const GameModel& m_game;
    Progress m_progress;
    Stopwatch m_watch;
    std::optional<Result> m_result;
    // Worked out when first needed for a revision, as it takes a while on a large map.
    mutable QString m_fingerprint;
    mutable quint64 m_fingerprintRevision = 0;
    mutable quint64 m_awaitedRevision = 0;
    mutable LatestJob<QString> m_hashing;
};

} // namespace mazewright

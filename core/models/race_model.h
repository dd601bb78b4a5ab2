#pragma once

#include "core/agents/policy.h"
#include "core/models/game_model.h"
#include "core/rules/rival.h"
#include "core/rules/stopwatch.h"

#include <QTimer>

namespace mazewright {

/// A race between the player's game and a rival's. A restart of the player's game starts the race again, and
/// a game without a maze ends it.
class RaceModel : public QObject {
    Q_OBJECT

public:
    enum class Phase { Off, Countdown, Running, Paused, PlayerWon, RivalWon, PlayerLost };

    RaceModel(GameModel& player, const Clock& clock, std::uint64_t seed);

    Phase phase() const;
    bool isOn() const { return m_level.has_value(); }
    bool isUnderWay() const { return phase() == Phase::Countdown || phase() == Phase::Running; }
    std::optional<RaceLevel> level() const { return m_level; }
    const GameModel& rival() const { return m_rival; }
    /// 3, 2, 1 during the countdown.
    int secondsToGo() const;
    /// How many moves nearer to the exit the player is than the rival. Nothing if either is trapped, or it is
    /// not yet known.
    std::optional<int> lead() const;

    /// Both go back to the start. With no level the race is off.
    void setLevel(std::optional<RaceLevel> level);
    /// The same, against a rival that follows a learnt policy at the pace of the hard one, until the map
    /// changes.
    void raceAgent(const Policy& policy);
    bool isAgainstAgent() const { return m_agent.has_value(); }
    void setPaused(bool paused);
    /// Lets the rival take the ticks that are due, and then says whether the player may move. A tick that is
    /// due at this very moment waits, so the player wins a tie.
    bool admitsMove();

signals:
    /// The phase, the countdown or the rival has changed.
    void changed();

private:
    void restart();
    void catchUp();

    GameModel& m_player;
    GameModel m_rival;
    std::optional<RaceLevel> m_level;
    std::optional<Policy> m_agent;
    Random m_random;
    Stopwatch m_watch; // from the beginning of the countdown
    std::chrono::milliseconds m_nextTick{};
    int m_shownSeconds = 0;
    QTimer m_poll;
};

} // namespace mazewright

#pragma once

#include <QObject>
#include <QTimer>

#include <chrono>

namespace mazewright {

/// A place among numbered steps, and the timer that moves it on. Whatever has the steps shows the one that
/// `moved` names, and says with `setPlace` where it is and how many there are. A PlaybackBar is its view.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds UsualTimePerStep{450};

    Playback();

    int position() const { return m_position; }
    int length() const { return m_length; }
    bool isPlaying() const { return m_timer.isActive(); }
    bool isAtEnd() const { return m_position == m_length; }

    /// For the owner of the steps, so it does not signal `moved`. Playing pauses at the end.
    void setPlace(int position, int length);
    /// By hand, which pauses.
    void seek(int position);
    /// From the end it begins again.
    void play();
    void pause();
    void setPace(int stepsPerSecond);
    void setTimePerStep(std::chrono::milliseconds time);

signals:
    /// The timer or the user has gone to that step.
    void moved(int position);
    /// The position, the length or `isPlaying` may have changed.
    void changed();

private:
    void moveTo(int position);

    int m_position = 0;
    int m_length = 0;
    int m_stepsPerTick = 1;
    QTimer m_timer;
};

} // namespace mazewright

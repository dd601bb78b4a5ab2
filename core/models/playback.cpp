#include "core/models/playback.h"

#include <algorithm>

namespace mazewright {

Playback::Playback()
{

    setTimePerStep(UsualTimePerStep);
    m_timer.callOnTimeout(this, [this] { moveTo(m_position + m_stepsPerTick); });
}

void Playback::setPlace(int position, int length)
{
    Q_ASSERT(length >= 0);
    m_length = length;
    m_position = std::clamp(position, 0, length);
    if (isAtEnd()) {
        m_timer.stop();
    }
    emit changed();
}

void Playback::seek(int position)
{
    m_timer.stop();
    moveTo(position);
}

void Playback::moveTo(int position)
{
    m_position = std::clamp(position, 0, m_length);
    // The timer is stopped only afterwards, so that the owner can tell the last tick from a seek by hand.
    emit moved(m_position);
    setPlace(m_position, m_length);
}

void Playback::play()
{
    if (m_length == 0 || isPlaying()) {
        return;
    }
    if (isAtEnd()) {
        moveTo(0);
    }
    m_timer.start();
    emit changed();
}

void Playback::pause()
{
    if (isPlaying()) {
        m_timer.stop();
        emit changed();
    }
}

void Playback::setPace(int stepsPerSecond)
{
    // No display shows more ticks than this allows, so a quicker pace takes several steps in each.
    constexpr int ShortestTickMs = 20;
    Q_ASSERT(stepsPerSecond > 0);
    m_timer.setInterval(std::max(1000 / stepsPerSecond, ShortestTickMs));
    m_stepsPerTick = std::max(stepsPerSecond * ShortestTickMs / 1000, 1);
}

void Playback::setTimePerStep(std::chrono::milliseconds time)
{
    m_timer.setInterval(time);
    m_stepsPerTick = 1;
}

} // namespace mazewright

#pragma once

#include <QHash>
#include <QKeyEvent>

namespace mazewright {

/// Tells the repeats of a held key from fresh presses. On a busy X11 machine `isAutoRepeat()` misses most of
/// them, but each one that it misses has the same timestamp as the key's last release, and no real press has.
class RepeatDetector {
public:
    void noteRelease(const QKeyEvent& release) { m_releasedAt[release.key()] = release.timestamp(); }

    bool isRepeat(const QKeyEvent& press) const
    {
        return press.isAutoRepeat() ||
               (press.timestamp() != 0 && press.timestamp() == m_releasedAt.value(press.key()));
    }

private:
    QHash<int, quint64> m_releasedAt;
};

} // namespace mazewright

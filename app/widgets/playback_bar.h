#pragma once

#include <QList>
#include <QWidget>

#include <optional>

class QAction;
class QSlider;

namespace mazewright {

class Playback;

/// The buttons and the slider of a Playback.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    /// The names of its actions begin with `name`. With a `pace`, one of those on offer, the user can choose
    /// the steps a second.
    PlaybackBar(Playback& playback, const QString& name, std::optional<int> pace);

    QAction* backAction() const { return m_back; }
    QAction* playAction() const { return m_play; }
    QAction* forwardAction() const { return m_forward; }
    /// All five, for a menu.
    QList<QAction*> controls() const { return {m_toStart, m_back, m_play, m_forward, m_toEnd}; }

    /// For where restarting means nothing but going back to the first step.
    void takeRestartKeys();
    /// While it is locked, it looks and acts as if there were no steps.
    void setLocked(bool isLocked);

private:
    QWidget* newPaceBox(const QString& name, int pace);
    void togglePlaying();
    void refresh();

    Playback& m_playback;
    QAction* m_toStart;
    QAction* m_back;
    QAction* m_play;
    QAction* m_forward;
    QAction* m_toEnd;
    QSlider* m_slider;
    bool m_isLocked = false;
    bool m_showsPause = false;
};

} // namespace mazewright

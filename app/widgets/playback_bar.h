#pragma once

#include <QTimer>
#include <QWidget>

class QAction;
class QSlider;

namespace mazewright {

/// Buttons and a slider that move through numbered steps, by hand or at a pace. It emits a request to seek,
/// and its owner answers with `setPlace`.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    /// The names of its actions begin with `name`. With `hasPace` the user chooses the steps a second.
    PlaybackBar(const QString& name, bool hasPace);

    /// To the start, back, play or pause, forward, and to the end.
    const QList<QAction*>& controls() const { return m_controls; }
    void setPlace(int step, int lastStep);
    void setPlaying(bool playing);
    bool isPlaying() const { return m_timer.isActive(); }
    /// One of the paces on offer.
    void setPace(int stepsPerSecond);

signals:
    void seekRequested(int step);

private:
    QWidget* newPaceBox(const QString& name);
    void tick();
    void seekByHand(int step);

    QList<QAction*> m_controls;
    QSlider* m_slider;
    QTimer m_timer;
    int m_stepsPerTick = 1;
};

} // namespace mazewright

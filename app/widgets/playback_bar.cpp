#include "app/widgets/playback_bar.h"

#include "app/widgets/common_keys.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/models/playback.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QSignalBlocker>
#include <QSlider>
#include <QToolButton>

namespace mazewright {

PlaybackBar::PlaybackBar(Playback& playback, const QString& name, std::optional<int> pace)
    : m_playback(playback),
      m_toStart(newAction(this, "rewind", tr("To the &Start"), {Qt::Key_Home})),
      m_back(newAction(this, "previous", tr("Step &Back"), CommonKeys::stepBack())),
      m_play(newAction(this, "play", tr("Pla&y or Pause"), CommonKeys::playOrPause())),
      m_forward(newAction(this, "next", tr("Step &Forward"), CommonKeys::step())),
      m_toEnd(newAction(this, "to-end", tr("To the &End"), {Qt::Key_End})),
      m_slider(new QSlider(Qt::Horizontal))
{
    m_play->setAutoRepeat(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (QAction* action : controls()) {
        action->setObjectName(name + '-' + action->objectName());
        QToolButton* button = newButton(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setProperty("kind", {});
        row->addWidget(button);
    }
    m_slider->setObjectName(name + "-slider");
    m_slider->setAccessibleName(tr("Step"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    row->addWidget(m_slider, 1);
    if (pace) {
        row->addWidget(newPaceBox(name, *pace));
    }

    connect(m_slider, &QSlider::valueChanged, &playback, &Playback::seek);
    connect(m_toStart, &QAction::triggered, this, [this] { m_playback.seek(0); });
    connect(m_back, &QAction::triggered, this, [this] { m_playback.seek(m_playback.position() - 1); });
    connect(m_play, &QAction::triggered, this, &PlaybackBar::togglePlaying);
    connect(m_forward, &QAction::triggered, this, [this] { m_playback.seek(m_playback.position() + 1); });
    connect(m_toEnd, &QAction::triggered, this, [this] { m_playback.seek(m_playback.length()); });
    connect(&playback, &Playback::changed, this, &PlaybackBar::refresh);
    refresh();
}

QWidget* PlaybackBar::newPaceBox(const QString& name, int pace)
{
    QComboBox* box = newChoice(name + "-pace", tr("Steps a second"));
    for (const int offered : {1, 2, 5, 20, 100, 1000, 50'000}) {
        box->addItem(offered < 1000 ? tr("%1/s").arg(offered) : tr("%1k/s").arg(offered / 1000), offered);
    }
    box->setCurrentIndex(box->findData(pace));
    Q_ASSERT(box->currentIndex() >= 0);
    m_playback.setPace(pace);
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, box] { m_playback.setPace(box->currentData().toInt()); });
    return box;
}

void PlaybackBar::takeRestartKeys()
{
    setKeys(m_toStart, CommonKeys::restart() + keysOf(m_toStart));
}

void PlaybackBar::togglePlaying()
{
    if (m_playback.isPlaying()) {
        m_playback.pause();
    } else {
        m_playback.play();
    }
}

void PlaybackBar::setLocked(bool isLocked)
{
    m_isLocked = isLocked;
    if (isLocked) {
        m_playback.pause();
    }
    refresh();
}

void PlaybackBar::refresh()
{
    const int position = m_isLocked ? 0 : m_playback.position();
    const int length = m_isLocked ? 0 : m_playback.length();
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, length);
    m_slider->setValue(position);
    m_slider->setEnabled(length > 0);
    m_toStart->setEnabled(position > 0);
    m_back->setEnabled(position > 0);
    m_play->setEnabled(length > 0);
    m_forward->setEnabled(position < length);
    m_toEnd->setEnabled(position < length);
    // An icon is drawn afresh each time that it is set, which is too slow for every step.
    if (m_showsPause != m_playback.isPlaying()) {
        m_showsPause = m_playback.isPlaying();
        m_play->setIcon(icon(m_showsPause ? "pause" : "play"));
    }
}

} // namespace mazewright

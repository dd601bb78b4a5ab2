#include "app/widgets/playback_bar.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QSlider>
#include <QToolButton>
#include <Qt>

namespace mazewright {
namespace {

enum Control { Rewind, Previous, Play, Next, ToEnd };

constexpr int UsualTickMs = 450;
constexpr int ShortestTickMs = 20;

} // namespace

PlaybackBar::PlaybackBar(const QString& name, bool hasPace)
    : m_controls{newAction(this, "rewind", tr("To the &Start"), {Qt::Key_Home}),
                 newAction(this, "previous", tr("&Back"), {Qt::Key_PageUp}),
                 newAction(this, "play", tr("Pla&y or Pause"), {Qt::Key_K}),
                 newAction(this, "next", tr("&Forward"), {Qt::Key_PageDown}),
                 newAction(this, "to-end", tr("To the &End"), {Qt::Key_End})},
      m_slider(new QSlider(Qt::Horizontal))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (QAction* action : m_controls) {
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
    m_timer.setInterval(UsualTickMs);
    if (hasPace) {
        row->addWidget(newPaceBox(name));
    }
    m_timer.callOnTimeout(this, &PlaybackBar::tick);
    connect(m_slider, &QSlider::valueChanged, this, &PlaybackBar::seekByHand);
    connect(m_controls[Rewind], &QAction::triggered, this, [this] { seekByHand(0); });
    connect(m_controls[Previous], &QAction::triggered, this, [this] { seekByHand(m_slider->value() - 1); });
    connect(m_controls[Play], &QAction::triggered, this, [this] { setPlaying(!m_timer.isActive()); });
    connect(m_controls[Next], &QAction::triggered, this, [this] { seekByHand(m_slider->value() + 1); });
    connect(m_controls[ToEnd], &QAction::triggered, this, [this] { seekByHand(m_slider->maximum()); });
}

QWidget* PlaybackBar::newPaceBox(const QString& name)
{
    QComboBox* box = newChoice(name + "-pace", tr("Steps a second"));
    for (const int pace : {1, 2, 5, 20, 100, 1000, 50'000}) {
        box->addItem(pace < 1000 ? tr("%1/s").arg(pace) : tr("%1k/s").arg(pace / 1000), pace);
    }
    connect(box, &QComboBox::currentIndexChanged, this, [this, box] {
        const int pace = box->currentData().toInt();
        m_timer.setInterval(std::max(1000 / pace, ShortestTickMs));
        m_stepsPerTick = std::max(pace * ShortestTickMs / 1000, 1);
    });
    box->setCurrentIndex(1);
    return box;
}

void PlaybackBar::setPlace(int step, int lastStep)
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, lastStep);
    m_slider->setValue(step);
    m_slider->setEnabled(lastStep > 0);
    for (const Control control : {Rewind, Previous, Play, Next, ToEnd}) {
        m_controls[control]->setEnabled(control < Play   ? step > 0
                                        : control > Play ? step < lastStep
                                                         : lastStep > 0);
    }
    if (step == lastStep) {
        setPlaying(false);
    }
}

void PlaybackBar::setPlaying(bool playing)
{
    if (playing && m_slider->value() == m_slider->maximum()) {
        emit seekRequested(0);
    }
    playing = playing && m_slider->maximum() > 0;
    if (playing != m_timer.isActive()) {
        m_controls[Play]->setIcon(icon(playing ? "pause" : "play"));
        playing ? m_timer.start() : m_timer.stop();
    }
}

void PlaybackBar::setPace(int stepsPerSecond)
{
    auto* box = findChild<QComboBox*>();
    box->setCurrentIndex(box->findData(stepsPerSecond));
}

void PlaybackBar::tick()
{
    emit seekRequested(std::min(m_slider->value() + m_stepsPerTick, m_slider->maximum()));
}

void PlaybackBar::seekByHand(int step)
{
    setPlaying(false);
    emit seekRequested(step);
}

} // namespace mazewright

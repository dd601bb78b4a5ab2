#include "app/modes/rewards/setup_form.h"

#include "app/widgets/controls.h"
#include "core/text/training_text.h"

#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QSizePolicy>
#include <QSpinBox>

namespace mazewright {
SetupForm::SetupForm(TrainingModel& training)
    : m_training(training),
      m_kind(newChoice("learner", tr("Learner"))),
      m_exploration(newNumberBox("exploration", 0, 1, 2)),
      m_rate(newNumberBox("learning-rate", 0, 1, 4)),
      m_seed(newSpinBox("training-seed", 0, 999'999)),
      m_episodes(newSpinBox("episodes", 0, 1'000'000)),
      m_startsAtS(new QCheckBox(tr("Start each from S")))
{
    for (const AgentKind& kind : AgentKinds) {
        m_kind->addItem(TrainingText::title(kind));
    }

    m_kind->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    m_rate->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_episodes->setSpecialValueText(tr("any"));
    m_episodes->setSingleStep(100);
    m_episodes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_startsAtS->setObjectName("starts-at-s");
    m_startsAtS->setToolTip(tr("Otherwise each episode starts in a random cell."));
    m_startsAtS->setFocusPolicy(Qt::TabFocus);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->addWidget(m_kind, 0, 0, 1, 2);
    // The learner takes the first half of the first row.
    int place = 1;
    for (const auto& [caption, box] : {std::pair<QString, QAbstractSpinBox*>(tr("Seed"), m_seed),
                                       {tr("Exploration"), m_exploration},
                                       {tr("Rate"), m_rate},
                                       {tr("Episodes"), m_episodes}}) {
        box->setAccessibleName(box == m_rate ? tr("Learning rate") : caption);
        box->setToolTip(box->accessibleName());
        box->setKeyboardTracking(false);
        box->setFocusPolicy(Qt::StrongFocus);
        grid->addWidget(newLabel(caption, "quiet"), place / 2, place % 2 * 2);
        grid->addWidget(box, place / 2, place % 2 * 2 + 1);
        ++place;
    }
    m_episodes->setToolTip(
        tr("Training pauses after so many episodes. With any, it pauses when the map is solved."));
    grid->addWidget(m_startsAtS, place / 2, 2, 1, 2);
    refresh();

    connect(m_kind, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_training.setKind(AgentKinds[index]); });
    for (QSpinBox* box : {m_seed, m_episodes}) {
        connect(box, &QSpinBox::valueChanged, this, &SetupForm::apply);
    }
    for (QDoubleSpinBox* box : {m_exploration, m_rate}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, &SetupForm::apply);
    }
    connect(m_startsAtS, &QCheckBox::toggled, this, &SetupForm::apply);
    connect(&training, &TrainingModel::changed, this, &SetupForm::refresh);
}

void SetupForm::apply()
{
    TrainingModel::Setup setup = m_training.setup();
    setup.tuning.exploration = m_exploration->value();
    setup.tuning.learningRate = m_rate->value();
    setup.tuning.seed = static_cast<std::uint64_t>(m_seed->value());
    setup.tuning.startsAtS = m_startsAtS->isChecked();
    setup.episodes = m_episodes->value();
    m_training.setSetup(setup);
}

void SetupForm::refresh()
{
    const TrainingModel::Setup& setup = m_training.setup();
    if (m_shown && m_shown->hasSameLearnerAs(setup)) {
        return;
    }
    m_shown = setup;
    const std::array quiet{QSignalBlocker(m_kind),     QSignalBlocker(m_exploration),
                           QSignalBlocker(m_rate),     QSignalBlocker(m_seed),
                           QSignalBlocker(m_episodes), QSignalBlocker(m_startsAtS)};
    m_kind->setCurrentText(TrainingText::title(setup.kind));
    m_exploration->setValue(setup.tuning.exploration);
    m_rate->setValue(setup.tuning.learningRate);
    m_seed->setValue(static_cast<int>(setup.tuning.seed));
    m_episodes->setValue(setup.episodes);
    m_startsAtS->setChecked(setup.tuning.startsAtS);
}

} // namespace mazewright

#include "app/modes/rewards/setup_form.h"

#include "app/widgets/controls.h"
#include "core/text/training_text.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QSizePolicy>
#include <QSpinBox>

namespace mazewright {
namespace {

QDoubleSpinBox* newFraction(const QString& name, int decimals, double value)
{
    QDoubleSpinBox* box = newNumberBox(name, 0, 1, decimals);
    box->setValue(value);
    return box;
}

} // namespace

SetupForm::SetupForm(TrainingModel& training)
    : m_training(training),
      m_kind(newChoice("learner", tr("Learner"))),
      m_exploration(newFraction("exploration", 2, training.setup().tuning.exploration)),
      m_rate(newFraction("learning-rate", 4, training.setup().tuning.learningRate)),
      m_seed(newSpinBox("training-seed", 0, 999'999))
{
    for (const AgentKind& kind : AgentKinds) {
        m_kind->addItem(TrainingText::title(kind));
    }

    m_kind->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    m_rate->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_seed->setValue(static_cast<int>(training.setup().tuning.seed));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->addWidget(m_kind, 0, 0, 1, 2);
    // The learner takes the first half of the first row.
    int place = 1;
    for (const auto& [caption, box] : {std::pair<QString, QAbstractSpinBox*>(tr("Seed"), m_seed),
                                       {tr("Exploration"), m_exploration},
                                       {tr("Rate"), m_rate}}) {
        box->setAccessibleName(box == m_rate ? tr("Learning rate") : caption);
        box->setToolTip(box->accessibleName());
        box->setKeyboardTracking(false);
        box->setFocusPolicy(Qt::StrongFocus);
        grid->addWidget(newLabel(caption, "quiet"), place / 2, place % 2 * 2);
        grid->addWidget(box, place / 2, place % 2 * 2 + 1);
        ++place;
    }
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this](int index) {
        const QSignalBlocker quiet(m_rate);
        m_rate->setValue(AgentKinds[index].learningRate);
        apply();
    });
    connect(m_seed, &QSpinBox::valueChanged, this, &SetupForm::apply);
    for (QDoubleSpinBox* box : {m_exploration, m_rate}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, &SetupForm::apply);
    }
}

void SetupForm::apply()
{
    m_training.setSetup({AgentKinds[m_kind->currentIndex()],
                         m_training.setup().rules,
                         {m_training.setup().tuning.discount, m_exploration->value(), m_rate->value(),
                          static_cast<std::uint64_t>(m_seed->value())}});
}

} // namespace mazewright

#include "app/modes/train/setup_form.h"

#include "app/widgets/controls.h"
#include "core/text/score_text.h"
#include "core/text/training_text.h"
#include "core/text/words.h"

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

SetupForm::SetupForm(TrainingModel& training, RulesModel& rules)
    : m_training(training),
      m_kind(newChoice("learner", tr("Learner"))),
      m_rules(newChoice("training-rules", tr("Rules"))),
      m_discount(newFraction("discount", 2, training.setup().tuning.discount)),
      m_exploration(newFraction("exploration", 2, training.setup().tuning.exploration)),
      m_rate(newFraction("learning-rate", 4, training.setup().tuning.learningRate)),
      m_seed(newSpinBox("training-seed", 0, 999'999))
{
    for (const AgentKind& kind : AgentKinds) {
        m_kind->addItem(TrainingText::title(kind));
    }
    m_rules->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_kind->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    showRules();
    connect(&training, &TrainingModel::changed, this, &SetupForm::showRules);
    m_rate->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_seed->setValue(static_cast<int>(training.setup().tuning.seed));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->addWidget(m_kind, 0, 0, 1, 2);
    grid->addWidget(m_rules, 0, 2, 1, 2);
    int place = 0;
    for (const auto& [caption, box] : {std::pair<QString, QAbstractSpinBox*>(tr("Discount"), m_discount),
                                       {tr("Exploration"), m_exploration},
                                       {tr("Rate"), m_rate},
                                       {tr("Seed"), m_seed}}) {
        box->setAccessibleName(box == m_rate ? tr("Learning rate") : caption);
        box->setToolTip(box->accessibleName());
        box->setKeyboardTracking(false);
        box->setFocusPolicy(Qt::StrongFocus);
        grid->addWidget(newLabel(caption, "quiet"), 1 + place / 2, place % 2 * 2);
        grid->addWidget(box, 1 + place / 2, place % 2 * 2 + 1);
        ++place;
    }
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this](int index) {
        const QSignalBlocker quiet(m_rate);
        m_rate->setValue(AgentKinds[index].learningRate);
        apply();
    });
    connect(m_rules, &QComboBox::currentIndexChanged, this, [this, &rules] {
        rules.chooseForTraining(*findRulebook(m_rules->currentData().toString().toStdString()));
    });
    connect(m_seed, &QSpinBox::valueChanged, this, &SetupForm::apply);
    for (QDoubleSpinBox* box : {m_discount, m_exploration, m_rate}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, &SetupForm::apply);
    }
}

/// The named rulebooks that score, and the model's own if it has others.
void SetupForm::showRules()
{
    const Rulebook& own = m_training.setup().rules;
    if (m_rules->currentData() == toQString(toText(own))) {
        return;
    }
    std::vector<Rulebook> offered(rulebooks().begin(), rulebooks().end());
    std::erase_if(offered, [](const Rulebook& rules) { return !rules.scoring; });
    if (std::ranges::count(offered, own) == 0) {
        offered.push_back(own);
    }
    const QSignalBlocker quiet(m_rules);
    m_rules->clear();
    for (const Rulebook& rules : offered) {
        m_rules->addItem(tr("%1 rules").arg(ScoreText::title(rules)), toQString(toText(rules)));
    }
    m_rules->setCurrentIndex(m_rules->findData(toQString(toText(own))));
}

void SetupForm::apply()
{
    m_training.setSetup({AgentKinds[m_kind->currentIndex()],
                         m_training.setup().rules,
                         {m_discount->value(), m_exploration->value(), m_rate->value(),
                          static_cast<std::uint64_t>(m_seed->value())}});
}

} // namespace mazewright

#include "app/modes/rewards/rules_form.h"

#include "app/widgets/controls.h"
#include "core/text/json.h"
#include "core/text/score_text.h"
#include "core/text/words.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QSignalBlocker>
#include <QSizePolicy>

namespace mazewright {

RulesForm::RulesForm()
    : m_base(newChoice("rewards-rules", tr("The rulebook to begin from"))),
      m_slip(newNumberBox("rewards-slip", 0, 1, 2)),
      m_discount(newNumberBox("rewards-discount", 0, 1, 2))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    int place = 0;
    const auto add = [&](const QString& caption, const QString& meaning, QWidget* field) {
        field->setAccessibleName(caption);
        field->setToolTip(meaning);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(newLabel(caption, "quiet"), place / 2, place % 2 * 2);
        grid->addWidget(field, place / 2, place % 2 * 2 + 1);
        grid->setColumnStretch(place++ % 2 * 2 + 1, 1);
    };
    for (const Rulebook& rules : rulebooks()) {
        if (rules.scoring) {
            m_base->addItem(ScoreText::title(rules), toQString(rules.name));
        }
    }
    add(tr("Rules"), m_base->toolTip(), m_base);
    add(tr("Slip"), tr("The chance that a move goes to one side instead"), m_slip);
    // In the order of RewardKeys.
    const std::array<std::pair<QString, QString>, RewardKeys.size()> captions{
        {{tr("Move"), tr("The reward for a move. In the textbooks' rules, Revisit and Wall follow it until "
                         "they are changed.")},
         {tr("Revisit"), tr("The reward for going back to a cell. A plan counts that as a move.")},
         {tr("Wall"), tr("The reward for walking into a wall")},
         {tr("Exit"), tr("The reward for winning")},
         {tr("Pit"), tr("The reward for falling")}}};
    for (std::size_t index = 0; index < RewardKeys.size(); ++index) {
        constexpr double Most = static_cast<double>(MaxReward) / 100;
        m_rewards[index] = newNumberBox("rewards-" + toQString(RewardKeys[index].name), -Most, Most, 2);
        add(captions[index].first, captions[index].second, m_rewards[index]);
        connect(m_rewards[index], &QDoubleSpinBox::valueChanged, this, [this, index](double reward) {
            Rulebook rules = withReward(m_rules, RewardKeys[index], std::llround(reward * 100));
            // Whoever makes a move dearer does not mean to make going back a bargain.
            if (RewardKeys[index].member == &Scoring::move && rules.scoring->favoursRevisits()) {
                rules.scoring->revisit = rules.scoring->move;
            }
            change(rules);
        });
    }
    add(tr("Discount"), tr("What a reward one turn later is worth"), m_discount);
    m_slip->setSingleStep(0.05);

    connect(m_base, &QComboBox::activated, this,
            [this] { change(*findRulebook(m_base->currentData().toString().toStdString())); });
    connect(m_discount, &QDoubleSpinBox::valueChanged, this, &RulesForm::changed);
    connect(m_slip, &QDoubleSpinBox::valueChanged, this, [this](double slip) {
        m_rules.slip = slip;
        emit changed();
    });
}

double RulesForm::discount() const
{
    return m_discount->value();
}

void RulesForm::change(const Rulebook& rules)
{
    present(rules, discount());
    emit changed();
}

void RulesForm::present(const Rulebook& rules, double discount)
{
    Q_ASSERT(rules.scoring);
    m_rules = rules;
    m_base->setCurrentIndex(m_base->findData(toQString(rules.name)));
    const auto setQuietly = [](QDoubleSpinBox* box, double value) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    };
    setQuietly(m_slip, rules.slip);
    setQuietly(m_discount, discount);
    for (std::size_t index = 0; index < RewardKeys.size(); ++index) {
        setQuietly(m_rewards[index], toReal((*rules.scoring).*RewardKeys[index].member));
    }
}

} // namespace mazewright

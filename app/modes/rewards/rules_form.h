#pragma once

#include "core/rules/rulebook.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace mazewright {

/// A rulebook with a field for each of its numbers, and the discount to plan and learn it with.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    RulesForm();

    const Rulebook& rules() const { return m_rules; }
    double discount() const;
    /// It does not signal `changed`. The rules must have rewards.
    void present(const Rulebook& rules, double discount);

signals:
    /// The user has changed a field.
    void changed();

private:
    void change(const Rulebook& rules);

    Rulebook m_rules = gridworldRules();
    QComboBox* m_base;
    std::array<QDoubleSpinBox*, RewardKeys.size()> m_rewards{};
    QDoubleSpinBox* m_slip;
    QDoubleSpinBox* m_discount;
};

} // namespace mazewright

#pragma once

#include "core/models/training_model.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;
class QDoubleSpinBox;

namespace mazewright {

/// The learner and its settings. Any change starts the training afresh, so a run can always be repeated.
class SetupForm : public QWidget {
    Q_OBJECT

public:
    explicit SetupForm(TrainingModel& training);

private:
    void apply();
    void refresh();

    TrainingModel& m_training;
    QComboBox* m_kind;

    QDoubleSpinBox* m_exploration;
    QDoubleSpinBox* m_rate;
    QSpinBox* m_seed;
    QSpinBox* m_episodes;
    QCheckBox* m_startsAtS;
    /// What the fields were last filled from, so that a running learner does not undo what is being typed.
    std::optional<TrainingModel::Setup> m_shown;
};

} // namespace mazewright

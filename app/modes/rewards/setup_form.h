#pragma once

#include "core/models/training_model.h"

#include <QWidget>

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

    TrainingModel& m_training;
    QComboBox* m_kind;

    QDoubleSpinBox* m_exploration;
    QDoubleSpinBox* m_rate;
    QSpinBox* m_seed;
};

} // namespace mazewright

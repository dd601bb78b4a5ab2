#pragma once

#include "core/map/movement.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace mazewright {

class StepGrid;

/// Chooses a named movement, switches its options, or invents one step by step.
class MovementForm : public QWidget {
    Q_OBJECT

public:
    MovementForm();

    const Movement& movement() const { return m_movement; }
    /// It does not signal.
    void setMovement(const Movement& movement);

signals:
    /// The user has changed it.
    void changed();

private:
    void choose(const Movement& movement);
    void switchStep(Action step);

    Movement m_movement;
    /// In the order of `namedSteps`, and of the options.
    QList<QAction*> m_named;
    QList<QCheckBox*> m_options;
    StepGrid* m_grid;
    /// Says what the grid is for, or why a click on it did nothing.
    QLabel* m_advice;
};

} // namespace mazewright

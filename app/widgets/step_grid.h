#pragma once

#include "core/map/action.h"

#include <QTableWidget>

namespace mazewright {

/// The cells round the fox on which a step may come down. A click, or Space, switches one on or off.
class StepGrid : public QTableWidget {
    Q_OBJECT

public:
    StepGrid();

    void setSteps(const ActionList& steps);

signals:
    /// The user wants the step switched. The grid changes only by `setSteps`.
    void stepClicked(mazewright::Action step);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void reportClick(const QModelIndex& index);
    void fitToFont();
};

} // namespace mazewright

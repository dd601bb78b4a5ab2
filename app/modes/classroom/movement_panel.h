#pragma once

#include "core/map/movement.h"

#include <QWidget>

#include <optional>

class QComboBox;
class QLabel;

namespace mazewright {

class Banner;
class MovementForm;
class MovementStudy;
class TableModel;

/// The verdict of Moves, its choice of one movement or two, and the steps from the cell that is pointed
/// at.
class MovementPanel : public QWidget {
    Q_OBJECT

public:
    /// `buttons` stand beside the choice of the second movement.
    explicit MovementPanel(const QList<QAction*>& buttons);

    MovementForm& form() const { return *m_form; }
    /// The movement of the second board, if there is one.
    const std::optional<Movement>& compared() const { return m_compared; }
    void showVerdict(const MovementStudy& study, const MovementStudy& other);
    void showSteps(const MovementStudy& study, std::optional<Cell> probed);
    /// Whether the verdict is hidden while steps are shown.
    bool isTight() const { return m_isTight; }
    void setTight(bool isTight) { m_isTight = isTight; }

signals:
    void comparedChanged();

private:
    void chooseCompared(int index);

    Banner* m_banner;
    MovementForm* m_form;
    QComboBox* m_comparison;
    QLabel* m_help;
    QLabel* m_probe;
    TableModel* m_steps;
    QWidget* m_stepTable;
    std::optional<Movement> m_compared;
    bool m_isTight = false;
};

} // namespace mazewright

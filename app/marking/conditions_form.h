#pragma once

#include "core/grading/conditions.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QDoubleSpinBox;

namespace mazewright {

/// The conditions of an assignment, a row for each.
class ConditionsForm : public QWidget {
    Q_OBJECT

public:
    ConditionsForm();

    std::vector<Condition> conditions() const;

signals:
    void changed();

private:
    struct Fields {
        QComboBox* figure = nullptr;
        QComboBox* relation = nullptr;
        QDoubleSpinBox* value = nullptr;
    };

    void addRow();

    QBoxLayout* m_list;
    std::vector<Fields> m_rows;
};

} // namespace mazewright

#pragma once

#include "core/map/draft.h"

#include <QDialog>

class QCheckBox;
class QSpinBox;

namespace mazewright {

class NewMapDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewMapDialog(QWidget* parent);

    Draft draft() const;

private:
    QSpinBox* m_rows;
    QSpinBox* m_cols;
    QCheckBox* m_walled;
};

} // namespace mazewright

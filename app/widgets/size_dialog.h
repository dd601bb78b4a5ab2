#pragma once

#include "core/map/cell.h"

#include <QDialog>

class QFormLayout;
class QSpinBox;

namespace mazewright {

/// A dialog that asks for the rows and columns of a map, and for whatever its subclass adds.
class SizeDialog : public QDialog {
    Q_OBJECT

signals:
    void sizeChanged();

protected:
    SizeDialog(QWidget* parent, const QString& title, Size initial);

    Size mapSize() const;
    QFormLayout& form() const { return *m_form; }
    /// Call it last, so that Tab reaches the fields first.
    void addButtons(const QString& verb);

private:
    QFormLayout* m_form;
    QSpinBox* m_rows;
    QSpinBox* m_cols;
};

} // namespace mazewright

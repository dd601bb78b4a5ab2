#include "editor/panels/new_map_dialog.h"

#include "core/map/edits.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright {

NewMapDialog::NewMapDialog(QWidget* parent)
    : QDialog(parent),
      m_rows(new QSpinBox),
      m_cols(new QSpinBox),
      m_walled(new QCheckBox(tr("&Wall around the edge")))
{
    setWindowTitle(tr("New Map"));
    m_rows->setObjectName("rows");
    m_rows->setRange(1, MaxSide);
    m_rows->setValue(9);
    m_rows->selectAll();
    m_cols->setObjectName("columns");
    m_cols->setRange(1, MaxSide);
    m_cols->setValue(13);
    m_walled->setChecked(true);
    // The start and the exit need a cell each.
    connect(m_rows, &QSpinBox::valueChanged, this,
            [this](int rows) { m_cols->setMinimum(rows == 1 ? 2 : 1); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Rows:"), m_rows);
    form->addRow(tr("&Columns:"), m_cols);
    form->addRow(m_walled);
    form->addRow(buttons);
}

Draft NewMapDialog::draft() const
{
    return newRoom({m_rows->value(), m_cols->value()}, m_walled->isChecked());
}

} // namespace mazewright

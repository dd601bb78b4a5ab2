#include "app/widgets/size_dialog.h"

#include "app/widgets/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright {

SizeDialog::SizeDialog(QWidget* parent, const QString& title, Size initial)
    : QDialog(parent),
      m_form(new QFormLayout(this)),
      m_rows(newSpinBox("rows", 1, MaxSide)),
      m_cols(newSpinBox("columns", 1, MaxSide))
{
    setWindowTitle(title);
    m_rows->setValue(initial.rows);
    m_cols->setValue(initial.cols);
    // The start and the exit need a cell each.
    const auto keepTwoCells = [this] { m_cols->setMinimum(m_rows->value() == 1 ? 2 : 1); };
    connect(m_rows, &QSpinBox::valueChanged, this, keepTwoCells);
    connect(m_rows, &QSpinBox::valueChanged, this, &SizeDialog::sizeChanged);
    connect(m_cols, &QSpinBox::valueChanged, this, &SizeDialog::sizeChanged);
    keepTwoCells();
    m_form->addRow(tr("&Rows:"), m_rows);
    m_form->addRow(tr("&Columns:"), m_cols);
    m_rows->selectAll();
}

void SizeDialog::addButtons(const QString& verb)
{

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(verb);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->addRow(buttons);
}

Size SizeDialog::mapSize() const
{
    return {m_rows->value(), m_cols->value()};
}

} // namespace mazewright

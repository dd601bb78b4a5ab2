#include "app/modes/edit/resize_dialog.h"

#include "core/edit/reshape.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFormLayout>
#include <QToolButton>

namespace mazewright {

ResizeDialog::ResizeDialog(QWidget* parent, Size current)
    : SizeDialog(parent, tr("Resize Map"), current),
      m_anchors(new QButtonGroup(this)),
      m_walled(new QCheckBox(tr("New cells are &wall")))
{
    form().addRow(tr("Anchor:"), newAnchorGrid());
    form().addRow(m_walled);
    addButtons(tr("Resize"));
}

QLayout* ResizeDialog::newAnchorGrid()
{
    const QStringList names{tr("Top left"),    tr("Top"),    tr("Top right"),
                            tr("Left"),        tr("Centre"), tr("Right"),
                            tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    const QString arrows = "↖↑↗←•→↙↓↘";
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (int index = 0; index < names.size(); ++index) {
        auto* button = new QToolButton;
        button->setText(arrows[index]);
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        button->setProperty("kind", "push");
        button->setFixedSize(34, 30);
        button->setCheckable(true);
        button->setChecked(index == 0);
        m_anchors->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    return grid;
}

Draft ResizeDialog::applyTo(const Draft& draft) const
{
    const int anchor = m_anchors->checkedId();
    return resized(draft, mapSize(), {anchor / 3, anchor % 3},
                   m_walled->isChecked() ? symbols::Wall : symbols::Floor);
}

} // namespace mazewright

#include "app/files/new_map_dialog.h"

#include "core/edit/edits.h"

#include <QCheckBox>
#include <QFormLayout>

namespace mazewright {

NewMapDialog::NewMapDialog(QWidget* parent)
    : SizeDialog(parent, tr("New Map"), UsualRoomSize), m_walled(new QCheckBox(tr("&Wall around the edge")))
{
    m_walled->setChecked(true);
    form().addRow(m_walled);
    addButtons(tr("Create"));
}

Draft NewMapDialog::draft() const
{
    return newRoom(mapSize(), m_walled->isChecked());
}

} // namespace mazewright

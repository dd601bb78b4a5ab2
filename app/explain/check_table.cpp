#include "app/explain/check_table.h"

#include "app/widgets/controls.h"
#include "core/models/check_list_model.h"

#include <QHeaderView>
#include <QTreeView>

namespace mazewright {

QWidget* newCheckTable(const MapModel& map)
{
    QTreeView* table = newFactTable(new CheckListModel(map), "checks", CheckListModel::tr("Checks"));

    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(CheckListModel::CheckColumn, QHeaderView::Stretch);
    table->header()->setSectionResizeMode(CheckListModel::VerdictColumn, QHeaderView::ResizeToContents);
    return table;
}

} // namespace mazewright

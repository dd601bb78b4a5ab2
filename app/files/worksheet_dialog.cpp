#include "app/files/worksheet_dialog.h"

#include "app/files/print_dialog.h"
#include "app/picture/paper_map.h"
#include "app/picture/puzzle.h"
#include "app/picture/worksheet.h"
#include "core/formats/format_table.h"

#include <QCheckBox>
#include <QImage>
#include <QString>
#include <QWidget>

namespace mazewright {

WorksheetDialog::WorksheetDialog(QWidget& parent, const Puzzle& task, const QString& suggestion)
    : PrintDialog(parent, tr("Worksheet"), suggestion + "-worksheet.pdf", task.name),
      m_task(task),
      m_hasKey(new QCheckBox(tr("Add the answer &key"))),
      m_hasLines(new QCheckBox(tr("Draw walls as thin &lines")))
{
    m_hasKey->setChecked(true);
    if (wallStyleFor(task.maze, WallStyle::Lines) != WallStyle::Lines) {
        m_hasLines->setEnabled(false);
        m_hasLines->setToolTip(tr("A level with pieces is printed as cells, with solid walls."));
    }
    for (QCheckBox* box : {m_hasKey, m_hasLines}) {
        form().addRow(box);
        connect(box, &QCheckBox::toggled, this, &WorksheetDialog::showPages);
    }
    addButtons();
    showPages();
}

PrintDialog::Printout WorksheetDialog::printout() const
{
    Puzzle task = m_task;
    task.name = title().isEmpty() ? task.name : title();
    const Worksheet sheet{title(),
                          {task},
                          m_hasKey->isChecked(),
                          m_hasLines->isChecked() ? WallStyle::Lines : WallStyle::Blocks};
    return {[sheet](const std::stop_token&) { return sheet.pages(); },
            [sheet](int height) {
                return Pages{sheet.preview(false, height),
                             sheet.hasKey ? sheet.preview(true, height) : QImage()};
            }};
}

} // namespace mazewright

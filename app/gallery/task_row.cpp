#include "app/gallery/task_row.h"

#include "app/widgets/controls.h"
#include "core/files/set_file.h"

#include <QHBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>

namespace mazewright {

TaskRow::TaskRow() : m_text(newLabel({}, "quiet")), m_write(newSideButton("write-task", {}))
{
    m_text->setObjectName("set-task");
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_write);
    row->addWidget(m_text, 1);
    connect(m_write, &QPushButton::clicked, this, &TaskRow::write);
}

void TaskRow::present(const TitledSet& set)
{
    m_note = set.note;
    m_text->setText(m_note.simplified());
    m_write->setText(m_note.isEmpty() ? tr("Make it a &programming task…")
                                      : tr("Change the &programming task…"));
}

void TaskRow::write()
{
    QInputDialog dialog(window());
    dialog.setWindowTitle(tr("Programming Task"));
    dialog.setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog.setLabelText(tr("What is a student's program to do? They read this in Code, above the editor."));
    dialog.setTextValue(m_note);
    while (dialog.exec() == QDialog::Accepted) {
        if (dialog.textValue().size() <= SetFile::LongestNote) {
            emit noteWritten(dialog.textValue());
            return;
        }
        dialog.setLabelText(
            tr("A task may have up to %n character(s), and this has %1.", nullptr, SetFile::LongestNote)
                .arg(dialog.textValue().size()));
    }
}

} // namespace mazewright

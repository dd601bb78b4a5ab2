#include "app/files/check_folder_dialog.h"

#include "app/files/file_dialogs.h"
#include "app/widgets/controls.h"
#include "core/formats/checked_map.h"
#include "core/text/words.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QDeadlineTimer>
#include <QDir>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>
#include <QVBoxLayout>
#include <QWidget>

namespace mazewright {

CheckFolderDialog::CheckFolderDialog(QWidget& parent, const QString& folder)
    : QDialog(&parent),
      m_folder(folder),
      m_rows(new TableModel(CheckedMap::tableHeadings())),
      m_table(newTable(m_rows, "marks", tr("Maps"))),
      m_strict(new QCheckBox(tr("&Strict: only # . S E, and no titles"))),
      m_summary(newLabel({})),
      m_export(new QPushButton(tr("&Export…"))),
      m_scanning([this](FolderScan scan) {
          m_scan = std::move(scan);
          checkNext();
      }),
      m_checking([this](std::vector<TableRow> entries) {
          m_valid += static_cast<int>(std::ranges::count(entries, Tone::Good, &TableRow::tone));
          m_rows->append(std::move(entries));
          checkNext();
      })
{
    setWindowTitle(tr("Check Folder: %1").arg(Words::printable(QDir(folder).dirName())));
    m_strict->setObjectName("strict");
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    m_export->setObjectName("export");
    m_table->setFocusPolicy(Qt::StrongFocus);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    constexpr std::array Widths{220, 60, 70, 76, 380};
    for (int column = 0; column < std::ssize(Widths); ++column) {
        m_table->setColumnWidth(column, Widths[column]);
    }
    QDialogButtonBox* buttons = newDialogButtons(*this, QDialogButtonBox::Close);
    buttons->addButton(m_export, QDialogButtonBox::ActionRole);
    QPushButton* open = buttons->addButton(tr("&Open Map"), QDialogButtonBox::ActionRole);
    for (QAbstractButton* button : buttons->buttons()) {
        static_cast<QPushButton*>(button)->setAutoDefault(false); // Enter belongs to the row
    }
    open->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_summary);
    layout->addWidget(m_strict);
    layout->addWidget(buttons);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, open,
            [open](const QModelIndex& index) { open->setEnabled(index.isValid()); });
    connect(m_table, &QTreeView::activated, this, &CheckFolderDialog::choose);
    connect(open, &QPushButton::clicked, this, &CheckFolderDialog::choose);
    connect(m_strict, &QCheckBox::toggled, this, &CheckFolderDialog::restart);
    connect(m_export, &QPushButton::clicked, this, [this] {
        saveTable(*this, m_folder + "-marks", [table = TextTable::of(*m_rows)] { return table; });
    });
    resize(QSize(1040, 400).boundedTo(parent.size()));
    restart();
}

void CheckFolderDialog::choose()
{
    emit mapChosen(MapSource(m_scan.maps[m_table->currentIndex().row()]), options());
}

ReadOptions CheckFolderDialog::options() const
{
    return {.reading = m_strict->isChecked() ? Reading::Native : Reading::Detect};
}

void CheckFolderDialog::restart()
{
    m_checking.cancel();
    m_rows->setEntries({});
    m_valid = 0;
    m_export->setEnabled(false);
    m_summary->setText(tr("Looking for maps…"));
    m_scanning.start([folder = m_folder](const std::stop_token& stop) {
        FolderScan scan;
        scan.add(folder, stop);
        return scan;
    });
}

void CheckFolderDialog::checkNext()
{
    const int done = m_rows->rowCount();
    if (done > 0 && !m_table->currentIndex().isValid()) {
        m_table->setCurrentIndex(m_rows->index(0, 0));
    }
    if (done == std::ssize(m_scan.maps)) {
        m_summary->setText(Words::sentence(CheckedMap::summary(done, m_valid, m_scan.skipped)));
        m_export->setEnabled(true);
        return;
    }
    m_summary->setText(tr("Checking %1 of %2…").arg(done + 1).arg(m_scan.maps.size()));
    // A view lays out all its rows for each insertion, so the rows come a few times a second.
    m_checking.start([maps = MapSet(m_scan.maps.begin() + done, m_scan.maps.end()), how = options(),
                      top = m_folder](const std::stop_token& stop) {
        const QDeadlineTimer slice(150);
        std::vector<TableRow> entries;
        for (auto source = maps.begin(); source != maps.end() && (entries.empty() || !slice.hasExpired());
             ++source) {
            const CheckedMap map(*source, how, stop);
            entries.push_back({map.tableRow(), map.maze() ? Tone::Good : Tone::Bad});
            entries.back().fields.front() = Words::printable(QDir(top).relativeFilePath(source->path()));
        }
        return entries;
    });
}

} // namespace mazewright

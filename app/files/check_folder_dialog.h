#pragma once

#include "core/formats/map_set.h"
#include "core/models/latest_job.h"
#include "core/models/table_model.h"

#include <QDialog>

class QWidget;
class QLabel;
class QTreeView;
class QPushButton;
class QCheckBox;

namespace mazewright {

/// Marks a folder of maps, in the table of `check --csv`. It stays open beside the window, which shows the
/// map of a row that is chosen.
class CheckFolderDialog : public QDialog {
    Q_OBJECT

public:
    CheckFolderDialog(QWidget& parent, const QString& folder);

    const QString& folder() const { return m_folder; }

    /// Looks at the folder afresh.
    void restart();

signals:
    void mapChosen(const mazewright::MapSource& source, const mazewright::ReadOptions& options);

private:
    ReadOptions options() const;
    void choose();
    void checkNext();

    QString m_folder;
    FolderScan m_scan;
    int m_valid = 0;
    TableModel* m_rows;
    QTreeView* m_table;
    QCheckBox* m_strict;
    QLabel* m_summary;
    QPushButton* m_export;
    LatestJob<FolderScan> m_scanning;
    LatestJob<std::vector<TableRow>> m_checking;
};

} // namespace mazewright

#pragma once

#include "core/files/map_set.h"
#include "core/lessons/answer_grader.h"
#include "core/lessons/grader.h"
#include "core/models/latest_job.h"
#include "core/models/table_model.h"
#include "core/text/text_table.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPushButton;
class QTabWidget;
class QTreeView;

namespace mazewright {

class ConditionsForm;

/// Marks a folder of maps, in the table of `check --csv --require`, and tabulates the answers that are in it.
/// It stays open beside the window, which shows the map of a row that is chosen.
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
    struct Contents {
        FolderScan scan;
        GradedAnswers answers;
    };
    /// The rows of a few more maps, and the tally of all so far.
    struct Slice {
        std::vector<TableRow> rows;
        GradingTally tally;
    };

    QWidget* newMapsPage();
    ReadOptions options() const;
    void takeContents(Contents contents);
    QWidget* newAnswersPage();
    void chooseLesson();
    void choose();
    void checkNext();
    void exportTable();

    QString m_folder;
    FolderScan m_scan;
    GradedAnswers m_answers;
    std::vector<Lesson> m_chosenLessons;
    /// Only the running slice touches it.
    std::shared_ptr<Grader> m_grader;
    GradingTally m_tally;
    TableModel* m_rows;
    QTreeView* m_table;
    QTabWidget* m_tabs;
    ConditionsForm* m_conditions;
    QCheckBox* m_strict;
    QLabel* m_summary;
    QLabel* m_skipped;
    QPushButton* m_export;
    LatestJob<Contents> m_scanning;
    LatestJob<Slice> m_checking;
};

} // namespace mazewright

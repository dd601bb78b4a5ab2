#pragma once

#include "core/grading/class_grading.h"
#include "core/grading/grade_sheet_model.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;
class QTableView;

namespace mazewright {

class MarkingForm;

/// Marks a folder of what a class has handed in, and shows the result as one table.
class MarkingDialog : public QDialog {
    Q_OBJECT

public:
    MarkingDialog(QWidget& parent, const QString& folder);

    /// Reads the folder afresh. `sets` are the folders that programs may be run on, the likeliest first, and
    /// `lessons` the files of the teacher's own.
    void mark(const QStringList& sets, const QStringList& lessons);
    const ClassGrading& grading() const { return m_grading; }

    /// Closing it cancels the marking.
    void reject() override;

signals:
    /// The entry has a file to open. `description` says whose it is, and what it comes to.
    void entryChosen(const mazewright::GradeSheet::Entry& entry, const QString& description);

private:
    void setUpTable();
    QWidget* newButtons();
    void openEntry();
    void showDetail();
    void showProgress();
    void showSheet();
    QString summary() const;

    ClassGrading m_grading;
    GradeSheetModel m_model;
    /// Results may come faster than the table can be made.
    QTimer m_showSoon;
    MarkingForm* m_form;
    QTableView* m_table;
    QLabel* m_detail;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_again;
    QPushButton* m_open;
    QPushButton* m_export;
};

} // namespace mazewright

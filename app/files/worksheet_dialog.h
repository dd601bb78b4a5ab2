#pragma once

#include "app/picture/worksheet.h"

#include <QDialog>

class QWidget;
class QLabel;

namespace mazewright {

/// Shows a map's worksheet and its key, to be printed or saved as a PDF.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    /// `suggestion` is a path without an extension.
    WorksheetDialog(QWidget& parent, const Worksheet::Task& task, const QString& suggestion);

private:
    void showPages();
    void print();

    Worksheet m_sheet;
    int m_pageHeight;
    QLabel* m_page;
    QLabel* m_keyPage;
};

} // namespace mazewright

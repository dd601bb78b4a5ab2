#pragma once

#include "app/picture/worksheet.h"
#include "core/models/latest_job.h"

#include <QDialog>
#include <QImage>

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
    using Pages = std::array<QImage, 2>;

    void showPages();
    void save(const QString& path);
    void print();

    Worksheet m_sheet;
    int m_pageHeight;
    QLabel* m_page;
    QLabel* m_keyPage;
    LatestJob<Pages> m_previews;
};

} // namespace mazewright

#pragma once

#include "app/picture/page_list.h"
#include "core/formats/format_table.h"
#include "core/models/latest_job.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QString>
#include <QWidget>

#include <array>
#include <functional>
#include <stop_token>

namespace mazewright {

/// Shows two pages of something, to be printed or saved as a PDF. A subclass adds its choices to the form,
/// and calls `showPages` whenever they change.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// Once it is accepted: a sentence on where the pages went.
    const QString& outcome() const { return m_outcome; }

protected:
    using Pages = std::array<QImage, 2>;

    /// The pages as they are chosen now. Its functions hold their own copy, and any thread may call them.
    struct Printout {
        std::function<PageList(const std::stop_token&)> layOut;
        /// A null picture leaves its place empty.
        std::function<Pages(int height)> preview;
    };

    /// `suggestion` is the path of the PDF, and `untitled` stands in the empty field of the title. The
    /// pages leave room for `extraRows` in the form, beyond the usual five.
    PrintDialog(QWidget& parent, const QString& name, const QString& suggestion, const QString& untitled,
                int extraRows = 0);

    virtual Printout printout() const = 0;
    QString title() const;
    Paper paper() const;
    QFormLayout& form() const { return *m_form; }
    /// Call it last, so that Tab reaches the fields first.
    void addButtons();
    void showPages();

private:
    void save();
    void print();

    QString m_suggestion;
    QString m_outcome;
    int m_pageHeight;
    std::array<QLabel*, 2> m_pages;
    QFormLayout* m_form;
    QLineEdit* m_title;
    QComboBox* m_paper;
    LatestJob<Pages> m_previews;
};

} // namespace mazewright

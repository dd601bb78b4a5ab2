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
#include <QPushButton>
#include <QString>
#include <QWidget>

#include <functional>
#include <stop_token>
#include <vector>

namespace mazewright {

/// Shows some pages beside a form, to be printed or saved as a PDF. A subclass fills the form, and calls
/// `showPages` whenever its choices change.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// Once it is accepted: a sentence on where the pages went.
    const QString& outcome() const { return m_outcome; }

protected:
    /// They are shown side by side.
    using Pages = std::vector<QImage>;

    /// The pages as they are chosen now. Its functions hold their own copy, and any thread may call them.
    struct Printout {
        std::function<PageList(const std::stop_token&)> layOut;

        std::function<Pages(int height)> preview;
    };

    PrintDialog(QWidget& parent, const QString& name);

    virtual Printout printout() const = 0;
    /// What the default button does.
    virtual void save() = 0;

    /// The subclass gives these two their rows in the form.
    QLineEdit& titleField() const { return *m_title; }
    QComboBox& paperField() const { return *m_paper; }
    QString title() const;
    Paper paper() const;
    QFormLayout& form() const { return *m_form; }
    QPushButton& printButton() const { return *m_print; }
    QPushButton& saveButton() const { return *m_save; }
    /// Call it last, so that Tab reaches the fields first.
    void addButtons(const QString& saveText);
    void showPages();
    /// `suggestion` is the path to offer while there is no title.
    void savePdf(const QString& suggestion);
    /// Accepts the dialog.
    void finish(const QString& outcome);

private:
    void print();

    QString m_outcome;
    QLabel* m_preview;
    QFormLayout* m_form;
    QLineEdit* m_title;
    QComboBox* m_paper;
    QPushButton* m_print = nullptr;
    QPushButton* m_save = nullptr;
    LatestJob<QImage> m_previews;
};

} // namespace mazewright

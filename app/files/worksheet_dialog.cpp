#include "app/files/worksheet_dialog.h"

#include "app/files/file_dialogs.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/formats/format_table.h"

#include <QAbstractPrintDialog>
#include <QCheckBox>
#include <QFormLayout>
#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPixmap>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QVBoxLayout>
#include <QWidget>
#include <Qt>

namespace mazewright {

WorksheetDialog::WorksheetDialog(QWidget& parent, const Worksheet::Task& task, const QString& suggestion)
    : QDialog(&parent),
      m_sheet{{}, {task}, true},
      m_pageHeight(std::min({520, parent.height() - 170, parent.width() * 3 / 5})),
      m_page(new QLabel),
      m_keyPage(new QLabel),
      m_previews([this](const Pages& pages) {
          m_page->setPixmap(QPixmap::fromImage(pages[0]));
          m_keyPage->setPixmap(QPixmap::fromImage(pages[1]));
      })
{
    setWindowTitle(tr("Worksheet"));
    auto* title = new QLineEdit;
    title->setPlaceholderText(task.name);
    auto* key = new QCheckBox(tr("Add the answer &key"));
    key->setChecked(m_sheet.hasKey);
    auto* pages = new QHBoxLayout;
    for (QLabel* page : {m_page, m_keyPage}) {
        page->setFrameShape(QFrame::Box);
        page->setFixedSize(qRound(m_pageHeight * Worksheet::PageShape) + 2, m_pageHeight + 2);
        pages->addWidget(page, 0, Qt::AlignCenter);
    }
    auto* form = new QFormLayout;
    form->addRow(tr("&Title:"), title);
    form->addRow(key);
    QDialogButtonBox* buttons = newDialogButtons(*this, QDialogButtonBox::Close);
    QPushButton* printButton = buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole);
    QPushButton* saveButton = buttons->addButton(tr("&Save PDF…"), QDialogButtonBox::ActionRole);
    printButton->setObjectName("print");
    saveButton->setObjectName("save-pdf");
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(pages);
    layout->addLayout(form);
    layout->addWidget(buttons);

    connect(title, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_sheet.title = text;
        showPages();
    });
    connect(key, &QCheckBox::toggled, this, [this](bool wanted) {
        m_sheet.hasKey = wanted;
        m_keyPage->setVisible(wanted);
    });
    connect(printButton, &QPushButton::clicked, this, &WorksheetDialog::print);
    connect(saveButton, &QPushButton::clicked, this, [this, suggestion] {
        const QString name = suggestion + "-worksheet.pdf";
        const QString path =
            askSavePath(*this, tr("Save Worksheet"), name, {writtenFormatOf(name)->filter()});
        if (!path.isEmpty()) {
            save(path);
        }
    });
    showPages();
}

void WorksheetDialog::showPages()
{
    m_previews.start(
        [sheet = m_sheet, height = m_pageHeight, scale = devicePixelRatio()](const std::stop_token&) {
            Pages pages{sheet.preview(false, qRound(height * scale)),
                        sheet.preview(true, qRound(height * scale))};
            for (QImage& page : pages) {
                page.setDevicePixelRatio(scale);
            }
            return pages;
        });
}

void WorksheetDialog::save(const QString& path)
{
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        tellOfFailure(*this, tr("Cannot Save"), tr("“%1” must end in .pdf.").arg(path));
        return;
    }
    const auto pdf = runCancellably(*this, tr("Making the pages…"),
                                    [sheet = m_sheet](const std::stop_token&) { return sheet.toPdf(); });
    if (pdf && writeOrTell(*this, path, *pdf)) {
        accept();
    }
}

void WorksheetDialog::print()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setFullPage(true); // the sheet has margins of its own
    QPrintDialog dialog(printer.get(), this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const auto isPrinted =
        runCancellably(*this, tr("Printing…"),
                       [sheet = m_sheet, printer](const std::stop_token&) { return sheet.print(*printer); });
    if (isPrinted == true) {
        accept();
    } else if (isPrinted) {
        tellOfFailure(*this, tr("Cannot Print"),
                      tr("The printer did not take the pages. Save PDF keeps them for later."));
    }
}

} // namespace mazewright

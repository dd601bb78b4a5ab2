#include "app/files/worksheet_dialog.h"

#include "app/files/file_dialogs.h"
#include "app/widgets/controls.h"
#include "app/widgets/plain_message_box.h"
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
      m_keyPage(new QLabel)
{
    setWindowTitle(tr("Worksheet"));
    auto* title = new QLineEdit;
    title->setPlaceholderText(task.name);
    auto* key = new QCheckBox(tr("Add the answer &key"));
    key->setChecked(m_sheet.hasKey);
    auto* pages = new QHBoxLayout;
    for (QLabel* page : {m_page, m_keyPage}) {
        page->setFrameShape(QFrame::Box);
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
        if (!path.isEmpty() && writeOrTell(*this, path, m_sheet.toPdf())) {
            accept();
        }
    });
    showPages();
}

void WorksheetDialog::showPages()
{
    const qreal scale = devicePixelRatio();
    for (QLabel* label : {m_page, m_keyPage}) {
        QImage page = m_sheet.preview(label == m_keyPage, qRound(m_pageHeight * scale));
        page.setDevicePixelRatio(scale);
        label->setPixmap(QPixmap::fromImage(page));
    }
}

void WorksheetDialog::print()
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setFullPage(true); // the sheet has margins of its own
    QPrintDialog dialog(&printer, this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (m_sheet.print(printer)) {
        accept();
    } else {
        PlainMessageBox(*this, QMessageBox::Critical, tr("Cannot Print"),
                        tr("The printer did not take the pages. Save PDF keeps them for later."))
            .exec();
    }
}

} // namespace mazewright

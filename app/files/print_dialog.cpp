#include "app/files/print_dialog.h"

#include "app/files/file_dialogs.h"
#include "app/picture/paper.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/formats/format_table.h"

#include <QAbstractPrintDialog>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QFrame>
#include <QHBoxLayout>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QPageRanges>
#include <QPagedPaintDevice>
#include <QPixmap>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSize>
#include <QString>
#include <QVBoxLayout>
#include <QWidget>
#include <Qt>

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

namespace mazewright {

namespace {

/// The pages that the system's dialog asks for, in its order. Qt leaves that choice to the program.
std::vector<int> pagesWantedBy(const QPrinter& printer, const PageList& list)
{
    std::vector<int> pages = list.all();
    if (const QPageRanges ranges = printer.pageRanges(); !ranges.isEmpty()) {
        std::erase_if(pages, [&](int page) { return !ranges.contains(page + 1); });
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst) {
        std::ranges::reverse(pages);
    }
    return pages;
}

} // namespace

PrintDialog::PrintDialog(QWidget& parent, const QString& name, const QString& suggestion,
                         const QString& untitled, int extraRows)
    : QDialog(&parent),
      m_suggestion(suggestion),
      m_pageHeight(
          std::max(120, std::min({520, parent.height() - 260 - 30 * extraRows, parent.width() * 5 / 9}))),
      m_pages{new QLabel, new QLabel},
      m_form(new QFormLayout),
      m_title(new QLineEdit),
      m_paper(newChoice("paper", tr("Paper"))),
      m_previews([this](const Pages& pages) {
          for (const int side : {0, 1}) {
              m_pages[side]->setPixmap(QPixmap::fromImage(pages[side]));
          }
      })
{
    setWindowTitle(name);
    auto* pages = new QHBoxLayout;
    for (QLabel* page : m_pages) {
        page->setFrameShape(QFrame::Box);
        page->setAlignment(Qt::AlignCenter);
        page->setFixedSize(
            sizeOf(Paper::Letter).scaled(m_pageHeight, m_pageHeight, Qt::KeepAspectRatio).toSize() +
            QSize(2, 2));
        pages->addWidget(page, 0, Qt::AlignCenter);
    }
    m_title->setObjectName("title");
    m_title->setPlaceholderText(untitled);
    m_paper->addItems({tr("A4"), tr("Letter")});
    m_paper->setCurrentIndex(static_cast<int>(usualPaper()));
    m_form->addRow(tr("&Title:"), m_title);
    m_form->addRow(tr("P&aper:"), m_paper);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(pages);
    layout->addLayout(m_form);
    connect(m_title, &QLineEdit::textChanged, this, &PrintDialog::showPages);
    connect(m_paper, &QComboBox::currentIndexChanged, this, &PrintDialog::showPages);
}

QString PrintDialog::title() const
{
    return m_title->text();
}

Paper PrintDialog::paper() const
{
    return static_cast<Paper>(m_paper->currentIndex());
}

void PrintDialog::addButtons()
{
    QDialogButtonBox* buttons = newDialogButtons(*this, QDialogButtonBox::Close);
    QPushButton* printButton = buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole);
    QPushButton* saveButton = buttons->addButton(tr("&Save PDF…"), QDialogButtonBox::ActionRole);
    printButton->setObjectName("print");
    saveButton->setObjectName("save-pdf");

    connect(printButton, &QPushButton::clicked, this, &PrintDialog::print);
    connect(saveButton, &QPushButton::clicked, this, &PrintDialog::save);
    layout()->addWidget(buttons);
    saveButton->setDefault(true); // only a button that is in its dialog can be that
}

void PrintDialog::showPages()
{
    m_previews.start([preview = printout().preview, height = m_pageHeight,
                      scale = devicePixelRatio()](const std::stop_token&) {
        Pages pages = preview(qRound(height * scale));
        for (QImage& page : pages) {
            page.setDevicePixelRatio(scale);
        }
        return pages;
    });
}

void PrintDialog::save()
{
    const QString path =
        askSavePath(*this, tr("Save as PDF"),
                    title().trimmed().isEmpty()
                        ? m_suggestion
                        : QFileInfo(m_suggestion).dir().filePath(asFileName(title().trimmed()) + ".pdf"),
                    {writtenFormatOf(m_suggestion)->filter()});
    if (path.isEmpty()) {
        return;
    }
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        tellOfFailure(*this, tr("Cannot Save"), tr("“%1” must end in .pdf.").arg(path));
        return;
    }
    const auto pdf = runCancellably(
        *this, tr("Making the pages…"),
        [layOut = printout().layOut, name = title(), size = paper()](const std::stop_token& stop) {
            const PageList list = layOut(stop);
            return pdfOf(name, size,
                         [&](QPagedPaintDevice& device) { list.print(device, list.all(), stop); });
        });
    if (pdf && writeOrTell(*this, path, *pdf)) {
        m_outcome = tr("Saved %1").arg(path);
        accept();
    }
}

void PrintDialog::print()
{
    const std::optional<PageList> list = runCancellably(*this, tr("Making the pages…"), printout().layOut);
    if (!list) {
        return;
    }
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setFullPage(true); // the pages have margins of their own
    printer->setPageSize(pageSizeOf(paper()));
    QPrintDialog dialog(printer.get(), this);
    // Without this option Qt hands a range to the print server, and a file has none.
    dialog.setOption(QAbstractPrintDialog::PrintPageRange);
    dialog.setMinMax(1, std::max(list->count, 1));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const std::vector<int> pages = pagesWantedBy(*printer, *list);
    if (pages.empty()) {
        tellOfFailure(*this, tr("Cannot Print"),
                      tr("None of the chosen pages exists, as the last is page %1.").arg(list->count));
        return;
    }
    const auto isPrinted =
        runCancellably(*this, tr("Printing…"), [list, pages, printer](const std::stop_token& stop) {
            return list->print(*printer, pages, stop);
        });
    if (isPrinted == true) {
        m_outcome = printer->outputFileName().isEmpty() ? tr("The pages have gone to the printer.")
                                                        : tr("Saved %1").arg(printer->outputFileName());
        accept();
    } else if (isPrinted) {
        tellOfFailure(*this, tr("Cannot Print"),
                      tr("The printer did not take the pages. Save PDF keeps them for later."));
    }
}

} // namespace mazewright

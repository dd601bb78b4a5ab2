#include "app/files/print_dialog.h"

#include "app/files/file_dialogs.h"
#include "app/picture/paper.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/formats/format_table.h"
#include "core/text/words.h"

#include <QAbstractPrintDialog>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QPageRanges>
#include <QPagedPaintDevice>
#include <QPainter>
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

/// Side by side, each in a thin frame and as large as its share of the room allows.
QImage spreadOf(const std::vector<QImage>& pages, QSize room)
{
    constexpr int Gap = 8;
    QImage spread(room, QImage::Format_ARGB32_Premultiplied);
    spread.fill(Qt::transparent);
    QPainter painter(&spread);
    painter.setPen(Qt::gray);
    QRect share(0, 0, room.width() / std::max(static_cast<int>(pages.size()), 1), room.height());
    for (const QImage& page : pages) {
        const QImage fitted =
            page.scaled(share.size() - QSize(Gap, 2), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QRect place = fitted.rect();
        place.moveCenter(share.center());
        painter.drawImage(place, fitted);
        painter.drawRect(place.adjusted(0, 0, -1, -1));
        share.translate(share.width(), 0);
    }
    return spread;
}

} // namespace

PrintDialog::PrintDialog(QWidget& parent, const QString& name)
    : QDialog(&parent),
      m_preview(new QLabel),
      m_form(new QFormLayout),
      m_title(new QLineEdit(this)),
      m_paper(newChoice("paper", tr("Paper"))),
      m_previews([this](const QImage& spread) { m_preview->setPixmap(QPixmap::fromImage(spread)); })
{
    constexpr int NarrowestSideBySide = 760;
    constexpr int RoomForTheForm = 420;
    setWindowTitle(name);
    const bool isNarrow = parent.width() < NarrowestSideBySide;
    const int width = isNarrow ? parent.width() - 50 : std::min(parent.width() - RoomForTheForm, 640);
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setFixedSize(width, std::clamp(parent.height() - (isNarrow ? 420 : 120), 120, width * 7 / 10));
    m_title->setObjectName("title");
    m_paper->addItems({tr("A4"), tr("Letter")});
    m_paper->setCurrentIndex(static_cast<int>(usualPaper()));

    auto* middle = new QBoxLayout(isNarrow ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    middle->addLayout(m_form, 1);
    middle->addWidget(m_preview);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(middle);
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

void PrintDialog::addButtons(const QString& saveText)
{
    QDialogButtonBox* buttons = newDialogButtons(*this, QDialogButtonBox::Close);
    m_print = buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole);
    m_save = buttons->addButton(saveText, QDialogButtonBox::ActionRole);
    m_print->setObjectName("print");
    m_save->setObjectName("save-file");
    connect(m_print, &QPushButton::clicked, this, &PrintDialog::print);
    connect(m_save, &QPushButton::clicked, this, &PrintDialog::save);
    layout()->addWidget(buttons);
    m_save->setDefault(true); // only a button that is in its dialog can be that
}

void PrintDialog::finish(const QString& outcome)
{
    m_outcome = outcome;
    accept();
}

void PrintDialog::showPages()
{
    const qreal scale = devicePixelRatio();
    m_previews.start(
        [preview = printout().preview, room = m_preview->size() * scale, scale](const std::stop_token&) {
            QImage spread = spreadOf(preview(room.height()), room);
            spread.setDevicePixelRatio(scale);
            return spread;
        });
}

void PrintDialog::savePdf(const QString& suggestion)
{
    const QString path =
        askSavePath(*this, tr("Save as PDF"),
                    title().trimmed().isEmpty()
                        ? suggestion
                        : QFileInfo(suggestion).dir().filePath(Words::asFileName(title().trimmed()) + ".pdf"),
                    {writtenFormatOf(suggestion)->filter()});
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
        finish(tr("Saved %1").arg(path));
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
        finish(printer->outputFileName().isEmpty() ? tr("The pages have gone to the printer.")
                                                   : tr("Saved %1").arg(printer->outputFileName()));
    } else if (isPrinted) {
        tellOfFailure(*this, tr("Cannot Print"),
                      tr("The printer did not take the pages. Save PDF keeps them for later."));
    }
}

} // namespace mazewright

#include "app/files/book_dialog.h"

#include "app/files/print_dialog.h"
#include "app/picture/book.h"
#include "app/picture/puzzle.h"
#include "app/widgets/controls.h"
#include "core/text/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QSlider>
#include <QString>
#include <QWidget>
#include <Qt>

#include <stop_token>
#include <vector>

namespace mazewright {

BookDialog::BookDialog(QWidget& parent, const QString& setTitle, std::vector<Puzzle> puzzles,
                       std::vector<Puzzle> easiestFirst, const QString& suggestion)
    : PrintDialog(parent, tr("Puzzle Book"), suggestion + "-book.pdf", setTitle),
      m_setTitle(setTitle),
      m_puzzles(std::move(puzzles)),
      m_easiestFirst(std::move(easiestFirst)),
      m_spread(new QSlider(Qt::Horizontal)),
      m_place(newLabel({})),
      m_perPage(newChoice("per-page", tr("Puzzles on a page"))),
      m_isSorted(new QCheckBox(tr("&Easiest first")))
{
    m_spread->setAccessibleName(tr("The pages that are shown"));
    m_spread->setPageStep(1);
    m_spread->setTickPosition(QSlider::TicksBelow);
    for (const int count : Book::PerPageChoices) {
        m_perPage->addItem(Words::counted(count, tr("1 puzzle"), tr("%1 puzzles")));
    }
    m_isSorted->setObjectName("easiest-first");
    auto* leafing = new QHBoxLayout;
    leafing->addWidget(m_spread, 1);
    leafing->addWidget(m_place);
    form().insertRow(0, tr("Leaf through:"), leafing);
    form().addRow(tr("&On a page:"), m_perPage);
    form().addRow(m_isSorted);
    addButtons();
    connect(m_spread, &QSlider::valueChanged, this, &BookDialog::refresh);
    connect(m_perPage, &QComboBox::currentIndexChanged, this, &BookDialog::refresh);
    connect(m_isSorted, &QCheckBox::toggled, this, &BookDialog::refresh);
    refresh();
}

Book BookDialog::book() const
{
    return {title().isEmpty() ? m_setTitle : title(), m_isSorted->isChecked() ? m_easiestFirst : m_puzzles,
            Book::PerPageChoices.at(m_perPage->currentIndex()), paper()};
}

PrintDialog::Printout BookDialog::printout() const
{
    return {[whole = book()](const std::stop_token&) { return whole.pages(); },
            [pages = book(), left = 2 * m_spread->value()](int height) {
                return Pages{pages.preview(left, height), pages.preview(left + 1, height)};
            }};
}

void BookDialog::refresh()
{
    const int pages = book().pageCount();
    m_spread->setMaximum((pages - 1) / 2);
    m_place->setText(tr("Page %1 of %2").arg(2 * m_spread->value() + 1).arg(pages));
    showPages();
}

} // namespace mazewright

#include "app/gallery/summary_dialog.h"

#include "app/widgets/controls.h"
#include "core/models/table_model.h"
#include "core/text/campaign_text.h"
#include "core/text/words.h"

#include <QAbstractItemView>
#include <QAbstractScrollArea>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSize>
#include <QTreeView>
#include <QVBoxLayout>

namespace mazewright {

SummaryDialog::SummaryDialog(QWidget* parent, const QString& title, const Standings& standings,
                             const QString& onward)
    : QDialog(parent)
{
    setWindowTitle(tr("Summary"));
    const int won = winsIn(standings);
    const auto count = static_cast<int>(standings.size());
    QLabel* headline = newParagraph("headline", "headline");
    headline->setText((won == count ? tr("%1: all won!") : tr("%1: your stars so far")).arg(title));
    QLabel* tally = newParagraph("tally");
    //: %1 and %2 count levels, and %3 is such as "5 of 9 stars".
    tally->setText(tr("You have won %1 of %2, with %3.")
                       .arg(Words::number(won), Words::number(count),
                            CampaignText::starCount(starsIn(standings), MaxStars * count)));

    std::vector<TableRow> rows;
    for (const Standing& each : standings) {
        rows.push_back({{each.title, each.stars > 0 ? CampaignText::starRow(each.stars) : tr("not won yet")},
                        each.stars > 0 ? Tone::Good : Tone::Muted});
    }
    auto* model = new TableModel(QStringList(2));
    model->setEntries(std::move(rows));
    QTreeView* table = newTable(model, "standings", tr("The stars of each level"));
    table->setHeaderHidden(true);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    QDialogButtonBox* buttons = newDialogButtons(*this, QDialogButtonBox::Close);
    QPushButton* usual = buttons->addButton(tr("&Levels…"), QDialogButtonBox::ActionRole);
    connect(usual, &QPushButton::clicked, this, [this] {
        m_wantsGallery = true;
        accept();
    });
    if (!onward.isEmpty()) {
        usual = buttons->addButton(QString(onward).replace('&', "&&"), QDialogButtonBox::AcceptRole);
        usual->setObjectName("onward");
    }

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headline);
    layout->addWidget(tally);
    layout->addWidget(table, 1);
    layout->addWidget(buttons);
    usual->setDefault(true);
    usual->setFocus();
    resize(QSize(460, sizeHint().height() + fontMetrics().height()).boundedTo(parent->size()));
}

} // namespace mazewright

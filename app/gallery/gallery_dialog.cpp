#include "app/gallery/gallery_dialog.h"

#include "app/gallery/card_delegate.h"
#include "app/gallery/card_model.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/text/campaign_text.h"

#include <QAbstractItemModel>
#include <QAbstractItemView>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QListView>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPushButton>
#include <QScrollBar>
#include <QSize>
#include <QTabBar>
#include <QVBoxLayout>
#include <Qt>

namespace mazewright {

GalleryDialog::GalleryDialog(QWidget* parent, const Workspace& workspace, const Theme& theme,
                             const std::optional<Standing>& next)
    : QDialog(parent),
      m_firstName(workspace.document().origin().name),
      m_tabs(new QTabBar),
      m_worldList(new QListWidget),
      m_cards(new CardModel(workspace.records().progress(), workspace.game().rules(), theme,
                            parent->devicePixelRatio(), this)),
      m_view(new QListView),
      m_empty(newParagraph("empty-set", "quiet"))
{
    constexpr int NarrowestWithSideList = 660;
    const bool isNarrow = parent->width() < NarrowestWithSideList;
    setWindowTitle(tr("Levels"));
    m_tabs->setAccessibleName(tr("Sets of maps"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->addTab(tr("C&ampaign"));
    setUpCards(theme);
    m_empty->setAlignment(Qt::AlignCenter);
    QLabel* total = newParagraph("total-stars", "quiet");
    total->setText(listWorlds(workspace.records().progress()));
    if (isNarrow) {
        m_worldList->setFixedHeight(fontMetrics().lineSpacing() * 7);
    } else {
        m_worldList->setFixedWidth(fontMetrics().averageCharWidth() * 26);
    }

    auto* buttons = newDialogButtons(*this, QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* middle = new QBoxLayout(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    middle->addWidget(m_worldList);
    middle->addWidget(m_view, 1);
    middle->addWidget(m_empty, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(total, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(newShortcuts(next, isNarrow));
    layout->addWidget(m_tabs);
    layout->addLayout(middle, 1);
    layout->addLayout(bottom);

    std::optional<std::size_t> world = worldOf(workspace.document().origin());
    if (!world && next) {
        world = worldOf({next->source.name()});
    }
    m_worldList->setCurrentRow(static_cast<int>(world.value_or(0)));
    connect(m_tabs, &QTabBar::currentChanged, this, &GalleryDialog::showSet);
    connect(m_worldList, &QListWidget::currentRowChanged, this, &GalleryDialog::showSet);
    connect(m_cards, &QAbstractItemModel::modelReset, this, [this, buttons] {
        buttons->button(QDialogButtonBox::Open)->setEnabled(m_cards->rowCount() > 0);
    });
    connect(m_view, &QListView::activated, this, &QDialog::accept);
    showSet();
    resize(QSize(1066, 690).boundedTo(parent->size()));
    m_view->setFocus();
}

QLayout* GalleryDialog::newShortcuts(const std::optional<Standing>& next, bool isNarrow)
{
    auto* grid = new QGridLayout;
    const auto newShortcut = [this](const QString& name, const QString& text, Choice choice) {
        auto* button = new QPushButton(icon(name), text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, choice] {
            m_choice = choice;
            accept();
        });
        return button;
    };
    if (next) {
        grid->addWidget(newShortcut("continue", tr("&Continue: %1").arg(next->title), Choice::Continue), 0, 0,
                        1, 2);
    }
    const int row = isNarrow ? 1 : 0;
    const int column = isNarrow ? 0 : 3;
    grid->addWidget(newShortcut("daily", tr("&Daily puzzle"), Choice::Daily), row, column);
    grid->addWidget(newShortcut("generate", tr("Random &maze…"), Choice::Random), row, column + 1);
    grid->setColumnStretch(2, isNarrow ? 0 : 1);
    return grid;
}

void GalleryDialog::setUpCards(const Theme& theme)
{
    m_view->setObjectName("cards");
    m_view->setAccessibleName(tr("Maps"));
    m_view->setModel(m_cards);
    m_view->setItemDelegate(new CardDelegate(theme, this));
    m_view->setViewMode(QListView::IconMode);
    m_view->setMovement(QListView::Static);
    m_view->setResizeMode(QListView::Adjust);
    m_view->setUniformItemSizes(true);
    m_view->setSpacing(4);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalScrollBar()->setSingleStep(24);
    m_view->viewport()->setAttribute(Qt::WA_Hover);
}

QString GalleryDialog::listWorlds(const Progress& progress)
{
    m_worldList->setObjectName("worlds");
    m_worldList->setAccessibleName(tr("Worlds"));
    m_worldList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    int stars = 0;
    int possible = 0;
    for (const World& world : m_worlds) {
        const int earned = starsIn(standingsOf(world.levels, progress));
        const int most = MaxStars * static_cast<int>(world.levels.size());
        auto* item = new QListWidgetItem(
            tr("%1\n%2 %3 of %4").arg(world.title, earned > 0 ? "★" : "☆").arg(earned).arg(most),
            m_worldList);
        item->setSizeHint({1, fontMetrics().lineSpacing() * 7 / 2});
        item->setData(Qt::AccessibleTextRole,
                      tr("%1, %2").arg(world.title, CampaignText::starCount(earned, most)));
        stars += earned;
        possible += most;
    }
    return tr("%1 in the campaign").arg(CampaignText::starCount(stars, possible));
}

void GalleryDialog::addSet(const QString& title, MapSet maps, const QString& ifEmpty)
{
    m_sets.push_back({std::move(maps), ifEmpty});
    m_tabs->addTab(title);
}

void GalleryDialog::showLastSet()
{
    m_tabs->setCurrentIndex(m_tabs->count() - 1);
}

MapSource GalleryDialog::chosen() const
{
    return m_cards->sourceAt(m_view->currentIndex());
}

void GalleryDialog::showSet()
{
    const bool isCampaign = m_tabs->currentIndex() == 0;
    const Set set =
        isCampaign ? Set{m_worlds[m_worldList->currentRow()].levels} : m_sets[m_tabs->currentIndex() - 1];
    m_worldList->setVisible(isCampaign);
    m_cards->setMaps(set.maps);
    const auto open = std::ranges::find(set.maps, m_firstName, &MapSource::name);
    m_view->setCurrentIndex(
        m_cards->index(open == set.maps.end() ? 0 : static_cast<int>(open - set.maps.begin())));
    m_view->setVisible(!set.maps.empty());
    m_empty->setVisible(set.maps.empty());
    m_empty->setText(set.ifEmpty);
}

} // namespace mazewright

#include "app/gallery/gallery_dialog.h"

#include "app/gallery/card_delegate.h"
#include "app/gallery/card_model.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>

namespace mazewright {

GalleryDialog::GalleryDialog(QWidget* parent, const Workspace& workspace, const Theme& theme)
    : QDialog(parent),
      m_openName(workspace.document().origin().name),
      m_tabs(new QTabBar),
      m_cards(new CardModel(workspace.records().bests(), workspace.game().rules(), theme,
                            parent->devicePixelRatio(), this)),
      m_view(new QListView),
      m_empty(newLabel({}, "quiet")),
      m_remark(newLabel({}, "quiet"))
{
    setWindowTitle(tr("Gallery"));
    m_tabs->setAccessibleName(tr("Sets of maps"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setElideMode(Qt::ElideRight);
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
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    m_remark->setWordWrap(true);

    auto* buttons = newDialogButtons(*this, QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_remark, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_empty, 1);
    layout->addLayout(bottom);

    connect(m_tabs, &QTabBar::currentChanged, this, &GalleryDialog::showSet);
    connect(m_cards, &QAbstractItemModel::modelReset, this, [this, buttons] {
        buttons->button(QDialogButtonBox::Open)->setEnabled(m_cards->rowCount() > 0);
    });
    connect(m_view, &QListView::activated, this, &QDialog::accept);

    resize(QSize(916, 680).boundedTo(parent->size()));
    m_view->setFocus();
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

void GalleryDialog::setRemark(const QString& remark)
{
    m_remark->setText(remark);
}

MapSource GalleryDialog::chosen() const
{
    return m_cards->sourceAt(m_view->currentIndex());
}

void GalleryDialog::showSet(int index)
{
    const Set& set = m_sets[index];
    m_cards->setMaps(set.maps);
    const auto open = std::ranges::find(set.maps, m_openName, &MapSource::name);
    m_view->setCurrentIndex(
        m_cards->index(open == set.maps.end() ? 0 : static_cast<int>(open - set.maps.begin())));
    m_view->setVisible(!set.maps.empty());
    m_empty->setVisible(set.maps.empty());
    m_empty->setText(set.ifEmpty);
}

} // namespace mazewright

#include "app/gallery/gallery_dialog.h"

#include "app/files/publish.h"
#include "app/gallery/card_delegate.h"
#include "app/gallery/card_model.h"
#include "app/gallery/new_set_dialog.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/progress.h"
#include "core/files/map_file.h"
#include "core/lessons/lesson.h"
#include "core/store/gallery_folders.h"
#include "core/text/campaign_text.h"
#include "core/text/words.h"

#include <QAbstractItemModel>
#include <QAbstractItemView>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QListView>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPushButton>
#include <QScrollBar>
#include <QSize>
#include <QString>
#include <QTabBar>
#include <QVBoxLayout>
#include <Qt>

#include <algorithm>
#include <optional>

namespace mazewright {

GalleryDialog::GalleryDialog(QWidget* parent, const Workspace& workspace, const Theme& theme,
                             const std::optional<Standing>& next, GalleryFolders& folders)
    : QDialog(parent),
      m_folders(folders),
      m_firstName(workspace.document().origin().name),
      m_tabs(new QTabBar),
      m_worldList(new QListWidget),
      m_cards(new CardModel(workspace.records().progress(), workspace.game().rules(), theme,
                            parent->devicePixelRatio(), this)),
      m_view(new QListView),
      m_empty(newParagraph("empty-set", "quiet")),
      m_footnote(newParagraph("total-stars", "quiet"))
{
    constexpr int NarrowestWithSideList = 660;
    const bool isNarrow = parent->width() < NarrowestWithSideList;
    setWindowTitle(tr("Levels"));
    m_tabs->setAccessibleName(tr("Sets of maps"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);

    m_tabs->addTab(tr("C&ampaign"));
    setUpCards(theme);
    m_empty->setAlignment(Qt::AlignCenter);
    m_footnote->setText(listWorlds(workspace.records().progress()));
    if (isNarrow) {
        m_worldList->setFixedHeight(fontMetrics().lineSpacing() * 5);
        m_worldList->setFlow(QListView::LeftToRight);
    } else {
        m_worldList->setFixedWidth(fontMetrics().averageCharWidth() * 26);
    }

    auto* buttons = newDialogButtons(*this, QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* middle = new QBoxLayout(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    middle->addWidget(m_worldList);
    middle->addWidget(m_view, 1);
    middle->addWidget(m_empty, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_footnote, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(newShortcuts(next, isNarrow));
    layout->addWidget(m_tabs);
    layout->addLayout(middle, 1);
    layout->addLayout(newSetCommands(isNarrow));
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

    int stars = 0;
    int possible = 0;
    for (const TitledSet& world : m_worlds) {
        const int earned = starsIn(standingsOf(world.levels, progress));
        const int most = MaxStars * static_cast<int>(world.levels.size());
        auto* item = new QListWidgetItem(
            tr("%1\n%2 %3 of %4").arg(world.title, earned > 0 ? "★" : "☆").arg(earned).arg(most),
            m_worldList);
        item->setSizeHint({fontMetrics().averageCharWidth() * 21, fontMetrics().lineSpacing() * 7 / 2});
        item->setData(Qt::AccessibleTextRole,
                      tr("%1, %2").arg(world.title, CampaignText::starCount(earned, most)));
        stars += earned;
        possible += most;
    }
    return tr("%1 in the campaign").arg(CampaignText::starCount(stars, possible));
}

void GalleryDialog::addSet(const QString& title, MapSet maps, const QString& ifEmpty)
{
    m_sets.push_back({{QString(title).remove('&'), std::move(maps)}, ifEmpty});
    m_tabs->addTab(title);
}

QLayout* GalleryDialog::newSetCommands(bool isNarrow)
{
    QPushButton* book = newSideButton("book", isNarrow ? tr("&Book…") : tr("Print as a &book…"));
    QPushButton* web = newSideButton("web-page", isNarrow ? tr("&Web page…") : tr("Export as a &web page…"));
    m_publishButtons = {book, web};
    m_remove = newSideButton("remove-set", tr("Remo&ve"));
    m_remove->setToolTip(tr("Takes the folder out of the gallery. Its files stay."));
    QPushButton* open = newSideButton("add-folder", tr("Add a fo&lder…"));
    QPushButton* make = newSideButton("new-set", tr("&New set…"));
    connect(book, &QPushButton::clicked, this,
            [this] { showOutcome(printBookOf(*this, currentSet().maps)); });
    connect(web, &QPushButton::clicked, this,
            [this] { showOutcome(exportWebPageOf(*this, currentSet().maps)); });
    connect(m_remove, &QPushButton::clicked, this, &GalleryDialog::removeFolder);
    connect(open, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getExistingDirectory(this, tr("Add a Folder"));
            !path.isEmpty()) {
            showFolder(path);
        }
    });
    connect(make, &QPushButton::clicked, this, [this] {
        if (NewSetDialog dialog(this); dialog.exec() == QDialog::Accepted) {
            showFolder(dialog.folder());
        }
    });
    auto* grid = new QGridLayout;
    for (int place = 0; QPushButton * button : {book, web, m_remove, open, make}) {
        grid->addWidget(button, isNarrow ? place / 3 : 0, isNarrow ? place % 3 : place + place / 3);
        ++place;
    }
    grid->setColumnStretch(3, isNarrow ? 0 : 1);
    return grid;
}

void GalleryDialog::showOutcome(const QString& outcome)
{
    if (!outcome.isEmpty()) {
        m_footnote->setText(Words::printable(outcome));
    }
}

void GalleryDialog::addFolders()
{
    for (const QString& path : m_folders.paths()) {
        addFolder(path);
    }
}

void GalleryDialog::addFolder(const QString& path)
{
    // Its maps are listed when it is shown, as a folder may be on a slow drive.
    m_sets.push_back({.folder = path});
    const int tab =
        m_tabs->addTab(fontMetrics()
                           .elidedText(Words::printable(QDir(path).dirName()), Qt::ElideRight, 160)
                           .replace('&', "&&"));
    m_tabs->setTabToolTip(tab, "<p>" + Words::printable(path).toHtmlEscaped() + "</p>");
}

void GalleryDialog::showFolder(const QString& path)
{
    const QString folder = QDir(path).absolutePath();
    m_folders.add(folder);
    const auto index = std::ranges::find(m_sets, folder, &Set::folder) - m_sets.begin();
    if (index == std::ssize(m_sets)) {
        addFolder(folder);
    }
    m_tabs->setCurrentIndex(static_cast<int>(index) + 1);
}

void GalleryDialog::removeFolder()
{
    const int tab = m_tabs->currentIndex();
    m_folders.remove(m_sets[tab - 1].folder);
    m_tabs->setCurrentIndex(0);
    m_sets.erase(m_sets.begin() + tab - 1);
    m_tabs->removeTab(tab);
}

GalleryDialog::Set GalleryDialog::currentSet() const
{
    if (m_tabs->currentIndex() == 0) {
        return {m_worlds[m_worldList->currentRow()]};
    }
    const Set& set = m_sets[m_tabs->currentIndex() - 1];
    if (set.folder.isEmpty()) {
        return set;
    }
    const QString ifEmpty = QDir(set.folder).isReadable() ? tr("There are no map files in %1.")
                                                          : tr("The folder %1 cannot be read.");
    // Photographs and programs have to be read to tell whether they are maps.
    const auto maps = runCancellably(
        *m_tabs->window(), tr("Reading the folder…"),
        [folder = set.folder](const std::stop_token&) { return titledFolderSet(folder, isLesson); });
    return {maps.value_or(TitledSet()), ifEmpty.arg(set.folder), set.folder};
}

MapSource GalleryDialog::chosen() const
{
    return m_cards->sourceAt(m_view->currentIndex());
}

void GalleryDialog::showSet()
{
    const Set set = currentSet();
    const MapSet& maps = set.maps.levels;
    m_worldList->setVisible(m_tabs->currentIndex() == 0);
    m_cards->setMaps(maps);
    const auto open = std::ranges::find(maps, m_firstName, &MapSource::name);
    m_view->setCurrentIndex(m_cards->index(open == maps.end() ? 0 : static_cast<int>(open - maps.begin())));
    m_view->setVisible(!maps.empty());
    m_empty->setVisible(maps.empty());
    m_empty->setText(set.ifEmpty);
    m_remove->setVisible(!set.folder.isEmpty());
    for (QPushButton* button : m_publishButtons) {
        button->setVisible(!std::ranges::all_of(maps, isLesson));
    }
}

} // namespace mazewright

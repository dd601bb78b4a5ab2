#include "app/gallery/gallery_dialog.h"

#include "app/gallery/card_delegate.h"
#include "app/gallery/card_model.h"
#include "app/gallery/new_set_dialog.h"
#include "app/gallery/set_tools.h"
#include "app/gallery/world_list.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/progress.h"
#include "core/files/map_file.h"
#include "core/lessons/lesson.h"
#include "core/store/gallery_folders.h"
#include "core/text/words.h"

#include <QAbstractItemModel>
#include <QAbstractItemView>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QListView>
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

namespace {

bool isNarrowWindow(const QWidget& window)
{
    constexpr int NarrowestWithSideList = 800;
    return window.width() < NarrowestWithSideList;
}

} // namespace

GalleryDialog::GalleryDialog(QWidget* parent, const Workspace& workspace, const Theme& theme,
                             const Standings& campaign, const std::optional<Standing>& next,
                             GalleryFolders& folders)
    : QDialog(parent),
      m_folders(folders),
      m_latestVersion(workspace.document().latestVersion()),
      m_firstName(workspace.document().origin().name),
      m_tabs(new QTabBar),
      m_worldList(new WorldList(campaign, isNarrowWindow(*parent), this)),
      m_cards(new CardModel(workspace.records().progress(), workspace.game().rules(), m_latestVersion, theme,
                            parent->devicePixelRatio(), this)),
      m_view(new QListView),
      m_empty(newParagraph("empty-set", "quiet")),
      m_tools(new SetTools(workspace.document(), isNarrowWindow(*parent))),
      m_footnote(newParagraph("total-stars", "quiet"))
{
    const bool isNarrow = isNarrowWindow(*parent);
    ensurePolished(); // The sizes below go by the type, which is larger in Presentation.
    setWindowTitle(tr("Levels"));
    m_tabs->setAccessibleName(tr("Sets"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);

    m_tabs->addTab(tr("C&ampaign"));
    setUpCards(theme);
    m_empty->setAlignment(Qt::AlignCenter);

    auto* middle = new QBoxLayout(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    middle->addWidget(m_worldList);
    middle->addWidget(m_view, 1);
    middle->addWidget(m_empty, 1);
    auto* bottom = new QBoxLayout(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    bottom->addWidget(m_footnote, 1);
    bottom->addWidget(newButtons());
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(newShortcuts(next, isNarrow));
    layout->addWidget(m_tabs);
    layout->addWidget(m_tools);
    layout->addLayout(middle, 1);
    layout->addLayout(newSetCommands(isNarrow));
    layout->addLayout(bottom);

    std::optional<std::size_t> world = worldOf(workspace.document().origin());
    if (!world && next) {
        world = worldOf({next->source.name()});
    }
    m_worldList->setCurrentRow(static_cast<int>(world.value_or(0)));
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_tools->keepTitle();
        showSet(m_firstName);
    });
    connect(m_worldList, &QListWidget::currentRowChanged, this, [this] { showSet(m_firstName); });
    connect(m_view, &QListView::activated, this, &QDialog::accept);
    connectSetTools();
    showSet(m_firstName);
    resize(QSize(1066, 690).boundedTo(parent->size()));
    m_view->setFocus();
}

QWidget* GalleryDialog::newButtons()
{
    QDialogButtonBox* buttons = newDialogButtons(*this, QDialogButtonBox::Open | QDialogButtonBox::Close);
    QPushButton* edit = newSideButton("edit-level", tr("&Edit"));
    m_otherChoices << edit;
    buttons->addButton(edit, QDialogButtonBox::ActionRole);
    connect(edit, &QPushButton::clicked, this, [this] {
        m_choice = Choice::MapToEdit;
        accept();
    });
    connect(m_cards, &QAbstractItemModel::modelReset, this, [this, buttons, edit] {
        buttons->button(QDialogButtonBox::Open)->setEnabled(m_cards->rowCount() > 0);
        edit->setEnabled(m_cards->rowCount() > 0);
    });
    return buttons;
}

void GalleryDialog::connectSetTools()
{
    connect(m_tools, &SetTools::noted, this, &GalleryDialog::showNote);
    connect(m_tools, &SetTools::titleChanged, this, [this] {
        for (int tab = 1; tab < m_tabs->count(); ++tab) {
            nameTab(tab);
        }
    });
    connect(m_tools, &SetTools::edited, this, [this](const QString& name) {
        showSet(name, m_view->currentIndex().row());
        m_view->setFocus();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) { m_tools->setCurrentRow(current.row()); });
    // This is queued, because the view is still in the middle of its drop.
    connect(m_cards, &CardModel::dragged, m_tools, &SetTools::moveLevel, Qt::QueuedConnection);
}

void GalleryDialog::offerOnlyMaps()
{
    std::ranges::for_each(m_otherChoices, &QWidget::hide);
}

void GalleryDialog::done(int result)
{
    if (result == Accepted && (m_choice == Choice::Map || m_choice == Choice::MapToEdit)) {
        if (!m_view->currentIndex().isValid()) {
            return;
        }
        // The cards may be replaced before the caller asks, if a folder is still being read.
        m_chosen = m_cards->sourceAt(m_view->currentIndex());
    }
    m_tools->keepTitle();
    QDialog::done(result);
}

QLayout* GalleryDialog::newShortcuts(const std::optional<Standing>& next, bool isNarrow)
{
    auto* grid = new QGridLayout;
    const auto newShortcut = [this](const QString& name, const QString& text, Choice choice) {
        auto* button = new QPushButton(icon(name), text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        m_otherChoices << button;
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
    m_view->setAccessibleName(tr("Levels"));
    m_view->setModel(m_cards);
    m_view->setItemDelegate(new CardDelegate(theme, this));
    // In icon mode a drag would leave the card wherever it was dropped, and not change the order.
    m_view->setFlow(QListView::LeftToRight);
    m_view->setWrapping(true);
    m_view->setDragDropMode(QAbstractItemView::InternalMove);
    m_view->setDefaultDropAction(Qt::MoveAction);
    m_view->setResizeMode(QListView::Adjust);
    m_view->setUniformItemSizes(true);
    m_view->setSpacing(3);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalScrollBar()->setSingleStep(24);
    m_view->viewport()->setAttribute(Qt::WA_Hover);
}

void GalleryDialog::addSet(const QString& title, MapSet maps, const QString& ifEmpty)
{
    m_sets.push_back({{QString(title).remove('&'), std::move(maps)}, ifEmpty});
    m_tabs->addTab(title);
}

QLayout* GalleryDialog::newSetCommands(bool isNarrow)
{
    QPushButton* make = newSideButton("new-set", tr("&New set…"));
    QPushButton* open = newSideButton("add-folder", tr("Open a fo&lder as a set…"));
    m_export = newSideButton("export-set", tr("E&xport the set…"));
    m_export->setToolTip(tr("As a book to print, or as a web page"));
    m_exportCampaign = newSideButton("export-campaign", tr("Export all &worlds…"));
    m_exportCampaign->setToolTip(m_export->toolTip());
    m_close = newSideButton("close-set", tr("Clo&se the set"));
    m_close->setToolTip(tr("Takes its tab away. Its folder stays as it is."));
    connect(make, &QPushButton::clicked, this, [this] {
        if (NewSetDialog dialog(this); dialog.exec() == QDialog::Accepted) {
            showFolder(dialog.folder());
        }
    });
    connect(open, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getExistingDirectory(this, tr("Open a Folder as a Set"));
            !path.isEmpty()) {
            showFolder(path);
        }
    });
    connect(m_export, &QPushButton::clicked, this, [this] {
        m_tools->keepTitle();
        const Set set = currentSet();
        const bool hasOnlyLessons = std::ranges::all_of(set.maps.levels, isLesson);
        exportSet(set, hasOnlyLessons ? ExportDialog::Product::LessonPage : ExportDialog::Product::Book);
    });
    connect(m_exportCampaign, &QPushButton::clicked, this,
            [this] { exportSet({wholeCampaign()}, ExportDialog::Product::SetPage); });
    connect(m_close, &QPushButton::clicked, this, &GalleryDialog::closeFolder);

    auto* grid = new QGridLayout;
    const QList<QPushButton*> buttons{make, open, m_export, m_close};
    for (int place = 0; place < buttons.size(); ++place) {
        grid->addWidget(buttons[place], isNarrow ? place / 2 : 0, isNarrow ? place % 2 : place);
    }
    // The campaign cannot be closed, so these two are never shown together.
    grid->addWidget(m_exportCampaign, isNarrow ? 1 : 0, isNarrow ? 1 : 3);
    grid->setColumnStretch(static_cast<int>(buttons.size()), isNarrow ? 0 : 1);
    return grid;
}

void GalleryDialog::exportSet(const Set& set, ExportDialog::Product first)
{
    ExportDialog dialog(
        *this,
        {.set = [maps = set.maps] { return maps; }, .latestVersion = m_latestVersion, .folder = set.folder},
        first);
    if (dialog.exec() == QDialog::Accepted) {
        showNote(dialog.outcome());
    }
}

void GalleryDialog::showNote(const QString& note)
{
    m_footnote->setText(Words::printable(note));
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
    const int tab = m_tabs->addTab({});
    m_tabs->setTabToolTip(tab, "<p>" + Words::printable(path).toHtmlEscaped() + "</p>");
    nameTab(tab);
}

void GalleryDialog::nameTab(int tab)
{
    constexpr int WidestTitle = 160;
    const QString& folder = m_sets[tab - 1].folder;
    if (!folder.isEmpty()) {
        const QString title = titleOfFolderSet(folder);
        m_tabs->setTabText(tab,
                           fontMetrics().elidedText(title, Qt::ElideRight, WidestTitle).replace('&', "&&"));
    }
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

void GalleryDialog::closeFolder()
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
        return {m_worldList->currentWorld()};
    }
    const Set& set = m_sets[m_tabs->currentIndex() - 1];
    if (set.folder.isEmpty()) {
        return set;
    }
    const QString ifEmpty = QDir(set.folder).isReadable()
                                ? tr("This set has no levels yet. Add level makes the first, in %1.")
                                : tr("The folder %1 cannot be read.");
    // Photographs and programs have to be read to tell whether they are maps.
    const auto maps =
        runCancellably(*m_tabs->window(), tr("Reading the folder…"),
                       [folder = set.folder](const std::stop_token&) { return folderSet(folder, isLesson); });
    return {maps.value_or(TitledSet()), ifEmpty.arg(set.folder), set.folder};
}

void GalleryDialog::showSet(const QString& name, int row)
{
    const Set set = currentSet();
    const MapSet& maps = set.maps.levels;
    const bool isCampaign = m_tabs->currentIndex() == 0;
    const bool isFolder = !set.folder.isEmpty();
    m_worldList->setVisible(isCampaign);
    m_tools->setVisible(isFolder);
    if (isFolder) {
        m_tools->present(set.folder, set.maps);
    }
    // A level that was just added may have the name of one that was removed before.
    const auto named = std::ranges::find(maps, name, &MapSource::name);
    m_cards->setMovable(isFolder && !set.maps.fault);
    m_cards->setMaps(maps, named == maps.end() ? QString() : named->text());
    const int lastRow = m_cards->rowCount() - 1;
    const int chosenRow =
        named == maps.end() ? std::min(std::max(row, 0), lastRow) : static_cast<int>(named - maps.begin());
    m_view->setCurrentIndex(m_cards->index(chosenRow));
    m_tools->setCurrentRow(chosenRow);

    m_view->setVisible(!maps.empty());
    m_empty->setVisible(maps.empty());
    m_empty->setText(set.ifEmpty);
    m_close->setVisible(isFolder);
    m_export->setVisible(!maps.empty());
    m_exportCampaign->setVisible(isCampaign);
    if (set.maps.fault) {
        showNote(set.maps.fault->text());
    } else if (set.maps.isTask()) {
        showNote(tr("Open shows this task in Code. Students need a copy of the folder %1, and File › Open a "
                    "Folder as a Set.")
                     .arg(set.folder));
    } else if (isFolder) {
        showNote(maps.size() > 1 ? tr("Drag the levels into the order in which they are played.")
                                 : QString());
    } else {
        showNote(m_worldList->summary());
    }
}

} // namespace mazewright

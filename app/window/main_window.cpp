#include "app/window/main_window.h"

#include "app/board/board.h"
#include "app/edit/edit_activity.h"
#include "app/play/play_activity.h"
#include "app/window/keys_dialog.h"
#include "app/window/messages.h"
#include "core/text/words.h"
#include "editor/widgets/controls.h"

#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace mazewright {
namespace {

constexpr QSize FirstSize(1120, 720);
constexpr QSize SmallestSize(360, 480);
// Below this width the panel goes under the board.
constexpr int NarrowWidth = 760;
constexpr int PanelWidth = 350;
constexpr int NoteMs = 8000;

template <typename MenuOrBar>
void fill(MenuOrBar& target, const QList<QAction*>& actions)
{
    for (QAction* old : target.actions()) {
        target.removeAction(old);
        if (old->isSeparator()) {
            old->deleteLater();
        }
    }
    for (QAction* action : actions) {
        if (action) {
            target.addAction(action);
        } else {
            target.addSeparator();
        }
    }
}

QString droppedFile(const QMimeData& data)
{
    return data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, QSettings& settings)
    : m_workspace(workspace),
      m_board(new Board),
      m_panels(new QStackedWidget),
      m_splitter(new QSplitter),
      m_link(*m_board, workspace),
      m_files(workspace, *this),
      m_modes(workspace, *this),
      m_view(*m_board, settings)
{
    setWindowIcon(QIcon(":/art/logo.svg"));
    for (QObject* actions : std::initializer_list<QObject*>{&m_files, &m_modes, &m_view}) {
        actions->setParent(this); // their actions can then be found by name
    }
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setMinimumSize(SmallestSize);
    m_splitter->addWidget(m_board);
    m_splitter->addWidget(m_panels);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(1);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setSizes({FirstSize.width() - PanelWidth, PanelWidth});
    setCentralWidget(m_splitter);
    addActivity(Mode::Play, std::make_unique<PlayActivity>(workspace));
    addActivity(Mode::Edit, std::make_unique<EditActivity>(workspace));
    addMenus();
    addToolBars();
    addStatusBar();

    connect(&workspace, &Workspace::modeChanged, this, &MainWindow::showActivity);
    connect(&workspace, &Workspace::shownMapChanged, this, &MainWindow::showTitle);
    connect(&workspace.document(), &Document::stateChanged, this, &MainWindow::showTitle);
    connect(&workspace.document().map(), &MapModel::replaced, this, [this] {
        statusBar()->clearMessage();
        m_board->fit();
        m_board->setFocus();
    });
    resize(FirstSize.boundedTo(screen()->availableSize()));
    showActivity();
}

// The panels go first: as they lose the focus they still call their activities.
MainWindow::~MainWindow()
{
    delete m_panels;
}

void MainWindow::addActivity(Mode mode, std::unique_ptr<Activity> activity)
{
    activity->setParent(this);
    m_panels->addWidget(activity->panel());
    connect(activity.get(), &Activity::changed, this, &MainWindow::showTitle);
    connect(activity.get(), &Activity::noted, this, &MainWindow::showNote);
    m_activities[mode] = std::move(activity);
}

void MainWindow::addMenus()
{
    const auto addAction = [this](QMenu* menu, QAction* action, auto effect) {
        menu->addAction(action);
        connect(action, &QAction::triggered, this, effect);
    };
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_files.addTo(*file);
    file->addSeparator();
    addAction(file, newAction(this, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}), &MainWindow::close);

    m_activityMenu = menuBar()->addMenu(QString());

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(m_modes.actions());
    view->addSeparator();
    m_view.addTo(*view);

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    addAction(help, newAction(this, "keys", tr("&Keys"), {Qt::Key_F1}), &MainWindow::showKeys);
    addAction(help, newAction(this, "about", tr("&About Mazewright")), &MainWindow::showAbout);
}

void MainWindow::addToolBars()
{
    QToolBar* main = addToolBar(tr("Modes and files"));
    for (QAction* action : m_modes.actions()) {
        main->addAction(action);
        auto* button = static_cast<QToolButton*>(main->widgetForAction(action));
        button->setProperty("kind", "mode");
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    main->addSeparator();
    main->addActions(m_files.toolBarActions());
    m_activityBar = addToolBar(tr("Tools"));
    m_activityBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolBar* bar : {main, m_activityBar}) {
        bar->setMovable(false);
        bar->setIconSize({20, 20});
    }
}

void MainWindow::addStatusBar()
{
    m_hoveredCell = newLabel({}, "quiet");
    m_hoveredCell->setObjectName("hovered-cell");
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(m_hoveredCell);
    for (QAction* action : m_view.zoomActions()) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        statusBar()->addPermanentWidget(button);
    }
    connect(m_board, &Board::hoverChanged, this, &MainWindow::showHoveredCell);
    connect(&m_workspace, &Workspace::shownMapChanged, this, &MainWindow::showHoveredCell);
    connect(&m_files, &FileActions::noted, this, &MainWindow::showNote);
    connect(&m_modes, &ModeActions::noted, this, &MainWindow::showNote);
}

// The actions of other modes are in no menu and no bar, so their shortcuts are dead.
void MainWindow::showActivity()
{
    m_activityMenu->setTitle(activity().menuTitle());
    fill(*m_activityMenu, activity().menuActions());
    fill(*m_activityBar, activity().toolBarActions());
    m_activityBar->setVisible(!activity().toolBarActions().isEmpty());
    m_link.setActivity(activity());
    m_board->setFocus();
    m_panels->setCurrentWidget(activity().panel());
    statusBar()->clearMessage();
    showTitle();
}

void MainWindow::showTitle()
{
    const Document& document = m_workspace.document();
    const std::optional<Report>& report = m_workspace.shownMap().report();
    const QString state = report && !report->isValid() ? tr("Invalid map") : activity().state();
    const QString name = Words::printable(document.origin().name).replace("[*]", "[*][*]");
    setWindowTitle(tr("%1[*] — %2 — Mazewright").arg(name, state));
    setWindowModified(document.isModified());
}

void MainWindow::showHoveredCell()
{
    const std::optional<Cell> cell = m_board->hoveredCell();
    m_hoveredCell->setText(cell ? Words::cell(*cell) + ' ' + Words::content(m_board->draft().at(*cell))
                                : QString());
}

void MainWindow::showNote(const QString& message)
{
    statusBar()->showMessage(message, NoteMs);
}

void MainWindow::showKeys()
{
    KeysDialog dialog(this);
    for (const auto& [mode, each] : m_activities) {
        dialog.addSection(m_modes.actions()[static_cast<int>(mode)]->iconText(), each->boardKeys(),
                          each->menuActions());
    }
    QList<QAction*> menus = menuBar()->actions();
    menus.removeOne(m_activityMenu->menuAction());
    dialog.addSection(
        tr("Everywhere"),
        {{tr("Ctrl+wheel"), tr("Zoom at the pointer")}, {tr("Wheel or middle-drag"), tr("Pan")}}, menus);
    dialog.exec();
}

void MainWindow::showAbout()
{
    PlainMessageBox about(*this, QMessageBox::NoIcon, tr("About Mazewright"),
                          tr("Mazewright %1\n\nPlay mazes, and design them with live validation.\nFree "
                             "software under the MIT licence.")
                              .arg(QCoreApplication::applicationVersion()));
    about.setIconPixmap(windowIcon().pixmap(72));
    about.exec();
}

void MainWindow::arrange()
{
    const bool isNarrow = width() < NarrowWidth;
    const Qt::Orientation orientation = isNarrow ? Qt::Vertical : Qt::Horizontal;
    if (m_splitter->orientation() == orientation) {
        return;
    }
    m_splitter->setOrientation(orientation);
    m_splitter->setStretchFactor(1, isNarrow ? 1 : 0);
    m_splitter->setSizes(isNarrow ? QList{height(), height()} : QList{width() - PanelWidth, PanelWidth});
    m_activityBar->setToolButtonStyle(isNarrow ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    if (isNarrow) {
        insertToolBarBreak(m_activityBar);
    } else {
        removeToolBarBreak(m_activityBar);
    }
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    arrange();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayReplaceDocument());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event->mimeData()).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Queued, so that the file manager is not kept waiting while a question is asked.
    const MapSource source(droppedFile(*event->mimeData()));
    QMetaObject::invokeMethod(this, [this, source] { open(source); }, Qt::QueuedConnection);
}

} // namespace mazewright

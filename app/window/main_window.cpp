#include "app/window/main_window.h"

#include "app/board/board.h"
#include "app/files/notes_bar.h"
#include "app/modes/code/code_activity.h"
#include "app/modes/edit/edit_activity.h"
#include "app/modes/edit/grow_dialog.h"
#include "app/modes/play/play_activity.h"
#include "app/modes/train/train_activity.h"
#include "app/widgets/controls.h"
#include "app/widgets/text_edit_guard.h"
#include "app/window/board_splitter.h"
#include "app/window/dialog_guard.h"
#include "app/window/drop_target.h"
#include "app/window/key_places.h"
#include "app/window/level_bar.h"
#include "app/window/menu_key_guard.h"
#include "app/window/stage.h"
#include "core/edit/edits.h"
#include "core/platform/file_names.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace mazewright {
namespace {

constexpr QSize FirstSize(1200, 720);
constexpr int SmallestWidth = 340;
constexpr int NoteMs = 8000;

constexpr QLatin1StringView GeometryKey("window/geometry");
constexpr QLatin1StringView PanelWidthKey("window/panel-width");

} // namespace

MainWindow::MainWindow(Workspace& workspace, QSettings& settings, const QString& recoveryFolder)
    : m_workspace(workspace),
      m_settings(settings),
      m_board(new Board),
      m_stage(new Stage(m_board)),
      m_levelBar(new LevelBar(m_board->theme())),
      m_panels(new QStackedWidget),
      m_splitter(new BoardSplitter(m_stage, m_panels, this)),
      m_link(*m_board, workspace),
      m_documents(*this, recoveryFolder),
      m_files(workspace, m_documents, *m_board, settings),
      m_exports(workspace.document(), *this),
      m_gallery(workspace, m_files, *m_board, settings),
      m_classroom(workspace, m_documents, m_files, *this),
      m_presentation(*this),
      m_modes(workspace, *this),
      m_view(*m_board, settings),
      m_help(*this, [this] { return keySections(); })
{
    setWindowIcon(QIcon(":/art/logo.svg"));
    for (QObject* actions : std::initializer_list<QObject*>{&m_files, &m_exports, &m_gallery, &m_classroom,
                                                            &m_presentation, &m_modes, &m_view, &m_help}) {
        actions->setParent(this); // their actions can then be found by name
    }
    setContextMenuPolicy(Qt::NoContextMenu);
    setMinimumWidth(SmallestWidth);
    qApp->installEventFilter(new MenuKeyGuard(this));
    qApp->installEventFilter(new LatinShortcuts(this));
    qApp->installEventFilter(new DialogGuard(this));
    qApp->installEventFilter(new TextEditGuard(this));
    m_splitter->setPanelWidth(settings.value(PanelWidthKey).toInt());
    setCentralWidget(m_splitter);
    m_link.takePointerOf(m_stage->secondBoard());
    m_stage->setBars({m_files.notesBar(), m_levelBar}, m_presentation.strip());
    addActivities();
    addDocuments();
    const QMenu* viewMenu = addMenus();
    addMainToolBar();
    m_activityBars.emplace(*this, viewMenu->menuAction());
    addStatusBar();

    connect(m_splitter, &BoardSplitter::narrowChanged, this, [this](bool isNarrow) {
        m_activityBars->setNarrow(isNarrow);
        m_levelBar->setCompact(isNarrow);
        m_look.isCompact = isNarrow;
        passOnLook();
    });
    connect(&workspace, &Workspace::modeChanged, this, [this] {
        if (m_aside) {
            setAside(nullptr);
        } else {
            showActivity();
        }
    });
    connect(&workspace, &Workspace::shownMapChanged, this, [this] { setAside(nullptr); });
    connect(m_board, &Board::themeChanged, this, &MainWindow::passOnLook);
    connect(&m_modes, &ModeActions::chosen, this, [this] { setAside(nullptr); });
    connect(&m_classroom, &ClassroomActions::asideRequested, this, &MainWindow::setAside);
    const auto* drops = new DropTarget(*this);
    connect(drops, &DropTarget::fileDropped, this, &MainWindow::open);
    connect(drops, &DropTarget::contentDropped, &m_files, &FileActions::openUnsaved);
    connect(&m_files, &FileActions::lessonRequested, &m_classroom, &ClassroomActions::openLesson);
    connect(&m_files, &FileActions::shapeChosen, this, &MainWindow::growFrom);
    connect(&m_exports, &ExportActions::setWanted, &m_gallery, &GalleryActions::showSets);
    connect(&m_presentation, &Presentation::scaleChanged, this, &MainWindow::present);
    connect(&workspace, &Workspace::shownMapChanged, this, &MainWindow::showTitle);
    connect(&workspace.document(), &MapDocument::stateChanged, this, &MainWindow::showTitle);
    connect(&workspace.document(), &Document::recovered, this, [this] { m_workspace.setMode(Mode::Edit); });
    connect(&workspace.document().map(), &MapModel::replaced, this, [this] {
        statusBar()->clearMessage();
        m_board->resetZoom();
        m_board->setFocus();
    });
    if (!restoreGeometry(settings.value(GeometryKey).toByteArray())) {
        resize(FirstSize);
    }
    resize(size().boundedTo(roomOnScreenFor(*this)));
    showActivity();
    passOnLook();
}

// The panels go first: as they lose the focus they still call their activities.
MainWindow::~MainWindow()
{
    m_stage->setSidePane(nullptr);
    m_stage->secondBoard().disconnect(&m_link);
    m_stage->setComparison(std::nullopt, nullptr);
    delete m_panels;
}

void MainWindow::open(const MapSource& source)
{
    if (platform::isFolder(source.path())) {
        m_gallery.showFolder(source.path());
        return;
    }
    m_workspace.startFreshIfReference(source);
    m_files.open(source);
}

void MainWindow::growFrom(const QImage& picture)
{
    GrowDialog dialog(this, newRoom(UsualRoomSize, true), std::nullopt, m_board->theme());
    dialog.takePicture(picture);
    if (dialog.exec() == QDialog::Accepted) {
        m_workspace.setMode(Mode::Edit);
        m_workspace.document().replace(dialog.maze(), {tr("untitled")}, MapDocument::Content::Unsaved);
    }
}

void MainWindow::keepWork()
{
    m_documents.writeRecoveryCopies();
    m_workspace.saver().flush();
}

Activity* MainWindow::adopt(Activity* activity)
{
    m_activities.emplace_back(activity);
    activity->setParent(this);
    m_panels->addWidget(activity->panel());
    connect(activity, &Activity::changed, this, [this, activity] {
        showTitle();
        if (activity == &this->activity()) {
            showContent();
        }
    });
    connect(activity, &Activity::noted, this, &MainWindow::showNote);
    connect(activity, &Activity::finished, this, [this] { setAside(nullptr); });
    connect(activity, &Activity::boardFocusRequested, m_board, qOverload<>(&QWidget::setFocus));
    return activity;
}

void MainWindow::addActivities()
{
    auto* play = new PlayActivity(m_workspace, m_settings);
    play->addRulesAction(m_classroom.ruleLabAction());
    play->addRulesAction(m_classroom.movementLabAction());
    connect(play, &PlayActivity::nextMapRequested, &m_gallery, &GalleryActions::openNextMap);
    auto* code = new CodeActivity(m_workspace, m_documents, m_settings);
    m_modeActivities = {{Mode::Play, adopt(play)},
                        {Mode::Edit, adopt(new EditActivity(m_workspace))},
                        {Mode::Train, adopt(new TrainActivity(m_workspace, code->commandAction()))},
                        {Mode::Code, adopt(code)}};
    for (const auto& [title, aside] : m_classroom.asides()) {
        adopt(aside);
    }
}

// They are recovered in this order. The asides come last, because a change of map or mode closes them.
void MainWindow::addDocuments()
{
    m_documents.add(m_workspace.document());
    m_documents.add(*m_modeActivities.at(Mode::Code)->document());
    for (Document* document : m_classroom.documents()) {
        m_documents.add(*document);
    }
}

void MainWindow::setAside(Activity* aside)
{
    if (aside != m_aside) {
        m_aside = aside;
        m_classroom.followAside(aside);
        followAttention();
        showActivity();
    }
}

void MainWindow::followAttention()
{
    m_workspace.setPlayerPresent(isActiveWindow() && !m_aside);
}

void MainWindow::present(qreal scale)
{
    m_stage->setTypeScale(scale);
    m_splitter->setPanelScale(std::max(scale * 0.92, 1.0));
    m_look.isPresenting = scale > 1;
    passOnLook();
}

QMenu* MainWindow::addMenus()
{
    const auto addAction = [this](QMenu* menu, QAction* action, auto effect) {
        menu->addAction(action);
        connect(action, &QAction::triggered, this, effect);
    };
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_files.addTo(*file, m_gallery.menuActions());
    m_exports.addTo(*file);
    file->addSeparator();
    addAction(file, newAction(this, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}), &MainWindow::close);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(m_modes.actions());
    view->addSeparator();
    view->addActions({m_classroom.movementLabAction(), m_classroom.searchLabAction(),
                      m_classroom.ruleLabAction(), m_presentation.toggle()});
    addAction(view, newAction(this, "surroundings", tr("&Describe the Surroundings"), {Qt::Key_F2}), [this] {
        const QString text = m_link.surroundings();
        showNote(text.isEmpty() ? tr("There is no player and no cursor here.") : text);
    });
    view->addSeparator();
    m_view.addTo(*view);
    m_classroom.addLessonsTo(*menuBar()->addMenu(tr("&Lessons")));

    menuBar()->addMenu(tr("&Help"))->addActions(m_help.actions());
    m_help.setCommonMenus(menuBar()->actions());
    return view;
}

void MainWindow::addMainToolBar()
{
    QToolBar* main = newToolBar(*this, tr("Modes and files"));
    for (QAction* action : m_modes.actions()) {
        main->addAction(action);
        auto* button = static_cast<QToolButton*>(main->widgetForAction(action));
        button->setProperty("kind", "mode");
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        // Queued, as a bar that changes while it is being laid out misplaces its overflow button.
        connect(
            m_splitter, &BoardSplitter::narrowChanged, button,
            [button](bool isNarrow) {
                button->setToolButtonStyle(isNarrow ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
            },
            Qt::QueuedConnection);
    }
    main->addSeparator();
    main->addActions(m_gallery.toolBarActions() + m_files.toolBarActions());
    main->addSeparator();
    main->addActions(
        {m_classroom.movementLabAction(), m_classroom.searchLabAction(), m_presentation.toggle()});
    for (QAction* named : {m_gallery.galleryAction(), m_classroom.movementLabAction()}) {
        static_cast<QToolButton*>(main->widgetForAction(named))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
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
    connect(statusBar(), &QStatusBar::messageChanged, &m_presentation, &Presentation::showNote);
    connect(&m_exports, &ExportActions::noted, this, &MainWindow::showNote);
    connect(&m_gallery, &GalleryActions::noted, this, &MainWindow::showNote);
    connect(&m_modes, &ModeActions::noted, this, &MainWindow::showNote);
    connect(&m_classroom, &ClassroomActions::noted, this, &MainWindow::showNote);
    connect(&m_documents, &DocumentManager::noted, this, &MainWindow::showNote);
}

void MainWindow::showActivity()
{
    // A button of low priority does without its name.
    const bool isCrowded = activity().panelHints().isToolBarLong;
    m_classroom.movementLabAction()->setPriority(isCrowded ? QAction::LowPriority : QAction::NormalPriority);
    m_files.setActivity(activity());
    m_activityBars->show(activity());
    m_link.setActivity(activity());
    m_link.show(activity().boardContent());
    m_board->setFocus();
    // A panel that is not shown must not hold the window to its size.
    for (const std::unique_ptr<Activity>& each : m_activities) {
        const auto policy = each.get() == &activity() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        each->panel()->setSizePolicy(policy, policy);
    }
    m_panels->setCurrentWidget(activity().panel());
    m_splitter->setMaxPanelScale(activity().panelHints().maxPanelScale);
    showContent();
    activity().enter();
    statusBar()->clearMessage();
    showTitle();
}

void MainWindow::showContent()
{
    const PanelHints hints = activity().panelHints();
    m_stage->setSidePane(hints.sidePane, hints.sidePaneShare);

    BoardContent content = activity().boardContent();
    const MapModel& map = content.map ? *content.map : m_workspace.shownMap();
    const LevelHeader* header = map.draft().header().get();
    m_stage->setComparison(content.comparison, &map);
    m_levelBar->present(content.map ? PieceText::field(header, "title") : m_workspace.title(), header,
                        content.showsMovement ? map.draft().movement() : Movement(), content.game);
    m_link.show(std::move(content));
}

void MainWindow::passOnLook()
{
    m_look.theme = &m_board->theme();
    m_levelBar->setTheme(m_board->theme());
    for (const std::unique_ptr<Activity>& each : m_activities) {
        each->setLook(m_look);
    }
    showContent();
}

void MainWindow::showTitle()
{
    const Document& document = activity().documentOr(m_workspace.document());
    const std::optional<Report>& report = m_workspace.shownMap().report();
    const bool isInvalid = report && !report->isValid() && !(m_aside && m_link.content().map);
    QString state = isInvalid ? tr("Invalid map") : activity().state();
    if (state.isEmpty()) {
        state = modeActivity().state();
    }
    const QString name = Words::printable(document.origin().name).replace("[*]", "[*][*]");
    setWindowTitle(tr("%1[*] — %2 — Mazewright").arg(name, state));
    setWindowModified(document.isModified());
}

void MainWindow::showHoveredCell()
{
    const std::optional<Cell> cell = m_board->hoveredCell();
    if (!cell) {
        m_hoveredCell->clear();
        return;
    }
    const GameModel* game = m_link.content().game;
    const bool isHidden = game && game->isInFog(*cell);
    m_hoveredCell->setText(Words::cell(*cell) + ' ' +
                           (isHidden ? tr("fog") : PieceText::content(m_board->draft(), *cell)));
}

void MainWindow::showNote(const QString& message)
{
    statusBar()->showMessage(message, NoteMs);
    m_link.sayNote(message);
}

std::vector<HelpActions::Section> MainWindow::keySections() const
{
    std::vector<HelpActions::Section> sections;
    if (m_aside) {
        sections.push_back({tr("Here"), m_aside});
    }
    for (const auto& [mode, each] : m_modeActivities) {
        sections.push_back({m_modes.actionFor(mode)->iconText(), each});
    }
    for (const auto& [title, aside] : m_classroom.asides()) {
        if (aside != m_aside) {
            sections.push_back({title, aside});
        }
    }
    return sections;
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange) {
        followAttention();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        m_board->setFocus();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_documents.mayQuit());
    if (event->isAccepted()) {
        m_workspace.saver().flush();
        m_presentation.toggle()->setChecked(false);
        activity().leave();
        m_settings.setValue(GeometryKey, saveGeometry());
        m_settings.setValue(PanelWidthKey, m_splitter->panelWidth());
    }
}

} // namespace mazewright

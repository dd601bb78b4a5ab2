#include "app/window/main_window.h"

#include "app/board/board.h"
#include "app/files/notes_bar.h"
#include "app/marking/marking_actions.h"
#include "app/modes/classroom/lesson_activity.h"
#include "app/modes/classroom/lessons_activity.h"
#include "app/modes/classroom/movement_activity.h"
#include "app/modes/classroom/recorder_activity.h"
#include "app/modes/classroom/search_activity.h"
#include "app/modes/code/code_activity.h"
#include "app/modes/edit/edit_activity.h"
#include "app/modes/edit/grow_dialog.h"
#include "app/modes/play/play_activity.h"
#include "app/modes/rewards/learner_activity.h"
#include "app/modes/rewards/plan_activity.h"
#include "app/modes/rewards/rewards_panel.h"
#include "app/widgets/controls.h"
#include "app/widgets/text_edit_guard.h"
#include "app/window/board_splitter.h"
#include "app/window/dialog_guard.h"
#include "app/window/drop_target.h"
#include "app/window/key_places.h"
#include "app/window/level_bar.h"
#include "app/window/menu_key_guard.h"
#include "app/window/place_actions.h"
#include "app/window/set_bar.h"
#include "app/window/stage.h"
#include "app/window/window_bars.h"
#include "core/edit/edits.h"
#include "core/platform/file_names.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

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
      m_set(workspace.document(), settings),
      m_link(*m_board, workspace),
      m_documents(*this, recoveryFolder),
      m_files(workspace, m_documents, *m_board, settings),
      m_exports(workspace.document(), *this),
      m_gallery(workspace, m_set, m_files, *m_board, settings),
      m_presentation(*this),
      m_view(*m_board, settings),
      m_help(*this, workspace, m_activityOfMode)
{
    setWindowIcon(QIcon(":/art/logo.svg"));
    for (QObject* actions : std::initializer_list<QObject*>{&m_files, &m_exports, &m_gallery, &m_presentation,
                                                            &m_view, &m_help}) {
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

    m_setBar = new SetBar(m_set, m_files);
    m_levelBar->setCorner(m_setBar);
    addActivities();
    m_stage->setBars({m_marking->bar(), m_files.notesBar(), m_levelBar}, m_presentation.strip());
    m_places = new PlaceActions(workspace, m_activityOfMode, *this);
    const QMenu* viewMenu = addMenus();
    m_bars = new WindowBars(*this,
                            {m_places->places(), m_places->topics(), m_gallery.galleryAction(),
                             m_files.toolBarActions(), m_presentation.toggle()},
                            viewMenu->menuAction());
    addStatusBar();

    connect(m_splitter, &BoardSplitter::narrowChanged, this, [this](bool isNarrow) {
        m_look.isCompact = isNarrow;
        passOnLook();
    });
    connect(&workspace, &Workspace::modeChanged, this, &MainWindow::showActivity);
    // This is queued, because the set hears of a new map before the activities have dropped the old one's
    // marks.
    connect(&m_set, &CurrentSet::changed, this, &MainWindow::showContent, Qt::QueuedConnection);
    connect(m_board, &Board::themeChanged, this, &MainWindow::passOnLook);
    const auto* drops = new DropTarget(*this);
    connect(drops, &DropTarget::fileDropped, this, &MainWindow::open);
    connect(drops, &DropTarget::contentDropped, &m_files, &FileActions::openUnsaved);

    connect(&m_files, &FileActions::shapeChosen, this, &MainWindow::growFrom);

    connect(&m_presentation, &Presentation::scaleChanged, this, &MainWindow::present);
    connect(&workspace, &Workspace::shownMapChanged, this, &MainWindow::showTitle);
    connect(&workspace.document(), &MapDocument::stateChanged, this, &MainWindow::showTitle);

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

void MainWindow::adopt(Mode mode, Activity* activity)
{
    m_activities.emplace_back(activity);
    m_activityOfMode[mode] = activity;
    activity->setParent(this);
    // The two pages of Rewards share a panel.
    if (m_panels->indexOf(activity->panel()) < 0) {
        m_panels->addWidget(activity->panel());
    }
    connect(activity, &Activity::changed, this, [this, mode] {
        if (mode == m_workspace.mode()) {
            showTitle();
            showContent();
        }
    });
    connect(activity, &Activity::barsChanged, this, [this, mode] {
        if (mode == m_workspace.mode()) {
            m_bars->show(this->activity(), isInLearn(mode));
            m_link.bindKeys();
        }
    });
    connect(activity, &Activity::noted, this, &MainWindow::showNote);
    connect(activity, &Activity::boardFocusRequested, m_board, qOverload<>(&QWidget::setFocus));
}

void MainWindow::addActivities()
{
    auto* play = new PlayActivity(m_workspace, m_set, m_settings);
    auto* lesson = new LessonActivity(m_workspace.dataFolder());
    auto* recorder = new RecorderActivity(m_workspace, m_documents, *this);

    auto* moves = new MovementActivity(m_workspace, m_documents);
    auto* searches = new SearchActivity(m_workspace, m_documents);
    auto* rewards = new RewardsPanel(m_workspace);
    auto* code = new CodeActivity(m_workspace, m_set, m_files, m_documents, m_settings, *this);
    m_marking = new MarkingActions(m_workspace, m_files, *lesson, *code, m_settings, *this);
    auto* lessons = new LessonsActivity(m_workspace, m_files, *lesson, *recorder, m_gallery.newTaskAction(),
                                        m_marking->markAction());
    adopt(Mode::Play, play);
    adopt(Mode::Edit, new EditActivity(m_workspace, m_exports.exportAction()));
    adopt(Mode::Lessons, lessons);
    adopt(Mode::Lesson, lesson);
    adopt(Mode::Recorder, recorder);
    adopt(Mode::Moves, moves);
    adopt(Mode::Searches, searches);
    adopt(Mode::Rewards, new PlanActivity(m_workspace, *rewards));
    adopt(Mode::Learner, new LearnerActivity(m_workspace, *rewards));
    adopt(Mode::Code, code);
    connect(play, &PlayActivity::nextLevelRequested, &m_gallery, &GalleryActions::openNextLevel);
    connect(&m_files, &FileActions::lessonRequested, lessons, &LessonsActivity::openLesson);
    connect(&recorder->scene(), &SceneActions::levelWanted, this, [this, recorder] {
        if (const std::optional<MapSource> level = m_gallery.chooseMap()) {
            recorder->scene().takeMapOf(*level);
        }
    });

    // They are recovered in this order, and each is shown as it comes back.
    const std::initializer_list<std::pair<Document*, Mode>> documents{{&m_workspace.document(), Mode::Edit},
                                                                      {code->document(), Mode::Code},
                                                                      {recorder->document(), Mode::Recorder},
                                                                      {&searches->painting(), Mode::Searches},
                                                                      {&moves->painting(), Mode::Moves}};
    for (const auto& [document, home] : documents) {
        m_documents.add(*document);
        connect(document, &Document::recovered, this, [this, mode = home] { m_workspace.setMode(mode); });
    }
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
    m_files.addTo(*file, m_gallery.menuActions() + m_setBar->steps() + QList{m_marking->markAction()});
    m_exports.addTo(*file);
    file->addSeparator();
    addAction(file, newAction(this, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}), &MainWindow::close);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(m_places->places());
    view->addSeparator();
    view->addActions(m_places->topics());
    view->addSeparator();
    view->addAction(m_presentation.toggle());
    addAction(view, newAction(this, "surroundings", tr("&Describe the Surroundings"), {Qt::Key_F2}), [this] {
        const QString text = m_link.surroundings();
        showNote(text.isEmpty() ? tr("There is no player and no cursor here.") : text);
    });
    view->addSeparator();
    m_view.addTo(*view);

    menuBar()->addMenu(tr("&Help"))->addActions(m_help.actions());
    m_help.setCommonMenus(menuBar()->actions());
    return view;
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
    connect(m_places, &PlaceActions::noted, this, &MainWindow::showNote);
    connect(&m_documents, &DocumentManager::noted, this, &MainWindow::showNote);
}

void MainWindow::showActivity()
{
    m_files.setActivity(activity());
    m_bars->show(activity(), isInLearn(m_workspace.mode()));
    m_link.setActivity(activity());
    m_link.show(activity().boardContent());
    m_board->setFocus();
    // A panel that is not shown must not hold the window to its size.
    for (const std::unique_ptr<Activity>& each : m_activities) {
        const auto policy =
            each->panel() == activity().panel() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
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
    m_levelBar->setShowsCorner(m_set.exists() && !isInLearn(m_workspace.mode()));
    m_levelBar->present(content.map ? PieceText::field(header, "title") : m_workspace.title(), header,
                        content.showsMovement ? map.draft().movement() : Movement(), content.game);
    m_link.show(std::move(content));
}

void MainWindow::passOnLook()
{
    m_look.theme = &m_board->theme();
    m_bars->setLook(m_look);
    m_setBar->setCompact(m_look.isCompact);
    m_levelBar->setCompact(m_look.isCompact);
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
    // Where Learn shows a map of its own, the activity speaks for that one.
    const bool showsOwnMap = isInLearn(m_workspace.mode()) && m_link.content().map;
    const QString state =
        report && !report->isValid() && !showsOwnMap ? tr("Invalid map") : activity().state();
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
    const QString content = isHidden ? tr("fog") : PieceText::content(m_board->draft(), *cell);
    m_hoveredCell->setText(m_board->showsRulers() ? Words::cell(*cell) + ' ' + content : content);
}

void MainWindow::showNote(const QString& message)
{
    statusBar()->showMessage(message, NoteMs);
    m_link.sayNote(message);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange) {
        m_workspace.setPlayerPresent(isActiveWindow());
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

#include "app/gallery/gallery_actions.h"

#include "app/board/board.h"
#include "app/files/file_actions.h"
#include "app/gallery/ending_dialog.h"
#include "app/gallery/gallery_dialog.h"
#include "app/gallery/new_set_dialog.h"
#include "app/gallery/summary_dialog.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/files/checked_map.h"
#include "core/files/map_set.h"
#include "core/lessons/lesson.h"
#include "core/text/words.h"

#include <QAction>
#include <QFileDialog>
#include <QFileInfo>
#include <QSettings>
#include <QString>

#include <vector>

namespace mazewright {

namespace {

bool isInTask(const MapSource& level)
{
    return !level.path().isEmpty() && !isLesson(level) &&
           headOfFolderSet(QFileInfo(level.path()).absolutePath()).isTask();
}

bool isWon(const SavedGame& game)
{
    const CheckedMap map(MapSource(game.map), {});
    return map.maze() &&
           TurnLog::of(*map.maze(), findRulebook(game.rules.toStdString()).value_or(classicRules()),
                       map.maze()->start(), game.route, game.seed)
                   .back()
                   .status == Status::Win;
}

} // namespace

GalleryActions::GalleryActions(Workspace& workspace, CurrentSet& set, FileActions& files, const Board& board,
                               QSettings& settings)
    : m_workspace(workspace),
      m_set(set),
      m_files(files),
      m_board(board),
      m_gallery(newAction(this, "gallery", tr("&Levels…"), {Qt::CTRL | Qt::Key_L})),
      m_folder(
          newAction(this, "open-folder", tr("Open a &Folder as a Set…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O})),
      m_newTask(newAction(this, "new-task", tr("Set a &Programming Task…"))),
      m_random(new RandomMazes(workspace, files, board, this)),
      m_folders(settings)
{
    m_gallery->setIconText(tr("Levels"));
    connect(m_gallery, &QAction::triggered, this, [this] { showGallery(); });
    connect(m_folder, &QAction::triggered, this, &GalleryActions::chooseFolder);
    connect(m_newTask, &QAction::triggered, this, [this] {
        if (NewSetDialog dialog(m_board.window(), NewSetDialog::Purpose::ProgrammingTask);
            dialog.exec() == QDialog::Accepted) {
            showFolder(dialog.folder());
        }
    });
    connect(&files, &FileActions::setRequested, this, &GalleryActions::showFolder);
    connect(&workspace, &Workspace::gameResumed, this,
            [this] { emit noted(tr("This is where you left off. Restart begins again.")); });
    connect(m_random, &RandomMazes::noted, this, &GalleryActions::noted);
}

void GalleryActions::addSetsTo(GalleryDialog& gallery)
{
    const QStringList recent = m_files.recent().paths();
    gallery.addSet(tr("Re&ference"), referenceSet());
    gallery.addSet(tr("&Recent"), MapSet(recent.begin(), recent.end()),
                   tr("Files that you open or save will be here."));
    gallery.addFolders();
}

std::optional<MapSource> GalleryActions::chooseMap()
{
    const Standings campaign = standingsOf(levelSet(), m_workspace.records().progress());
    GalleryDialog gallery(m_board.window(), m_workspace, m_board.theme(), campaign, std::nullopt, m_folders);
    gallery.offerOnlyMaps();
    addSetsTo(gallery);
    return gallery.exec() == QDialog::Accepted ? std::optional(gallery.chosen()) : std::nullopt;
}

void GalleryActions::showGallery(const QString& atFolder)
{
    const Standings campaign = standingsOf(levelSet(), m_workspace.records().progress());
    const std::optional<Standing> next = levelToContinue(campaign);
    GalleryDialog gallery(m_board.window(), m_workspace, m_board.theme(), campaign, next, m_folders);
    addSetsTo(gallery);
    if (!atFolder.isEmpty()) {
        gallery.showFolder(atFolder);
    } else if (const QString path = m_workspace.document().origin().path; m_set.exists() && !path.isEmpty()) {
        gallery.showFolder(QFileInfo(path).absolutePath());
    }
    const bool hasChosen = gallery.exec() == QDialog::Accepted;
    m_set.reload();
    if (!hasChosen) {
        return;
    }
    switch (gallery.choice()) {
    case GalleryDialog::Choice::Map:
        if (const MapSource level = gallery.chosen(); open(level) && isInTask(level)) {
            m_workspace.setMode(Mode::Code);
        }
        break;
    case GalleryDialog::Choice::MapToEdit:
        if (open(gallery.chosen()) && m_workspace.mode() != Mode::Lesson) {
            m_workspace.setMode(Mode::Edit);
        }
        break;
    case GalleryDialog::Choice::Continue:
        if (open(next->source)) {
            m_workspace.playOnceChecked();
        }
        break;
    case GalleryDialog::Choice::Daily:
        m_random->openDaily();
        break;
    case GalleryDialog::Choice::Random:
        m_random->choose();
        break;
    }
}

void GalleryActions::chooseFolder()
{
    if (const QString path =
            QFileDialog::getExistingDirectory(m_board.window(), tr("Open a Folder as a Set"),
                                              m_folders.paths().value(m_folders.paths().size() - 1));
        !path.isEmpty()) {
        showFolder(path);
    }
}

void GalleryActions::openNextLevel()
{
    const Rulebook rules = m_workspace.game().rules();
    const std::optional<RaceLevel> race = m_workspace.race().level();
    const quint64 revision = m_workspace.document().map().revision();
    const MapOrigin origin = m_workspace.document().origin();
    if (m_workspace.recipe()) {
        m_random->openAnother();
    } else if (m_workspace.hasEndedCampaign()) {
        endCampaign();
        return;
    } else if (const auto next = runCancellably(
                   *m_board.window(), tr("Looking for the next level…"),
                   [origin](const std::stop_token& stop) { return nextValidMap(origin, stop); });
               !next) {
        return;
    } else if (*next) {
        m_files.open(**next);
    } else if (const std::optional<std::size_t> world = worldOf(origin)) {
        endWorld(*world);
    } else {
        if (origin.path.isEmpty()) {
            showGallery();
        } else {
            endFolder(QFileInfo(origin.path).path());
        }
        return;
    }
    if (m_workspace.document().map().revision() == revision) {
        return;
    }
    if (m_workspace.game().turns().empty()) {
        m_workspace.rules().chooseForPlay(rules);
    }
    m_workspace.setRace(race);
}

void GalleryActions::endWorld(std::size_t index)
{
    const std::vector<TitledSet> worlds = campaignWorlds();
    // The last world leads to the ending.
    const TitledSet& next = worlds.at(index + 1);
    SummaryDialog summary(m_board.window(), worlds[index].title,
                          standingsOf(worlds[index].levels, m_workspace.records().progress()),
                          tr("Next world: %1").arg(next.title));
    if (summary.exec() == QDialog::Accepted) {
        if (summary.wantsGallery()) {
            showGallery();
        } else {
            m_files.open(next.levels.front());
        }
    }
}

void GalleryActions::endCampaign()
{
    const Standings all = standingsOf(levelSet(), m_workspace.records().progress());
    EndingDialog ending(m_board, all);
    if (ending.exec() != QDialog::Accepted) {
        return;
    }
    if (ending.choice() == EndingDialog::Choice::MakeLevel) {
        m_files.create();
    } else {
        m_files.open(nextToPlay(all, {}).value().source);
    }
}

void GalleryActions::endFolder(const QString& path)
{
    const auto standings =
        runCancellably(*m_board.window(), tr("Adding up…"),
                       [path, progress = m_workspace.records().progress()](const std::stop_token& stop) {
                           return standingsOf(folderSet(path).levels, progress, stop);
                       });
    if (standings &&
        SummaryDialog(m_board.window(), titleOfFolderSet(path), *standings, {}).exec() == QDialog::Accepted) {
        showFolder(path);
    }
}

std::optional<Standing> GalleryActions::levelToContinue(const Standings& all) const
{
    const std::optional<SavedGame> left = m_workspace.saver().flush().lastOfCampaign();
    const auto last = std::ranges::find_if(
        all, [&](const Standing& each) { return left && each.source.text() == left->map; });
    if (last == all.end()) {
        return nextToPlay(all, {});
    }
    return isWon(*left) || (left->route.empty() && last->stars > 0) ? nextToPlay(all, last->source.name())
                                                                    : *last;
}

bool GalleryActions::open(const MapSource& source)
{
    const quint64 revision = m_workspace.document().map().revision();
    m_files.open(source);
    return m_workspace.document().map().revision() != revision;
}

void GalleryActions::reopenLastGame()
{
    if (const std::optional<SavedGame> game = m_workspace.saver().flush().last()) {
        reopen(*game);
    }
}

void GalleryActions::reopen(const SavedGame& game)
{
    const quint64 revision = m_workspace.document().map().revision();
    const MapSource source(game.map);
    const ReadOptions options = game.readOptions;
    QString fingerprint = game.fingerprint;
    if (game.recipe) {
        m_random->open(*game.recipe);
    } else {
        // Tried first, as nobody who merely starts the program should be met by an error.
        const auto found =
            runCancellably(*m_board.window(), tr("Reading “%1”…").arg(source.name()),
                           [source, options](const std::stop_token& stop) {
                               const CheckedMap map(source, options, stop);
                               return map.maze() ? fingerprintOf(map.loaded()->draft) : QString();
                           });
        if (found && found->isEmpty()) {
            emit noted(tr("“%1”, which you played last, is gone or no longer valid.").arg(source.name()));
        } else if (found) {
            fingerprint = *found;
            m_files.open(source, options);
        }
    }
    if (m_workspace.document().map().revision() == revision) {
        return;
    }
    if (fingerprint == game.fingerprint) {
        m_workspace.resume(game);
        return;
    }
    m_workspace.resume({.fingerprint = fingerprint, .rules = game.rules, .wantsFog = game.wantsFog});
    if (!game.route.empty()) {
        emit noted(tr("The map has changed since you left it, so the game starts again."));
    }
}

} // namespace mazewright

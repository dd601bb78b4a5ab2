#include "app/gallery/gallery_actions.h"

#include "app/board/board.h"
#include "app/files/file_actions.h"
#include "app/gallery/gallery_dialog.h"
#include "app/gallery/generate_dialog.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/lessons/lesson.h"
#include "core/text/recipe_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QFileDialog>
#include <QRandomGenerator>

namespace mazewright {

GalleryActions::GalleryActions(Workspace& workspace, FileActions& files, const Board& board)
    : m_workspace(workspace),
      m_files(files),
      m_board(board),
      m_gallery(newAction(this, "gallery", tr("&Gallery…"), {Qt::CTRL | Qt::Key_L})),
      m_folder(newAction(this, "open-folder", tr("Open &Folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O})),
      m_random(newAction(this, "random", tr("New Random &Maze"), {Qt::CTRL | Qt::Key_G})),
      m_generate(
          newAction(this, "generate", tr("Random Maze from a Reci&pe…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G}))
{
    m_lastRecipe.minRoute = worthwhileRoute(m_lastRecipe.kind, m_lastRecipe.size);
    connect(m_gallery, &QAction::triggered, this, [this] { showGallery(false); });
    connect(m_folder, &QAction::triggered, this, &GalleryActions::chooseFolder);
    connect(m_random, &QAction::triggered, this, &GalleryActions::openRandomMaze);
    connect(m_generate, &QAction::triggered, this, &GalleryActions::showGenerator);
}

void GalleryActions::showGallery(bool atFolder, const QString& remark)
{
    GalleryDialog gallery(m_board.window(), m_workspace, m_board.theme());
    const QStringList recent = m_files.recent().paths();
    gallery.addSet(tr("&Levels"), levelSet());
    gallery.addSet(tr("Re&ference"), referenceSet());
    gallery.addSet(tr("Le&ssons"), lessonSet());
    gallery.addSet(tr("&Recent"), MapSet(recent.begin(), recent.end()),
                   tr("Files that you open or save will be here."));
    if (!m_lastFolder.isEmpty()) {
        const QDir folder(m_lastFolder);
        gallery.addSet(
            Words::printable(folder.dirName()).replace('&', "&&"), folderSet(m_lastFolder),
            (folder.isReadable() ? tr("There are no map files in %1.") : tr("The folder %1 cannot be read."))
                .arg(m_lastFolder));
    }
    if (atFolder) {
        gallery.showLastSet();
    }
    gallery.setRemark(remark);
    if (gallery.exec() == QDialog::Accepted) {
        m_files.open(gallery.chosen());
    }
}

void GalleryActions::chooseFolder()
{
    if (const QString path =
            QFileDialog::getExistingDirectory(m_board.window(), tr("Open Folder"), m_lastFolder);
        !path.isEmpty()) {
        showFolder(path);
    }
}

void GalleryActions::showFolder(const QString& path)
{
    m_lastFolder = QDir(path).absolutePath();
    showGallery(true);
}

void GalleryActions::openNextMap()
{
    const Rulebook rules = m_workspace.game().rules();
    const std::optional<RaceLevel> race = m_workspace.race().level();
    const quint64 revision = m_workspace.document().map().revision();
    const MapOrigin origin = m_workspace.document().origin();
    if (m_workspace.recipe()) {
        openRandomMaze();
    } else if (const auto next = runCancellably(
                   *m_board.window(), tr("Looking for the next map…"),
                   [origin](const std::stop_token& stop) { return nextValidMap(origin, stop); });
               !next) {
        return;
    } else if (*next) {
        m_files.open(**next);
    } else {
        if (!origin.path.isEmpty()) {
            m_lastFolder = QFileInfo(origin.path).path();
        }
        showGallery(!origin.path.isEmpty(), tr("No valid map comes after %1.").arg(origin.name));
        return;
    }
    if (m_workspace.document().map().revision() != revision) {
        m_workspace.setRules(rules);
        m_workspace.setRace(race);
    }
}

/// The last recipe, with a new seed.
Recipe GalleryActions::freshRecipe() const
{
    Recipe recipe = m_lastRecipe;
    recipe.seed = QRandomGenerator::global()->bounded(RandomSeeds);
    return recipe;
}

void GalleryActions::openRandomMaze()
{
    if (!m_files.mayReplaceDocument()) {
        return;
    }
    const Recipe recipe = freshRecipe();
    const auto maze =
        runCancellably(*m_board.window(), tr("Making a maze of %1 cells…").arg(Words::size(recipe.size)),
                       [recipe](const std::stop_token& stop) { return generate(recipe, stop); });
    if (maze && *maze) {
        openGenerated(recipe, **maze);
    } else if (maze) {
        emit noted(Words::sentence(RecipeText::failure(recipe, false)));
    }
}

void GalleryActions::showGenerator()
{
    GenerateDialog dialog(m_board.window(), m_workspace.recipe().value_or(freshRecipe()), m_board.theme());
    if (dialog.exec() == QDialog::Accepted && m_files.mayReplaceDocument()) {
        openGenerated(dialog.recipe(), dialog.maze());
        if (dialog.wantsEdit()) {
            m_workspace.setMode(Mode::Edit);
        } else {
            m_workspace.playOnceChecked();
        }
    }
}

void GalleryActions::openGenerated(const Recipe& recipe, const Generated& maze)
{
    m_lastRecipe = recipe;
    m_workspace.openGenerated(recipe, maze.draft);
    if (maze.isFallback) {
        emit noted(Words::sentence(RecipeText::failure(recipe, true)));
    }
}

} // namespace mazewright

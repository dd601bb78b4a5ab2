#include "app/gallery/random_mazes.h"

#include "app/board/board.h"
#include "app/files/file_actions.h"
#include "app/gallery/generate_dialog.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/text/recipe_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QDate>
#include <QRandomGenerator>

#include <optional>

namespace mazewright {

RandomMazes::RandomMazes(Workspace& workspace, FileActions& files, const Board& board, QObject* parent)
    : QObject(parent),
      m_workspace(workspace),
      m_files(files),
      m_board(board),
      m_choose(newAction(this, "generate", tr("Random &Maze…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G})),
      m_another(newAction(this, "random", tr("Ano&ther Random Maze"), {Qt::CTRL | Qt::Key_G})),
      m_daily(newAction(this, "daily", tr("&Daily Puzzle")))
{
    m_lastRecipe.minRoute = worthwhileRoute(m_lastRecipe.kind, m_lastRecipe.size);
    connect(m_choose, &QAction::triggered, this, &RandomMazes::choose);
    connect(m_another, &QAction::triggered, this, &RandomMazes::openAnother);
    connect(m_daily, &QAction::triggered, this, &RandomMazes::openDaily);
}

/// The last recipe, with a new seed.
Recipe RandomMazes::freshRecipe() const
{
    Recipe recipe = m_lastRecipe;
    recipe.seed = QRandomGenerator::global()->bounded(RandomSeeds);
    return recipe;
}

void RandomMazes::openDaily()
{
    const QDate today = QDate::currentDate();
    const Recipe recipe = dailyRecipe(std::chrono::year(today.year()) / today.month() / today.day());
    if (open(recipe)) {
        m_workspace.playOnceChecked();
    }
}

bool RandomMazes::open(const Recipe& recipe)
{
    if (!m_files.mayReplaceDocument()) {
        return false;
    }
    const auto maze =
        runCancellably(*m_board.window(), tr("Making a maze of %1 cells…").arg(Words::size(recipe.size)),
                       [recipe](const std::stop_token& stop) { return generate(recipe, stop); });
    if (maze && *maze) {
        take(recipe, **maze);
    } else if (maze) {
        emit noted(Words::sentence(RecipeText::failure(recipe, false)));
    }
    return maze && *maze;
}

void RandomMazes::choose()
{
    const std::optional<Recipe> shown = m_workspace.recipe();
    GenerateDialog dialog(m_board.window(), shown && !dayOf(*shown) ? *shown : freshRecipe(),
                          m_board.theme());
    if (dialog.exec() == QDialog::Accepted && m_files.mayReplaceDocument()) {
        take(dialog.recipe(), dialog.maze());
        if (dialog.wantsEdit()) {
            m_workspace.setMode(Mode::Edit);
        } else {
            m_workspace.playOnceChecked();
        }
    }
}

void RandomMazes::take(const Recipe& recipe, const Generated& maze)
{
    m_lastRecipe = recipe;
    m_workspace.openGenerated(recipe, maze.draft);
    if (maze.isFallback) {
        emit noted(Words::sentence(RecipeText::failure(recipe, true)));
    }
}

} // namespace mazewright

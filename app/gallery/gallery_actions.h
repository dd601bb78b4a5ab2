#pragma once

#include "app/board/board.h"
#include "app/files/file_actions.h"
#include "app/gallery/random_mazes.h"
#include "app/session/current_set.h"
#include "app/session/workspace.h"
#include "core/models/standing.h"
#include "core/store/gallery_folders.h"
#include "core/store/saved_games.h"

#include <QAction>
#include <QSettings>
#include <QString>

namespace mazewright {

class GalleryDialog;

/// The ways to a map that need no file name: the gallery, a folder, the next level, and the game that was
/// left.
class GalleryActions : public QObject {
    Q_OBJECT

public:
    /// Pictures take the theme of `board`, and dialogs are shown over its window.
    GalleryActions(Workspace& workspace, CurrentSet& set, FileActions& files, const Board& board,
                   QSettings& settings);

    QList<QAction*> menuActions() const { return QList{m_gallery} + m_random->actions() + QList{m_folder}; }

    QAction* galleryAction() const { return m_gallery; }

    QAction* newTaskAction() const { return m_newTask; }
    /// Shows the gallery only to choose a map, which is not opened.
    std::optional<MapSource> chooseMap();

    void showFolder(const QString& path) { showGallery(path); }

    /// Keeps the rules and the race. After a random maze comes another, and after the last of a set, its
    /// summary or the campaign's ending.
    void openNextLevel();
    void reopenLastGame();

signals:
    /// For the status bar.
    void noted(const QString& message);

private:
    void showGallery(const QString& atFolder = {});
    void addSetsTo(GalleryDialog& gallery);
    void chooseFolder();
    void endWorld(std::size_t index);
    void endCampaign();
    void endFolder(const QString& path);
    /// The level of the campaign that was left unfinished, or else the next that is worth playing.
    std::optional<Standing> levelToContinue(const Standings& all) const;
    /// False if the user keeps the open map, or the other cannot be read.
    bool open(const MapSource& source);
    void reopen(const SavedGame& game);

    Workspace& m_workspace;
    CurrentSet& m_set;
    FileActions& m_files;
    const Board& m_board;
    QAction* m_gallery;
    QAction* m_folder;
    QAction* m_newTask;
    RandomMazes* m_random;
    GalleryFolders m_folders;
};

} // namespace mazewright

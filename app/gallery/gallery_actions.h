#pragma once

#include "core/generate/generator.h"

#include <QObject>

class QAction;

namespace mazewright {

class Board;
class FileActions;
class Workspace;

/// The ways to a map that need no file name: the gallery, a folder, the next map, and random mazes.
class GalleryActions : public QObject {
    Q_OBJECT

public:
    /// Pictures take the theme of `board`, and dialogs are shown over its window.
    GalleryActions(Workspace& workspace, FileActions& files, const Board& board);

    QList<QAction*> menuActions() const { return {m_gallery, m_folder, m_random, m_generate}; }
    QList<QAction*> toolBarActions() const { return {m_gallery, m_random}; }

    void showFolder(const QString& path);
    /// Keeps the rules and the race. After a random maze comes another, and after the last of a set, the
    /// gallery.
    void openNextMap();

signals:
    /// For the status bar.
    void noted(const QString& message);

private:
    void showGallery(bool atFolder, const QString& remark = {});
    void chooseFolder();
    Recipe freshRecipe() const;
    void openRandomMaze();
    void showGenerator();
    void openGenerated(const Recipe& recipe, const Generated& maze);

    Workspace& m_workspace;
    FileActions& m_files;
    const Board& m_board;
    QAction* m_gallery;
    QAction* m_folder;
    QAction* m_random;
    QAction* m_generate;
    QString m_lastFolder;
    Recipe m_lastRecipe;
};

} // namespace mazewright

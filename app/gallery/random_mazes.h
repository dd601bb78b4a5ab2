#pragma once

#include "core/generate/generator.h"

#include <QList>
#include <QObject>
#include <QString>

class QAction;

namespace mazewright {

class Board;
class FileActions;
class Workspace;

/// The ways to a generated maze: by choices, another of the same, and the day's.
class RandomMazes : public QObject {
    Q_OBJECT

public:
    /// Pictures take the theme of `board`, and dialogs are shown over its window.
    RandomMazes(Workspace& workspace, FileActions& files, const Board& board, QObject* parent);

    QList<QAction*> actions() const { return {m_choose, m_another, m_daily}; }

    void choose();
    void openAnother() { open(freshRecipe()); }
    void openDaily();
    /// Asks first over unsaved work. False if the document is as it was.
    bool open(const Recipe& recipe);

signals:
    /// For the status bar.
    void noted(const QString& message);

private:
    Recipe freshRecipe() const;
    void take(const Recipe& recipe, const Generated& maze);

    Workspace& m_workspace;
    FileActions& m_files;
    const Board& m_board;
    QAction* m_choose;
    QAction* m_another;
    QAction* m_daily;
    Recipe m_lastRecipe;
};

} // namespace mazewright

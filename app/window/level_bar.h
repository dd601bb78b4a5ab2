#pragma once

#include "app/picture/art.h"
#include "core/map/maze.h"

#include <QBoxLayout>
#include <QFrame>

#include <optional>

class QLabel;

namespace mazewright {

class GameModel;

/// Above the board: a level's title, author and note, the rule of its movement, and in a game what is held,
/// the pads that have a crate, and what is still missing. It hides where there is none of these.
class LevelBar : public QFrame {
    Q_OBJECT

public:
    explicit LevelBar(const Theme& theme);

    /// It stands at the right, while `setShowsCorner` says so.
    void setCorner(QWidget* corner);
    /// Call it before `present`.
    void setShowsCorner(bool shows);

    /// The header is null for a plain map, and the game where there is none.
    void present(const QString& title, const LevelHeader* header, const Movement& movement,
                 const GameModel* game);
    void setTheme(const Theme& theme);
    /// One row, with the title and the pictures of what is held. The note is then the title's tool tip.
    void setCompact(bool compact);

private:
    void showItems();

    Art m_art;
    QBoxLayout* m_layout;
    QWidget* m_corner = nullptr;
    bool m_isCompact = false;
    QLabel* m_title;
    QLabel* m_note;
    QLabel* m_movement;
    QLabel* m_items;
    QLabel* m_inventory;
    std::optional<Maze> m_maze;
    Held m_held = 0;
    int m_emptyPads = 0;
};

} // namespace mazewright

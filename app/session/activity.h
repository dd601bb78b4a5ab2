#pragma once

#include "core/models/marks.h"

#include <QKeyCombination>
#include <QObject>
#include <Qt>

#include <functional>
#include <optional>
#include <vector>

class QAction;
class QWidget;

namespace mazewright {

class Document;
class GameModel;
class MapModel;
struct Theme;

constexpr Qt::Key arrowKey(Direction direction)
{
    return std::array{Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down}[numberOf(direction)];
}

/// Keys that work while the board has the focus, and share a line in the list of keys.
struct KeyGroup {
    struct Binding {
        QKeyCombination key;
        std::function<void()> run;
        /// If set, it is told that the key is down, at its press and each repeat, and that it is up again.
        std::function<void(bool)> hold = {};
    };

    /// Such as "Arrows or WASD".
    QString keys;
    QString effect;
    std::vector<Binding> bindings;
    /// If set, it is called for the repeats of a held key, which then do nothing else.
    std::function<void()> ignoreRepeat;
    /// Its letters are places on the keyboard, named as on an American one, whatever the layout prints there.
    bool goesByPlace = false;
};

/// The arrows and WASD, each with the modifiers.
KeyGroup directionKeys(const QString& keys, const QString& effect, Qt::KeyboardModifiers modifiers,
                       const std::function<void(Direction)>& go, std::function<void()> ignoreRepeat,
                       const std::function<void(Direction, bool)>& hold = {});

/// A null action stands for a separator, here and in a tool bar.
struct ActivityMenu {
    QString title;
    QList<QAction*> actions;
};

/// A second board with the same map, beside the first.
struct Comparison {
    QString heading;
    QString otherHeading;
    Marks otherMarks;
};

/// One mode of the window, with its own actions, keys, panel and marks. The window only lays it out. An
/// aside, such as a lesson, is an activity that is shown in place of the mode until it is finished.
class Activity : public QObject {
    Q_OBJECT

public:
    /// Their shortcuts work only in this mode.
    virtual std::vector<ActivityMenu> menus() const = 0;
    /// All that are in the menus and their submenus.
    QList<QAction*> menuActions() const;
    /// Those of high priority show their names.
    virtual QList<QAction*> toolBarActions() const = 0;
    /// Whether a narrow window may leave them to the menus, to give the board their row.
    virtual bool isToolBarOptional() const { return false; }
    virtual std::vector<KeyGroup> boardKeys() = 0;
    virtual QWidget* panel() const = 0;

    /// A widget to stand left of the board, if any.
    virtual QWidget* sidePane() const { return nullptr; }
    /// Its width, where the board's is 3.
    virtual int sidePaneShare() const { return 2; }
    /// How much wider than usual Presentation may make the panel.
    virtual qreal maxPanelScale() const { return qInf(); }
    /// What Open and Save act on in place of the map, if anything.
    virtual Document* document() { return nullptr; }
    /// That document, or else `map`.
    Document& documentOr(Document& map) { return document() ? *document() : map; }
    /// New. False if this activity leaves that to the map.
    virtual bool createDocument() { return false; }
    /// Keeps only what a class needs to see.
    virtual void setPresenting(bool) {}
    /// Makes do with the room of a small window.
    virtual void setCompact(bool) {}
    /// For an activity that draws pieces itself.
    virtual void setTheme(const Theme&) {}

    /// The middle part of the window's title. An aside may leave it empty to keep that of the mode.
    virtual QString state() const = 0;
    /// A map to show in place of the workspace's, if any.
    virtual const MapModel* map() const { return nullptr; }
    /// The game whose player is on the board, if any.
    virtual const GameModel* game() const { return nullptr; }
    virtual const GameModel* rival() const { return nullptr; }
    /// Whether a map that is too large to make out is shown close up, around the player.
    virtual bool wantsCloseUp() const { return false; }
    virtual Marks marks() const = 0;
    virtual std::optional<Comparison> comparison() const { return std::nullopt; }
    /// What the board tells a screen reader.
    virtual QString announcement() const = 0;
    /// The part of that which is worth saying while the focus is somewhere else.
    virtual QString news() const { return announcement(); }
    /// The cell whose surroundings F2 describes, where there is no game.
    virtual std::optional<Cell> focusCell() const { return std::nullopt; }

    virtual void press(Cell, Qt::MouseButton) {}
    virtual void drag(Cell) {}
    /// The button or Shift was released, or the board lost the focus.
    virtual void release() {}
    virtual void hover(std::optional<Cell>) {}
    /// Its panel has been put on show.
    virtual void enter() {}
    /// Ends whatever is under way, as the mode is being left.
    virtual void leave() {}

signals:
    /// The state, the marks or the announcement have changed.
    void changed();
    void revealRequested(mazewright::Cell cell);
    /// For the status bar.
    void noted(const QString& message);
    void boardFocusRequested();
    /// An aside gives the window back to the mode.
    void finished();

protected:
    /// For an aside. It works by Esc too.
    QAction* newCloseAction(const QString& text);
};

} // namespace mazewright

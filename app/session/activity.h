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
        /// If set, the key is bound only while it says so.
        std::function<bool()> applies = {};
    };

    /// How a press is matched to its keys. The kinds are tried in this order.
    enum class Match {
        /// By the character, with the keypad told apart. These are the keys that the marks of steps show.
        Step,
        /// Its letters are places on the keyboard, named as on an American one, whatever the layout prints
        /// there.
        Place,
        Character
    };

    /// Such as "Arrows or WASD".
    QString keys;
    QString effect;
    std::vector<Binding> bindings;
    /// If set, it is called for the repeats of a held key, which then do nothing else.
    std::function<void()> ignoreRepeat;
    Match match = Match::Character;
};

/// A key that triggers an action.
KeyGroup::Binding bindingOf(QKeyCombination key, QAction* action);

/// The arrows and WASD, each with the modifiers.
KeyGroup directionKeys(const QString& keys, const QString& effect, Qt::KeyboardModifiers modifiers,
                       const std::function<void(Direction)>& go, std::function<void()> ignoreRepeat,
                       const std::function<void(Direction, bool)>& hold = {});

/// A null action stands for a separator, here and in a tool bar.
struct ActivityMenu {
    QString title;
    QList<QAction*> actions;
};

/// A second board beside the first.
struct Comparison {
    QString heading;
    QString otherHeading;
    Marks otherMarks;
    /// If it is not the first board's, such as the same cells under another movement.
    const MapModel* otherMap = nullptr;
};

/// What an activity has on the board now.
struct BoardContent {
    /// A map to show in place of the workspace's, if any.
    const MapModel* map = nullptr;
    /// The games whose players are on the board, if any.
    const GameModel* game = nullptr;
    const GameModel* rival = nullptr;
    Marks marks;
    std::optional<Comparison> comparison;
    bool showsRulers = true;
    /// Whether the bar above the board gives the rule of the map's movement.
    bool showsMovement = true;
    /// Whether a map that is too large to make out is shown close up, around the player.
    bool wantsCloseUp = false;
    /// The cell whose surroundings F2 describes, where there is no game.
    std::optional<Cell> focusCell;
    /// What the board tells a screen reader.
    QString announcement;
    /// What is said in its place while the focus is somewhere else, if that should be less.
    std::optional<QString> news;
};

/// The widgets of an activity, and how much room they want.
struct PanelHints {
    QWidget* panel = nullptr;
    /// A widget to stand left of the board, if any.
    QWidget* sidePane = nullptr;
    /// Its width, where the board's is 3.
    int sidePaneShare = 2;
    /// How much wider than usual Presentation may make the panel.
    qreal maxPanelScale = qInf();
    /// Whether a narrow window may leave the tool bar's actions to the menus, to give the board their row.
    bool isToolBarOptional = false;
    /// Whether New, Open and Save have buttons.
    bool hasFileButtons = false;
};

/// How the window is being shown.
struct WindowLook {
    /// It is never null.
    const Theme* theme = nullptr;
    /// The window is small.
    bool isCompact = false;
    /// A class is watching, and should see only what it needs.
    bool isPresenting = false;
};

/// One mode of the window, with its own actions, keys, panel and marks. The window only lays it out.
class Activity : public QObject {
    Q_OBJECT

public:
    /// Their shortcuts work only in this mode.
    virtual std::vector<ActivityMenu> menus() const = 0;
    /// All that are in the menus and their submenus, without the separators.
    QList<QAction*> menuActions() const;
    /// The same, and any that are in a menu only at times.
    virtual QList<QAction*> actionsWithKeys() const { return menuActions(); }
    /// Those of high priority show their names.
    virtual QList<QAction*> toolBarActions() const = 0;
    virtual std::vector<KeyGroup> boardKeys() = 0;

    // The window asks these three again after each `changed`.
    virtual BoardContent boardContent() const = 0;
    virtual PanelHints panelHints() const = 0;
    /// The middle part of the window's title.
    virtual QString state() const = 0;

    QWidget* panel() const { return panelHints().panel; }
    virtual void setLook(const WindowLook&) {}

    /// What Open and Save act on in place of the map, if anything.
    virtual Document* document() { return nullptr; }
    /// That document, or else `map`.
    Document& documentOr(Document& map) { return document() ? *document() : map; }
    /// New. False if this activity leaves that to the map.
    virtual bool createDocument() { return false; }

    virtual void press(Cell, Qt::MouseButton) {}
    virtual void drag(Cell) {}
    /// The button or Shift was released, or the board lost the focus.
    virtual void release() {}
    virtual void hover(std::optional<Cell>) {}
    /// The same on the board of a comparison.
    virtual void hoverOnOther(std::optional<Cell> cell) { hover(cell); }
    /// A sentence, if the open map is one that it cannot work on. The workspace judges whether it is valid.
    virtual QString whyUnavailable() const { return {}; }
    /// Takes up the open map, before the user comes here. False if they would rather keep what it has.
    virtual bool begin() { return true; }
    /// Its panel has been put on show.
    virtual void enter() {}
    /// Ends whatever is under way, as the mode is being left.
    virtual void leave() {}

signals:

    void changed();
    /// It has other menus or buttons now.
    void barsChanged();
    void revealRequested(mazewright::Cell cell);
    /// For the status bar.
    void noted(const QString& message);
    void boardFocusRequested();
    /// A lesson or the recorder has been closed.
    void finished();

protected:
    /// It signals `finished`, and works by Esc too.
    QAction* newCloseAction(const QString& text);
};

} // namespace mazewright

#pragma once

#include "core/models/marks.h"

#include <QKeyCombination>
#include <QObject>

#include <functional>
#include <optional>

class QAction;
class QWidget;

namespace mazewright {

class GameModel;

constexpr Qt::Key arrowKey(Direction direction)
{
    return std::array{Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down}[numberOf(direction)];
}

/// Keys that work while the board has the focus, and share a line in the list of keys.
struct KeyGroup {
    struct Binding {
        QKeyCombination key;
        std::function<void()> run;
    };

    /// Such as "Arrows or WASD".
    QString keys;
    QString effect;
    std::vector<Binding> bindings;
    /// If set, it is called for the repeats of a held key, which then do nothing else.
    std::function<void()> ignoreRepeat;
};

/// One mode of the window, with its own actions, keys, panel and marks. The window only lays it out.
class Activity : public QObject {
    Q_OBJECT

public:
    virtual QString menuTitle() const = 0;
    /// Its shortcuts work only in this mode. A null action stands for a separator, here and in the tool bar.
    virtual QList<QAction*> menuActions() const = 0;
    virtual QList<QAction*> toolBarActions() const { return {}; }
    virtual std::vector<KeyGroup> boardKeys() = 0;
    virtual QWidget* panel() const = 0;

    /// For the window's title, unless the map is invalid.
    virtual QString state() const = 0;
    /// The game whose player is on the board, if any.
    virtual const GameModel* game() const { return nullptr; }
    virtual Marks marks() const = 0;
    /// What the board tells a screen reader.
    virtual QString announcement() const = 0;

    virtual void press(Cell cell, Qt::MouseButton button) = 0;
    virtual void drag(Cell) {}
    /// The button or Shift was released, the focus was lost, or the mode is being left.
    virtual void release() {}
    virtual void hover(std::optional<Cell>) {}

signals:
    /// The state, the marks or the announcement have changed.
    void changed();
    void revealRequested(mazewright::Cell cell);
    /// For the status bar.
    void noted(const QString& message);
};

} // namespace mazewright

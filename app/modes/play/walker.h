#pragma once

#include "core/rules/game.h"
#include "core/rules/names.h"

#include <QObject>
#include <QString>
#include <QTimer>

class QAction;
class QSettings;

namespace mazewright {

class GameModel;
class Workspace;

/// The ways of making several moves with one gesture: a run, a click, a drag and a held key. It only plans,
/// and each move is an ordinary turn.
class Walker : public QObject {
    Q_OBJECT

public:
    Walker(const Workspace& workspace, QSettings& settings, QObject* parent);

    /// The option that keeps a held key walking. It is remembered.
    QAction* holdOption() const { return m_holdOption; }

    void run(Action first);
    /// On the fox it begins a drag, on a marked cell it makes that move, and anywhere else it walks there.
    void press(Cell cell);
    void drag(Cell finger);
    void release();

    /// A key has been pressed afresh, and has made its one move.
    void startHolding();
    void hold(Action action, bool isDown);
    void noteRepeat();
    /// Whether a held key may still make another move.
    bool mayWalkOn() const { return m_pace.isActive(); }

signals:
    void walkWanted(const mazewright::Route& actions);
    /// Why nothing happened, as a sentence.
    void declined(const QString& reason);

private:
    /// If not, the player is told why.
    bool allowsSeveralMoves();
    bool isWalking() const;
    /// Ends a drag without a move.
    void letGo();
    void walkTo(Cell cell);
    void walkOn();

    const Workspace& m_workspace;
    const GameModel& m_game;
    QAction* m_holdOption;
    bool m_isDragging = false;
    /// Under another movement than walking the fox is carried, as a chess piece is, and moves where it is
    /// dropped.
    std::optional<Cell> m_dropCell;
    std::optional<Action> m_held;
    QTimer m_pace;
};

} // namespace mazewright

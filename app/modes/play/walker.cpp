#include "app/modes/play/walker.h"

#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "core/models/landings.h"
#include "core/rules/runs.h"
#include "core/text/phrases.h"

#include <QAction>
#include <QSettings>

namespace mazewright {

namespace {

constexpr QLatin1StringView HoldKey("play/hold-to-walk");
// Longer than a tap, and then as fast as the fox glides. The keyboard's own repeats begin later and come
// faster.
constexpr int FirstHoldMs = 260;
constexpr int HeldStepMs = 130;

} // namespace

Walker::Walker(const Workspace& workspace, QSettings& settings, QObject* parent)
    : QObject(parent),
      m_workspace(workspace),
      m_game(workspace.game()),
      m_holdOption(newAction(this, "hold-to-walk", tr("Hold to Keep &Walking")))
{
    m_holdOption->setCheckable(true);
    m_holdOption->setChecked(settings.value(HoldKey, false).toBool());
    connect(m_holdOption, &QAction::toggled, this,
            [&settings](bool isOn) { settings.setValue(HoldKey, isOn); });
    m_pace.setSingleShot(true);
    m_pace.callOnTimeout(this, &Walker::walkOn);
    connect(&m_game, &GameModel::restarted, this, [this] {
        m_pace.stop();
        letGo();
    });
}

bool Walker::allowsSeveralMoves()
{
    if (m_workspace.race().isOn()) {
        emit declined(tr("In a race, every move is a press of its own."));
    }
    return m_game.isRunning() && !m_workspace.race().isOn();
}

void Walker::run(Action first)
{
    if (allowsSeveralMoves()) {
        emit walkWanted(corridorRun(*m_game.maze(), m_game.state().here, first));
    }
}

void Walker::press(Cell cell)
{
    if (!m_game.isRunning() || !m_game.maze()->size().contains(cell)) {
        return;
    }
    const bool isOnTheFox = cell == m_game.state().here.cell;
    if (isOnTheFox && !isWalking()) {
        m_dropCell = cell;
    } else if (const std::optional<Action> step = stepAskedFor(m_game, cell)) {
        emit walkWanted({*step});
    } else if (allowsSeveralMoves()) {
        m_isDragging = isOnTheFox;
        if (!isOnTheFox) {
            walkTo(cell);
        }
    }
}

void Walker::release()
{
    const std::optional<Action> step = m_dropCell ? stepAskedFor(m_game, *m_dropCell) : std::nullopt;
    letGo();
    if (step) {
        emit walkWanted({*step});
    }
}

void Walker::letGo()
{
    m_isDragging = false;
    m_dropCell.reset();
}

bool Walker::isWalking() const
{
    return m_game.maze()->movement().isWalking();
}

void Walker::walkTo(Cell cell)
{
    const Maze& maze = *m_game.maze();
    const State here = m_game.state().here;

    if (m_game.isInFog(cell)) { // any other answer would tell what lies there
        emit declined(phrase("cell-in-fog"));
        return;
    }
    const Route straight = isWalking() ? straightWalk(maze, here, cell) : Route();
    const auto known =
        m_game.hasBeenOn(cell)
            ? walkOver(maze, here, cell, [this](Cell other) { return m_game.hasBeenOn(other); })
            : NoWalk::NoWay;
    // A straight line is what the eye expects, unless it slides past a cell that can be walked back to.
    if (!straight.empty() && (!known || cellsAlong(maze, here, straight).back() == cell)) {
        emit walkWanted(straight);
    } else if (known) {
        emit walkWanted(*known);
    } else if (!m_game.hasBeenOn(cell)) {
        emit declined(isWalking() ? phrase("no-straight-line") : phrase("no-move-ends-there"));
    } else {
        emit declined(known.error() == NoWalk::TooFar ? phrase("too-far-back") : phrase("no-way-back"));
    }
}

void Walker::drag(Cell finger)
{
    if (m_dropCell) {
        m_dropCell = finger;
    }
    if (!m_isDragging || !m_game.isRunning()) {
        return;
    }
    if (const Route walk = walkTowards(*m_game.maze(), m_game.state().here, finger); !walk.empty()) {
        emit walkWanted(walk);
        // After a slide or a jump the fox is no longer under the finger, which would only pull it back.
        const Turn& last = m_game.turns().back();
        m_isDragging = last.length <= 1 && !last.jumped();
    }
}

void Walker::startHolding()
{
    if (m_holdOption->isChecked()) {
        m_pace.start(FirstHoldMs);
    }
}

void Walker::hold(Action action, bool isDown)
{
    // The timer is left running, as a repeat may arrive as a release and a press.
    m_held = isDown ? std::optional(action) : std::nullopt;
}

void Walker::walkOn()
{
    if (m_held && allowsSeveralMoves() &&
        isRoutine(*m_game.maze(), transition(*m_game.maze(), m_game.state().here, *m_held))) {
        m_pace.start(HeldStepMs);
        emit walkWanted({*m_held});
    }
}

void Walker::noteRepeat()
{
    // After a refusal, its reason is the more useful thing to leave on show.
    if (!m_holdOption->isChecked() && m_game.state().mode == TurnMode::Valid && allowsSeveralMoves()) {
        emit declined(phrase("held-key"));
    }
}

} // namespace mazewright

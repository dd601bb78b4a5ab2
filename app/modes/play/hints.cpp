#include "app/modes/play/hints.h"

#include "core/models/game_model.h"
#include "core/models/undo_history.h"
#include "core/text/words.h"

namespace mazewright {

Hints::Hints(GameModel& game, UndoHistory& history, QObject* parent)
    : QObject(parent), m_game(game), m_history(history)
{
    connect(&game, &GameModel::changed, this, [this] {
        m_hint.reset();
        m_isAwaited = false;
        m_wayOut.reset();
    });
    connect(&game, &GameModel::guideReady, this, [this] {
        if (m_isAwaited) {
            give();
        }
    });
}

void Hints::give()
{
    m_isAwaited = !m_game.prepareHint();
    if (m_isAwaited) {
        emit told({tr("Looking for a hint… A move calls it off.")});
    } else if (const std::optional<Action> action = m_game.takeHint()) {
        tellMove(*action);
    } else if (m_game.guide()->isLost(m_game.state().here)) {
        tellOfTrap();
    } else {
        emit told(
            {tr("There is no hint: from here the level has too many states to search. Undo, and ask again."),
             Tone::Warning});
    }
}

void Hints::tellMove(Action action)
{
    m_hint = transition(*m_game.maze(), m_game.state().here, action);
    const QString direction = Words::direction(action);
    const QString cell = Words::cell(m_hint->after.cell);
    if (action == Action::Wait) {
        emit told({tr("Hint: wait, with Space.")});
    } else if (m_hint->events.pushed()) {
        emit told({.text = tr("Hint: push the crate at %2 %1.").arg(direction, cell),
                   .textWithoutCells = tr("Hint: push the crate %1.").arg(direction)});
    } else {
        emit told({.text = tr("Hint: go %1, to %2.").arg(direction, cell),
                   .textWithoutCells = tr("Hint: go %1.").arg(direction)});
    }
}

void Hints::tellOfTrap()
{
    m_wayOut = m_game.lastWinnableTurn();
    if (!m_wayOut) {
        emit told(
            {.text = tr("No route leads from %1 to the exit.").arg(Words::cell(m_game.state().here.cell)),
             .textWithoutCells = tr("No route leads from here to the exit.")});
        return;
    }
    const Turn fatal = m_game.turns()[*m_wayOut];
    const QString where = Words::cell(fatal.from);
    const QString text =
        fatal.action == Action::Wait
            ? tr("The level can no longer be won, since you waited at %1. Leave trap goes back there.")
                  .arg(where)
            : tr("The level can no longer be won, since you went %1 from %2. Leave trap goes back there.")
                  .arg(Words::direction(fatal.action), where);
    emit told(
        {text, Tone::Warning, tr("The level can no longer be won. Leave trap goes back to where it could.")});
}

void Hints::leaveTrap()
{
    m_history.undoTo(m_wayOut.value());
    emit told(
        {.text =
             tr("Back at %1, from where the level can be won.").arg(Words::cell(m_game.state().here.cell)),
         .textWithoutCells = tr("From here the level can be won.")});
}

Marks Hints::marks() const
{
    if (!m_hint) {
        return {};
    }
    if (m_hint->action == Action::Wait) {
        return {CellsMark{MarkRole::Hint, {m_hint->from}}};
    }
    return {ArrowMark{MarkRole::Hint, m_hint->target, m_hint->action}};
}

} // namespace mazewright

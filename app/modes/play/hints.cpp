#include "app/modes/play/hints.h"

#include "core/models/game_model.h"
#include "core/models/undo_history.h"
#include "core/text/phrases.h"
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
    const bool isFirst = !m_game.help().wasShownTheWay;
    m_isAwaited = !m_game.prepareHint();
    if (m_isAwaited) {
        emit told({phrase("hint-is-coming")});
    } else if (const std::optional<Action> action = m_game.takeHint()) {
        PlayStatus::Notice notice = pointAt(*action);
        if (isFirst) {
            notice.textWithoutCells += ' ' + tr("A win now earns one star. Restart to try for three.");
        }
        emit told(notice);
    } else if (m_game.guide()->isLost(m_game.state().here)) {
        tellOfTrap();
    } else {
        emit told({phrase("no-hint"), Tone::Warning});
    }
}

PlayStatus::Notice Hints::pointAt(Action action)
{
    m_hint = transition(*m_game.maze(), m_game.state().here, action);
    const QString direction = Words::direction(action);
    const QString cell = Words::cell(m_hint->after.cell);
    if (action == Action::Wait) {
        return {.text = phrase("hint-wait"), .textWithoutCells = phrase("hint-wait")};
    }
    if (m_hint->events.pushed()) {
        return {.text = phrase("hint-push").arg(direction, cell),
                .textWithoutCells = tr("Hint: push the crate %1.").arg(direction)};
    }
    return {.text = phrase("hint-go").arg(direction, cell),
            .textWithoutCells = tr("Hint: go %1.").arg(direction)};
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
    const QString text = fatal.action == Action::Wait
                             ? phrase("trapped-by-waiting").arg(where)
                             : phrase("trapped-by-move").arg(Words::direction(fatal.action), where);
    emit told({text, Tone::Warning,
               tr("The level can no longer be won. Press “Leave trap” to go back to before the mistake.")});
}

void Hints::leaveTrap()
{
    m_history.undoTo(m_wayOut.value());
    emit told({.text = phrase("left-trap").arg(Words::cell(m_game.state().here.cell)),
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

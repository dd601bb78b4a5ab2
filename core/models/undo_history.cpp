#include "core/models/undo_history.h"

#include "core/models/game_model.h"
#include "core/models/record_keeper.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace mazewright {

UndoHistory::UndoHistory(GameModel& game, RecordKeeper& records) : m_game(game), m_records(records)
{
    connect(&game, &GameModel::aboutToRestart, this, &UndoHistory::noteEndedGame);
    connect(&game, &GameModel::restarted, this, &UndoHistory::followRestart);
    connect(&game, &GameModel::played, this, &UndoHistory::followTurns);
}

bool UndoHistory::canUndo() const
{
    // A win freezes the game, and so does a total that has fallen below the minimum.
    const bool isOpen = m_game.isRunning() || m_game.isLostOnTheBoard();
    return isOpen && (!m_game.turns().empty() || !m_ended.empty());
}

bool UndoHistory::canRedo() const
{
    return !m_undone.empty();
}

std::optional<std::size_t> UndoHistory::lastMove() const
{
    for (std::size_t count = m_game.turns().size(); count > 0; --count) {
        if (m_game.turns()[count - 1].moved()) {
            return count - 1;
        }
    }
    return std::nullopt;
}

UndoHistory::Step UndoHistory::undo()
{
    Q_ASSERT(canUndo());
    const std::optional<std::size_t> move = lastMove();
    if (!move && !m_ended.empty()) {
        const EndedGame ended = std::move(m_ended.back());
        m_ended.pop_back();
        m_undone.emplace_back(gameOnTheBoard());
        restore(ended);
        return Step::Restart;
    }
    undoTo(move.value_or(0));
    return Step::Move;
}

void UndoHistory::undoTo(std::size_t count)
{
    Q_ASSERT(count <= m_game.turns().size());
    m_undone.emplace_back(UndoneTurns{count, m_game.turns().actions(count)});
    m_game.rewindTo(count);
}

void UndoHistory::restore(const EndedGame& game)
{
    const QScopedValueRollback stepping(m_isStepping, true);
    m_game.setSeed(game.seed);
    m_game.reset(m_game.origin());
    m_game.setHelp(game.help);
    m_records.setTime(game.time);
    m_game.play(game.route);
}

void UndoHistory::redo()
{
    Q_ASSERT(canRedo());
    const QScopedValueRollback stepping(m_isStepping, true);
    const auto undone = std::move(m_undone.back());
    m_undone.pop_back();

    if (const auto* turns = std::get_if<UndoneTurns>(&undone)) {
        // Moves that were refused since the Undo would shift the turns on which the others slip.
        if (m_game.turns().size() > turns->first) {
            m_game.rewindTo(turns->first);
        }
        m_game.play(turns->route);
        return;
    }
    m_ended.push_back(gameOnTheBoard());
    restore(std::get<EndedGame>(undone));
}

void UndoHistory::clear()
{
    m_ended.clear();
    m_undone.clear();
    emit cleared();
}

UndoHistory::EndedGame UndoHistory::gameOnTheBoard() const
{
    // The model's own seed may be that of the next game already.
    return {m_game.turns().actions(), m_game.help(), m_records.time(), m_game.state().seed};
}

void UndoHistory::noteEndedGame()
{
    if (m_isStepping) {
        return;
    }
    m_undone.clear();
    if (!m_game.turns().empty()) {
        m_ended.push_back(gameOnTheBoard());
    }
}

void UndoHistory::followRestart()
{
    const std::optional<Maze>& maze = m_game.maze();
    const bool isSameSetting = maze && m_setting.maze && maze->isCopyOf(*m_setting.maze) &&
                               m_game.rules() == m_setting.rules && m_game.sight() == m_setting.sight &&
                               m_game.origin() == m_setting.origin;
    if (!isSameSetting) {
        m_setting = {maze, m_game.rules(), m_game.sight(), m_game.origin()};
        m_ended.clear();
    }
}

void UndoHistory::followTurns(int count)
{
    if (m_isStepping || m_undone.empty()) {
        return;
    }
    // Bumping into a wall changes nothing on the board, so what was undone can still be redone.
    const TurnLog& turns = m_game.turns();
    const bool hasMoved = std::ranges::any_of(turns.turns(turns.size() - count, turns.size()), &Turn::moved);
    if (hasMoved || !m_game.isRunning()) {
        m_undone.clear();
    }
}

} // namespace mazewright

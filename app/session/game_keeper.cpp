#include "app/session/game_keeper.h"

#include "core/models/game_model.h"
#include "core/models/record_keeper.h"
#include "core/text/words.h"

#include <QScopedValueRollback>

namespace mazewright {

namespace {

/// A fall can be taken back, so that game is still worth keeping.
bool endsPermanently(const Turn& turn)
{
    return turn.status != Status::NotOver && turn.ending != Ending::Loss;
}

} // namespace

GameKeeper::GameKeeper(GameModel& game, RecordKeeper& records, const QString& dataFolder)
    : m_game(game), m_records(records), m_saver(dataFolder)
{
}

void GameKeeper::followMap(const QString& savedName)
{
    m_games = m_saver.flush().unfinishedOn(savedName);
    m_due = Due::Latest;
}

void GameKeeper::expect(const SavedGame& game)
{
    m_expected = game;
    m_due = Due::Expected;
}

void GameKeeper::setAside()
{
    if (m_due == Due::None) {
        m_due = Due::SameChoices;
    }
}

const SavedGame* GameKeeper::dueGame() const
{
    if (m_due == Due::None) {
        return nullptr;
    }
    const QString& fingerprint = m_records.fingerprint();
    if (m_due == Due::Expected) {
        return m_expected.fingerprint == fingerprint ? &m_expected : nullptr;
    }
    const QString rules = toQString(toText(m_game.rules()));
    const auto found = std::ranges::find_if(m_games, [&](const SavedGame& game) {
        const bool hasSameChoices = game.rules == rules && game.wantsFog == m_game.wantsFog();
        return game.fingerprint == fingerprint && (hasSameChoices || m_due == Due::Latest) && !isOver(game);
    });
    return found == m_games.end() ? nullptr : &*found;
}

// A game that was stored does not say how it stands, so it is played through.
bool GameKeeper::isOver(const SavedGame& game) const
{
    const Maze& maze = *m_game.maze();
    const Rulebook rules = findRulebook(game.rules.toStdString()).value_or(m_game.rules());
    return endsPermanently(TurnLog::of(maze, rules, maze.start(), game.route, game.seed).back());
}

void GameKeeper::giveBack()
{
    Q_ASSERT(m_game.maze() && m_records.isBestKnown());
    // On a large map the player may have begun before its fingerprint was known.
    const bool hasBegun = m_due != Due::Expected && !m_game.turns().empty();
    const SavedGame* game = hasBegun ? nullptr : dueGame();
    m_due = Due::None;
    if (!game) {
        return;
    }
    const QScopedValueRollback replaying(m_isReplaying, true);
    m_game.setSeed(game->seed);
    m_game.setRules(findRulebook(game->rules.toStdString()).value_or(m_game.rules()));
    m_game.setFog(game->wantsFog);
    m_game.setHelp(game->help);
    m_records.setTime(game->time);
    m_game.play(game->route);
    if (!game->route.empty()) {
        emit resumed();
    }
}

void GameKeeper::keep(SavedGame map, SavedGames::Place place)
{
    if (m_isReplaying) {
        return;
    }
    SavedGame game = std::move(map);
    game.fingerprint = m_records.fingerprint();
    game.rules = toQString(toText(m_game.rules()));
    game.wantsFog = m_game.wantsFog();
    if (m_due != Due::None) {
        // The board shows a race, say. It is the game behind it that a later start should find.
        const auto waiting =
            std::ranges::find_if(m_games, [&](const SavedGame& other) { return other.takesPlaceOf(game); });
        if (waiting != m_games.end()) {
            game = *waiting;
        }
    } else {
        game.isOver = endsPermanently(m_game.turns().back());
        if (m_game.turns().size() <= SavedGame::MaxTurns) {
            game.route = m_game.turns().actions();
            game.help = m_game.help();
            game.time = m_records.time();
            game.seed = m_game.seed();
        } else if (!game.isOver) {
            return;
        }
        noteAmong(m_games, game);
    }
    if (!place.name.isEmpty()) {
        m_saver.keep(std::move(game), std::move(place));
    }
}

} // namespace mazewright

#include "app/session/game_saver.h"

#include <QMetaObject>

namespace mazewright {

GameSaver::GameSaver(const QString& dataFolder) : m_file(dataFolder)
{
    constexpr int MomentMs = 200;
    m_soon.setSingleShot(true);
    m_soon.setInterval(MomentMs);
    m_soon.callOnTimeout(this, &GameSaver::write);
}

GameSaver::~GameSaver()
{
    flush();
}

void GameSaver::keep(SavedGame game, SavedGames::Place place)
{
    if (m_unwritten && (m_place.name != place.name || !game.takesPlaceOf(*m_unwritten))) {
        write();
    }
    m_unwritten = std::move(game);
    m_place = std::move(place);
    if (!m_soon.isActive()) {
        m_soon.start();
    }
}

void GameSaver::forgetUnfinishedOn(const QString& name)
{
    flush();
    report(m_file.forgetUnfinishedOn(name));
}

const SavedGames& GameSaver::flush()
{
    write();
    m_writes.finish();
    return m_file;
}

void GameSaver::write()
{
    if (!m_unwritten) {
        return;
    }
    m_writes.add([file = m_file, game = std::move(*m_unwritten),
                  place = m_place]() mutable { return file.keep(game, place); },
                 [this](const QString& failure) { report(failure); });
    m_unwritten.reset();
}

void GameSaver::report(const QString& failure)
{
    if (!failure.isEmpty() && failure != m_lastFailure) {
        emit failed(failure);
    }
    m_lastFailure = failure;
}

} // namespace mazewright

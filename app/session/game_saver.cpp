#include "app/session/game_saver.h"

#include <QMetaObject>

namespace mazewright {

GameSaver::GameSaver(const QString& dataFolder) : m_file(dataFolder)
{
    constexpr int MomentMs = 200;
    m_soon.setSingleShot(true);
    m_soon.setInterval(MomentMs);
    m_soon.callOnTimeout(this, &GameSaver::write);
    m_writer.setMaxThreadCount(1);
}

GameSaver::~GameSaver()
{
    flush();
}

void GameSaver::keep(SavedGame game, bool isOfCampaign)
{
    if (m_unwritten && m_unwritten->map != game.map) {
        write(); // it may have a place of its own, which this game does not take
    }
    m_unwritten = std::move(game);
    m_isOfCampaign = isOfCampaign;
    if (!m_soon.isActive()) {
        m_soon.start();
    }
}

const SavedGames& GameSaver::flush()
{
    write();
    m_writer.waitForDone();
    return m_file;
}

void GameSaver::write()
{
    if (!m_unwritten) {
        return;
    }
    m_writer.start([this, file = m_file, game = *std::exchange(m_unwritten, std::nullopt),
                    isOfCampaign = m_isOfCampaign]() mutable {
        QMetaObject::invokeMethod(this, [this, failure = file.keep(game, isOfCampaign)] {
            if (std::exchange(m_lastFailure, failure) != failure && !failure.isEmpty()) {
                emit failed(failure);
            }
        });
    });
}

} // namespace mazewright

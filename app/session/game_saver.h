#pragma once

#include "core/models/write_queue.h"
#include "core/store/saved_games.h"

#include <QObject>
#include <QString>
#include <QTimer>

namespace mazewright {

/// Writes the game that is being played to the saved games, a moment after each change and off the GUI
/// thread.
class GameSaver : public QObject {
    Q_OBJECT

public:
    explicit GameSaver(const QString& dataFolder);
    ~GameSaver() override;

    void keep(SavedGame game, SavedGames::Place place);
    void forgetUnfinishedOn(const QString& name);
    /// Waits until all that was to be kept is in the file, and gives that.
    const SavedGames& flush();

signals:
    /// A sentence about the file. It is not repeated.
    void failed(const QString& message);

private:
    void write();
    void report(const QString& failure);

    SavedGames m_file;
    std::optional<SavedGame> m_unwritten;
    SavedGames::Place m_place;
    QString m_lastFailure;
    QTimer m_soon;
    WriteQueue m_writes;
};

} // namespace mazewright

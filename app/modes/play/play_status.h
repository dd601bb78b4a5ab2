#pragma once

#include "core/models/marks.h"
#include "core/text/tone.h"

#include <QCoreApplication>

namespace mazewright {

class GameModel;
class ReplayModel;
class Workspace;

/// Where a game stands, in words and in marks. It is worked out afresh from the workspace whenever it is
/// shown.
struct PlayStatus {
    Q_DECLARE_TR_FUNCTIONS(PlayStatus)

public:
    /// For the window's title.
    QString state;
    QString headline;
    QString message;
    Tone tone = Tone::Plain;

    struct Notice {
        QString text;
        Tone tone = Tone::Plain;
        /// For a player who sees no rulers. Empty if the text names no cell.
        QString textWithoutCells = {};
    };

    /// Whether messages give rows and columns, which are of use only beside the rulers or to a listener.
    enum class Cells { Named, Unnamed };

    /// While the game goes on, a `notice` is shown in place of the last turn's message.
    static PlayStatus of(const Workspace& workspace, const ReplayModel& replay,
                         const std::optional<Notice>& notice, Cells cells);
    static Marks marksOf(const Workspace& workspace, const GameModel& shown);
};

} // namespace mazewright

#pragma once

#include "core/models/game_model.h"
#include "core/models/map_model.h"
#include "core/models/playback.h"
#include "core/models/standing.h"

#include <QDialog>

namespace mazewright {

class Board;

/// The end of the campaign: the fox's last run, and what the player has earned. It is accepted if they choose
/// what to do next.
class EndingDialog : public QDialog {
    Q_OBJECT

public:
    enum class Choice : std::uint8_t { PlayOn, MakeLevel };

    /// It is shown over the window of `like`, and has that board's theme and animation.
    EndingDialog(const Board& like, const Standings& campaign);
    ~EndingDialog() override;

    Choice choice() const { return m_choice; }

private:
    QWidget* newButtons(const Standings& campaign);
    void run(bool isAnimated);

    MapModel m_map;
    GameModel m_game;
    Playback m_playback;
    Board* m_board;
    Choice m_choice = Choice::PlayOn;
};

} // namespace mazewright

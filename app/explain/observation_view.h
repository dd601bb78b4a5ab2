#pragma once

#include "app/explain/game_view.h"

class QAction;
class QLabel;

namespace mazewright {

class SymbolGrid;

/// What an agent gets from `observe()`, as a grid and as the flat array, and what the last `act()` returned.
class ObservationView : public GameView {
    Q_OBJECT

public:
    explicit ObservationView(const GameModel& game);

private:
    void refresh() override;

    SymbolGrid* m_grid;
    QLabel* m_caption;
    QLabel* m_flat;
    QLabel* m_returned;
    QAction* m_copy;
};

} // namespace mazewright

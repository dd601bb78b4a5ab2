#pragma once

#include "app/explain/game_view.h"
#include "core/map/draft.h"

#include <functional>

class QLabel;

namespace mazewright {

class SymbolGrid;

/// The map and the game's state, each by itself. Beside the board, which draws both, they are the three
/// layers.
class LayersView : public GameView {
    Q_OBJECT

public:
    /// The draft is that of the game's maze.
    LayersView(const GameModel& game, std::function<Draft()> draft);

private:
    void refresh() override;

    std::function<Draft()> m_draft;
    SymbolGrid* m_map;
    SymbolGrid* m_state;
    QLabel* m_values;
};

} // namespace mazewright

#include "app/explain/layers_view.h"

#include "app/explain/symbol_grid.h"
#include "app/widgets/controls.h"
#include "core/map/board_now.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"

#include <QGridLayout>
#include <QLabel>
#include <QVBoxLayout>
#include <Qt>

namespace mazewright {

LayersView::LayersView(const GameModel& game, std::function<Draft()> draft)
    : GameView(game),
      m_draft(std::move(draft)),
      m_map(new SymbolGrid(tr("The map"))),
      m_state(new SymbolGrid(tr("The game's state"))),
      m_values(newParagraph("state-values", "quiet"))
{
    setObjectName("layers");
    const auto heading = [](const QString& text) {
        QLabel* label = newParagraph({}, "value");
        label->setText(text);
        return label;
    };
    auto* column = new QVBoxLayout(this);
    column->addWidget(heading(tr("1. The map, unchanged")));
    column->addWidget(m_map, 1);
    column->addWidget(heading(tr("2. The game's state")));
    column->addWidget(m_state, 1);
    column->addWidget(m_values);
    column->addWidget(heading(tr("3. Both, drawn →")));
}

void LayersView::refresh()
{
    using Entry = SymbolGrid::Entry;
    const Draft draft = m_draft();
    const GameState& state = game().state();
    m_map->present(draft.extent(), state.here.cell, [this, draft](Cell cell) {
        if (game().isInFog(cell)) {
            return Entry::fog();
        }
        const Symbol symbol = draft.at(cell).value_or(U' ');
        return Entry{QString::fromUcs4(&symbol, 1), symbol == symbols::Wall ? Entry::Look::Dark
                                                    : isMarker(symbol)      ? Entry::Look::Marked
                                                                            : Entry::Look::Plain};
    });
    m_state->present(game().maze() ? game().maze()->size() : Size(), state.here.cell, [this](Cell cell) {
        const GameState& now = game().state();
        const Maze& maze = *game().maze();
        if (cell == now.here.cell) {
            return Entry{"P", Entry::Look::Marked};
        }
        // What has moved or changed is the game's, and no longer the map's.
        const BoardNow board(maze, now.here);
        const Symbol symbol = board.symbolAt(cell);
        const Tile& painted = maze.tileAt(cell);
        const bool hasChangedGround = symbol != maze.symbolAt(cell) && !maze.isSpent(cell, now.here) &&
                                      !painted.hasCrate() && painted.kind != TileKind::Chaser;
        if (!game().isInFog(cell) && (board.hasCrate(cell) || board.hasChaser(cell) || hasChangedGround)) {
            return Entry{QString::fromUcs4(&symbol, 1)};
        }
        return Entry{hasVisited(maze, now, cell) ? "•" : ""};
    });
    m_values->setText(
        game().maze()
            ? tr("P at %1, %n move(s)\n• visited", nullptr, state.moves).arg(Words::cell(state.here.cell))
            : tr("There is no game."));
    if (const auto heading = game().maze() ? game().maze()->headingOf(state.here) : std::nullopt) {
        m_values->setText(m_values->text() + '\n' + tr("Heading %1").arg(Words::direction(*heading)));
    }
    if (game().maze() && game().maze()->heldBits() > 0) {
        m_values->setText(m_values->text() + '\n' + PieceText::inventory(*game().maze(), state.here.held));
    }
}

} // namespace mazewright

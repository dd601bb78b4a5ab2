#include "app/explain/observation_view.h"

#include "app/explain/symbol_grid.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/rules/observation.h"
#include "core/text/phrases.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace mazewright {

ObservationView::ObservationView(const GameModel& game)
    : GameView(game),
      m_grid(new SymbolGrid(tr("The observation as a grid"))),
      m_caption(newParagraph("array-caption", "value")),
      m_flat(newParagraph("flat-array", "quiet")),
      m_returned(newParagraph("returned")),
      m_copy(newAction(this, "copy-array", tr("Copy")))
{
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_caption, 1);
    heading->addWidget(newButton(m_copy));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_grid, 1);
    layout->addLayout(heading);
    layout->addWidget(m_flat);
    layout->addWidget(m_returned);
    connect(m_copy, &QAction::triggered, this, [this, &game] {
        const auto text =
            runCancellably(*window(), tr("Copying…"),
                           [seen = Observation(*game.maze(), game.state().here)](const std::stop_token&) {
                               return toQString(seen.toText(", "));
                           });
        if (text) {
            QGuiApplication::clipboard()->setText(*text);
        }
    });
}

void ObservationView::refresh()
{
    constexpr int MaxListed = 64;
    const std::optional<Maze>& maze = game().maze();
    const GameState& state = game().state();
    setUnavailable(m_copy, !maze              ? tr("There is no game.")
                           : game().isFoggy() ? tr("The array would show what the fog hides.")
                                              : QString());
    if (!maze) {
        m_grid->present({}, {}, {});
        m_caption->setText(tr("No game, so nothing to observe"));
        m_flat->clear();
        m_returned->clear();
        return;
    }
    const Observation observation(*maze, state.here);
    const int cols = maze->size().cols;
    m_grid->present(maze->size(), state.here.cell, [this, observation, cols](Cell cell) {
        if (game().isInFog(cell)) {
            return SymbolGrid::Entry::fog();
        }
        using Look = SymbolGrid::Entry::Look;
        const int index = cell.row * cols + cell.col;
        return SymbolGrid::Entry{observation.spelledAt(index),
                                 observation[index] == Observation::Player ? Look::Marked
                                 : observation[index] == Observation::Wall ? Look::Dark
                                                                           : Look::Plain};
    });
    QStringList values;
    for (int index = 0; index < std::min(observation.size(), MaxListed); ++index) {
        values << (game().isInFog({index / cols, index % cols}) ? SymbolGrid::Entry::fog().text
                                                                : observation.spelledAt(index));
    }
    m_caption->setText(
        phrase("observed", observation.size()).arg(state.here.cell.row * cols + state.here.cell.col));
    m_flat->setText('[' + values.join(", ") + (observation.size() > MaxListed ? ", …]" : "]"));
    if (game().turns().empty()) {
        m_returned->clear();
        return;
    }
    const Turn& turn = game().turns().back();
    m_returned->setText(phrase("returned")
                            .arg(game().maze()->actions().numberOf(turn.intended))
                            .arg(TurnText::reward(turn.reward), toQString(nameOf(turn.status)),
                                 Words::cell(turn.after.cell), toQString(nameOf(turn.mode)),
                                 TurnText::reward(turn.total)));
}

} // namespace mazewright

#include "app/modes/play/piece_tips.h"

#include "core/map/board_now.h"
#include "core/models/landings.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"

#include <QSettings>

namespace mazewright {

void PieceTips::follow(const GameModel& game)
{
    constexpr std::size_t TurnsToReadATip = 8;
    if (const QString tip = takeFor(game); !tip.isEmpty()) {
        m_shown << tip;
        m_turnOfLatest = game.turns().size();
    } else if (game.turns().size() > m_turnOfLatest + TurnsToReadATip) {
        clear();
    }
}

QString PieceTips::news(const GameModel& game) const
{
    return !m_shown.isEmpty() && m_turnOfLatest == game.turns().size() ? m_shown.last() : QString();
}

QString PieceTips::takeFor(const GameModel& game)
{
    constexpr QLatin1StringView Key("play/pieces-met");
    if (!game.maze() || !game.maze()->hasPieces()) {
        return {};
    }
    std::vector<Cell> near = game.turns().empty() ? std::vector<Cell>() : game.turns().back().path();
    for (const Direction side : AllDirections) {
        near.push_back(neighbour(game.state().here.cell, side));
    }
    for (const Landing landing : landingsOf(game)) {
        if (!game.isInFog(landing.cell)) {
            near.push_back(landing.cell);
        }
    }
    // The chaser moves from the first turn on, so it is explained as soon as it can be seen.
    const BoardNow board(*game.maze(), game.state().here);
    if (const std::optional<Cell> chaser = board.chaser(); chaser && !game.isInFog(*chaser)) {
        near.push_back(*chaser);
    }
    QStringList met = m_settings.value(Key).toStringList();
    QStringList sentences;
    const auto explain = [&](const Tile& tile) {
        if (tile.isPiece() && !met.contains(toQString(tile.sprite))) {
            met << toQString(tile.sprite);
            sentences << PieceText::rule(tile, game.rules());
        }
    };
    for (const Cell cell : near) {
        if (board.hasCrate(cell)) {
            explain(tileOf(TileKind::Crate));
        } else if (board.hasChaser(cell)) {
            explain(tileOf(TileKind::Chaser));
        }
        explain(board.groundAt(cell));
    }
    if (!sentences.isEmpty()) {
        m_settings.setValue(Key, met);
    }
    return sentences.join(' ');
}

} // namespace mazewright

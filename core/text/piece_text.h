#pragma once

#include "core/map/draft.h"
#include "core/map/tile_map.h"
#include "core/rules/rulebook.h"

#include <QCoreApplication>
#include <QStringList>

namespace mazewright {

/// What there is to say of pieces and of what a player holds.
class PieceText {
    Q_DECLARE_TR_FUNCTIONS(PieceText)

public:
    /// "key a", "one-way left".
    static QString name(const Tile& tile);
    /// One sentence on what a piece does.
    static QString rule(const Tile& tile, const Rulebook& rules = classicRules());
    /// One sentence on what wins. `exit` is the words for it, such as "the treasure".
    static QString goal(const TileMap& map, const QString& exit);
    /// What stands in a cell: "wall", "door A", or a stray in quotes.
    static QString content(const Draft& draft, Cell cell);

    /// "key a, key c and 2 gems", or "nothing".
    static QString held(const TileMap& map, Held held);
    /// "Holding key a. 2 gems still missing."
    static QString inventory(const TileMap& map, Held held);
    /// "(2, 3)", or where there is more to the state "(2, 3) heading Up with key a".
    static QString player(const TileMap& map, const State& state);
    /// "the crate at (2, 4)", "the bars switched". None on a fixed board.
    static QStringList board(const TileMap& map, const State& state);
    /// The two together.
    static QString state(const TileMap& map, const State& state);
    /// "Pads with a crate: 1 of 3." Empty if there is no pad.
    static QString pads(int withCrate, int all);
    /// All but the cell, as a label: "heading Up, holding key a". Empty on a map whose states are only cells.
    static QString layer(const TileMap& map, const State& state);

    /// A level's title, author or note. Empty for a plain map, whose header is null.
    static QString field(const LevelHeader* header, std::string_view name);
};

} // namespace mazewright

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace mazewright {

/// What stands in a cell: any Unicode code point. One that is not a tile of its map is a stray.
using Symbol = char32_t;

namespace symbols {

constexpr Symbol Wall = U'#';
constexpr Symbol Floor = U'.';
constexpr Symbol Start = U'S';
constexpr Symbol Exit = U'E';

} // namespace symbols

/// Those after Exit are pieces, which only a level may have. `transition` says what each does.
enum class TileKind : std::uint8_t {
    Wall,
    Floor,
    Start,
    Exit,
    Key,
    Door,
    Gem,
    OneWay,
    Ice,
    Portal,
    Mud,
    Pit,
    Crate,
    Pad,
    CrateOnPad,
    Switch,
    ShutBars,
    OpenBars,
    CrackedFloor,
    Chaser
};

/// Whether the tile does nothing to the state but move the player, or give something that is then held for
/// ever. Levels with only such tiles have quicker ways to be solved. A new kind is right without being added
/// here.
constexpr bool keepsBoardFixed(TileKind kind)
{
    using enum TileKind;
    constexpr std::array Kinds{Wall, Floor, Start, Exit, Key, Door, Gem, OneWay, Ice, Portal, Mud, Pit};
    return std::ranges::find(Kinds, kind) != Kinds.end();
}

struct Tile {
    Symbol symbol = 0;
    TileKind kind = TileKind::Floor;
    std::string_view name;
    /// The name of its file in resources/art.
    std::string_view sprite;
    /// Tells the tiles of one kind apart, from zero: a key's or a door's letter, a portal's digit, or the
    /// direction of an arrow.
    int number = 0;
    /// What it multiplies the cost of a move by that ends on it.
    int cost = 1;
    /// What it becomes when the map is flipped from left to right, and when it is turned clockwise.
    Symbol mirrored = symbol;
    Symbol turned = symbol;

    constexpr bool isPiece() const { return kind > TileKind::Exit; }
    constexpr bool hasCrate() const { return kind == TileKind::Crate || kind == TileKind::CrateOnPad; }
    constexpr bool hasPad() const { return kind == TileKind::Pad || kind == TileKind::CrateOnPad; }
};

/// Wall and floor come first, as a TileMap's bytes are indices into this table and double as "is open".
/// Tiled maps that users have exported number the tiles in this order, so a new one goes last.
inline constexpr std::array Tiles{
    Tile{symbols::Wall, TileKind::Wall, "wall", "wall"},
    Tile{symbols::Floor, TileKind::Floor, "floor", "floor"},
    Tile{symbols::Start, TileKind::Start, "start", "start"},
    Tile{symbols::Exit, TileKind::Exit, "exit", "exit"},
    Tile{U'a', TileKind::Key, "key a", "key", 0},
    Tile{U'b', TileKind::Key, "key b", "key", 1},
    Tile{U'c', TileKind::Key, "key c", "key", 2},
    Tile{U'd', TileKind::Key, "key d", "key", 3},
    Tile{U'A', TileKind::Door, "door A", "door", 0},
    Tile{U'B', TileKind::Door, "door B", "door", 1},
    Tile{U'C', TileKind::Door, "door C", "door", 2},
    Tile{U'D', TileKind::Door, "door D", "door", 3},
    Tile{U'<', TileKind::OneWay, "one-way left", "one-way", 0, 1, U'>', U'^'},
    Tile{U'^', TileKind::OneWay, "one-way up", "one-way", 1, 1, U'^', U'>'},
    Tile{U'>', TileKind::OneWay, "one-way right", "one-way", 2, 1, U'<', U'v'},
    Tile{U'v', TileKind::OneWay, "one-way down", "one-way", 3, 1, U'v', U'<'},
    Tile{U'*', TileKind::Gem, "gem", "gem"},
    Tile{U'~', TileKind::Ice, "ice", "ice"},
    Tile{U':', TileKind::Mud, "mud", "mud", 0, 5},
    Tile{U'O', TileKind::Pit, "pit", "pit"},
    Tile{U'1', TileKind::Portal, "portal 1", "portal", 0},
    Tile{U'2', TileKind::Portal, "portal 2", "portal", 1},
    Tile{U'3', TileKind::Portal, "portal 3", "portal", 2},
    Tile{U'4', TileKind::Portal, "portal 4", "portal", 3},
    Tile{U'5', TileKind::Portal, "portal 5", "portal", 4},
    Tile{U'6', TileKind::Portal, "portal 6", "portal", 5},
    Tile{U'7', TileKind::Portal, "portal 7", "portal", 6},
    Tile{U'8', TileKind::Portal, "portal 8", "portal", 7},
    Tile{U'9', TileKind::Portal, "portal 9", "portal", 8},
    Tile{U'$', TileKind::Crate, "crate", "crate"},
    Tile{U'_', TileKind::Pad, "pad", "pad"},
    Tile{U'&', TileKind::CrateOnPad, "crate on a pad", "crate-on-pad"},
    Tile{U'!', TileKind::Switch, "switch", "switch"},
    Tile{U'=', TileKind::ShutBars, "shut bars", "shut-bars"},
    Tile{U'-', TileKind::OpenBars, "open bars", "open-bars"},
    Tile{U'%', TileKind::CrackedFloor, "cracked floor", "cracked-floor"},
    Tile{U'M', TileKind::Chaser, "chaser", "chaser"},
};

constexpr int KeyLetters = 4;

/// For each ASCII symbol, its index in Tiles, or -1.
inline constexpr auto TileIndices = [] {
    std::array<std::int8_t, 128> indices{};
    indices.fill(-1);
    for (std::size_t index = 0; index < Tiles.size(); ++index) {
        indices[Tiles[index].symbol] = static_cast<std::int8_t>(index);
    }
    return indices;
}();

/// Null if the symbol is no tile.
constexpr const Tile* tileOf(Symbol symbol)
{
    return symbol < TileIndices.size() && TileIndices[symbol] >= 0 ? &Tiles[TileIndices[symbol]] : nullptr;
}

/// The table must have such a tile.
constexpr const Tile& tileOf(TileKind kind, int number = 0)
{
    const Tile* tile = Tiles.data();
    while (tile->kind != kind || tile->number != number) {
        ++tile;
    }
    return *tile;
}

constexpr bool isMarker(Symbol symbol)
{
    return symbol == symbols::Start || symbol == symbols::Exit;
}

/// One of `# . S E`.
constexpr bool isPlain(Symbol symbol)
{
    return symbol == symbols::Wall || symbol == symbols::Floor || isMarker(symbol);
}

constexpr bool isPiece(Symbol symbol)
{
    return tileOf(symbol) != nullptr && !isPlain(symbol);
}

/// Whether it is a piece that does not pass `keepsBoardFixed`.
constexpr bool changesBoard(Symbol symbol)
{
    return tileOf(symbol) != nullptr && !keepsBoardFixed(tileOf(symbol)->kind);
}

constexpr bool isOfKind(Symbol symbol, TileKind kind)
{
    return tileOf(symbol) != nullptr && tileOf(symbol)->kind == kind;
}

} // namespace mazewright

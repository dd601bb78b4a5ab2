#pragma once

#include "core/map/draft.h"
#include "core/map/stand_ins.h"

#include <QStringList>

namespace mazewright {

/// A field of several characters gets a symbol from here on, in the last plane of Unicode, which is for
/// private use.
constexpr Symbol FirstLongField = 0x100000;

/// What the characters of a file mean.
struct Legend {
    enum class Kind : std::uint8_t { Native, Characters, WithImpliedMarkers, Matrix, Drawing };

    std::u32string walls;
    std::u32string floors;
    std::u32string starts;
    std::u32string exits;
    Kind kind = Kind::Characters;
    /// One marker alone is more likely a typing mistake than this legend.
    bool needsBothMarkers = false;
    /// Of the program that writes it, if it has one.
    QString name;

    /// The character that a level would have as a piece, and that piece.
    std::optional<std::pair<Symbol, Symbol>> piece;
    bool showsPiece = false;
    /// Set if its other characters are common in any maze. It then applies only to a file with one of these.
    std::u32string telltales;
    /// Whether its wall and floor were taken from the border of one file.
    bool isFromBorder = false;

    /// One of the four map symbols, or the piece if it is shown.
    std::optional<Symbol> meaningOf(Symbol character) const;
    /// The same, or else a stray that cannot be mistaken for a map symbol.
    Symbol translated(Symbol character) const;
    /// Gives the character that meaning, in place of any that it had.
    void assign(Symbol character, Symbol meaning);
    /// From four different characters: wall, floor, start and exit.
    static std::optional<Legend> parse(const QString& characters);

    bool operator==(const Legend&) const = default;
};

/// The legends that are recognised by their characters, in the order in which they win a tie. The first is
/// the native one. Those of matrices have 1 as wall.
const std::vector<Legend>& knownLegends();
/// It is recognised by its header.
Legend movingAiLegend();

} // namespace mazewright

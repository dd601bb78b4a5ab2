#include "core/formats/legend.h"

#include <set>

namespace mazewright {
namespace {

using Kind = Legend::Kind;

/// Adds the legend once for each pair of letters, in either case.
void addWithLetters(std::vector<Legend>& legends, Legend legend)
{
    for (const std::u32string_view pair : {U"SE", U"SG", U"SF", U"ST", U"AB"}) {
        for (const Symbol start : {pair[0], Symbol{QChar::toLower(pair[0])}}) {
            for (const Symbol exit : {pair[1], Symbol{QChar::toLower(pair[1])}}) {
                legend.starts = start;
                legend.exits = exit;
                legend.needsBothMarkers = pair != U"SE";
                legends.push_back(legend);
            }
        }
    }
}

std::vector<Legend> makeLegends()
{
    std::vector<Legend> legends{{U"#", U".", U"S", U"E", Kind::Native}};
    for (const char32_t* wall : {U"#", U"%", U"X", U"x", U"█"}) {
        for (const Symbol floor : {U'.', U' ', EmptyField, U'O', U'o'}) {
            addWithLetters(legends, {wall, {floor}});
        }
    }

    legends.push_back({.walls = U"%",
                       .floors = U" Go",
                       .starts = U"P",
                       .exits = U".",
                       .name = "Berkeley Pacman",
                       .telltales = U"%P"});
    legends.push_back({U"%", U" Go1234", U"P", U".", Kind::Characters, true, "Berkeley Pacman"});
    legends.push_back({U"H", U"F", U"S", U"G", Kind::Characters, false, "FrozenLake",
                       std::pair(U'H', tileOf(TileKind::Pit).symbol)});
    legends.push_back({U"1", U"0C", U"P", U"E", Kind::Characters, true, "so_long",
                       std::pair(U'C', tileOf(TileKind::Gem).symbol), true});
    legends.push_back({U"@", U"-", U"", U"", Kind::WithImpliedMarkers, false, "Stanford CS106B"});
    addWithLetters(legends, {.walls = U"1", .floors = U"0", .kind = Kind::Matrix});
    legends.push_back({U"1", U"0", U"2", U"3", Kind::Matrix});
    return legends;
}

} // namespace

std::optional<Symbol> Legend::meaningOf(Symbol character) const
{
    const auto isIn = [character](const std::u32string& group) {
        return group.find(character) != group.npos;
    };
    if (showsPiece && character == piece->first) {
        return piece->second;
    }
    if (isIn(walls) || isIn(floors)) {
        return isIn(walls) ? symbols::Wall : symbols::Floor;
    }
    if (isIn(starts) || isIn(exits)) {
        return isIn(starts) ? symbols::Start : symbols::Exit;
    }
    return std::nullopt;
}

void Legend::assign(Symbol character, Symbol meaning)
{
    for (const auto& [group, symbol] :
         {std::pair(&walls, symbols::Wall), std::pair(&floors, symbols::Floor),
          std::pair(&starts, symbols::Start), std::pair(&exits, symbols::Exit)}) {
        std::erase(*group, character);
        group->append(symbol == meaning ? 1 : 0, character);
    }
    if (piece && piece->first == character) {
        piece.reset();
        showsPiece = false;
    }
}

Symbol Legend::translated(Symbol character) const
{
    const Symbol stray = character >= FirstLongField ? LongField : character;
    return meaningOf(character).value_or(isPlain(stray) ? stray + ToFullWidth : stray);
}

std::optional<Legend> Legend::parse(const QString& characters)
{
    const std::u32string given = characters.toStdU32String();
    if (given.size() != 4 || std::set(given.begin(), given.end()).size() != 4) {
        return std::nullopt;
    }
    return Legend{{given[0]}, {given[1]}, {given[2]}, {given[3]}};
}

const std::vector<Legend>& knownLegends()
{
    static const std::vector<Legend> Table = makeLegends();
    return Table;
}

Legend movingAiLegend()
{
    return {.walls = U"@OTW", .floors = U".GS", .name = "Moving AI"};
}

} // namespace mazewright

#include "core/formats/text/legend_fit.h"

#include "core/formats/likely_meanings.h"
#include "core/formats/text/matrix.h"
#include "core/formats/text/thin_walls.h"
#include "core/text/note_text.h"
#include "core/text/words.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

constexpr int SmallestSide = 3;

LegendFit fitOf(const Grid& grid, Legend legend)
{
    LegendFit fit{std::move(legend)};
    for (const auto& [symbol, count] : grid.counts) {
        if (fit.legend.meaningOf(symbol)) {
            fit.known += count;
        } else {
            fit.unknown += count;
        }
    }
    return fit;
}

bool hasBothMarkers(const Grid& grid, const Legend& legend)
{
    return grid.holdsAnyOf(legend.starts) && grid.holdsAnyOf(legend.exits);
}

bool canApply(const Grid& grid, const Legend& legend)
{
    // A matrix that is walled in with 2 does not have dozens of starts.
    const std::int64_t markers = grid.countOf(legend.starts + legend.exits);
    const bool isMostlyMarkers =
        legend.kind == Legend::Kind::Matrix && markers > 5 && 4 * markers > grid.size().cellCount();
    const bool showsItself = legend.telltales.empty() || grid.holdsAnyOf(legend.telltales);
    return !isMostlyMarkers && showsItself && (!legend.needsBothMarkers || hasBothMarkers(grid, legend));
}

/// A legend of characters needs the grid to have its wall and floor, and no native one beside them. Otherwise
/// the stray may be a typing mistake that only looks like this legend.
bool toleratesStrays(const Grid& grid, const Legend& legend)
{
    const bool isLetterAmongHashes = legend.meaningOf(symbols::Wall) && !legend.meaningOf(grid.blank()) &&
                                     !legend.meaningOf(symbols::Floor);
    return legend.kind == Legend::Kind::Matrix ||
           (legend.kind == Legend::Kind::Characters && !isLetterAmongHashes &&
            grid.holdsAnyOf(legend.walls) && grid.holdsAnyOf(legend.floors) &&
            (legend.meaningOf(symbols::Wall) || !grid.holdsAnyOf(U"#")) &&
            (legend.meaningOf(symbols::Floor) || !grid.holdsAnyOf(U".")));
}

/// For a grid whose two commonest symbols are wall and floor. They get a meaning if the border or the user
/// tells which is which.
Legend legendOfCommonest(const Grid& grid, std::array<Symbol, 2> commonest, const Assignments& assigned)
{
    if (std::ranges::is_permutation(commonest, std::array{U'0', U'1'})) {
        return grid.withAssigned({U"1", U"0", U"S", U"E", Legend::Kind::Matrix}, assigned);
    }
    const bool hasBlanks = std::ranges::count(commonest, grid.blank()) > 0;
    Legend legend = grid.withAssigned(
        {U"#", hasBlanks ? std::u32string{U'.', grid.blank()} : U".", U"S", U"E"}, assigned);
    const Legend given = grid.withAssigned({}, assigned);
    const Border border(grid, commonest);
    for (const int index : {0, 1}) {
        const Symbol wall = commonest[index];
        const Symbol floor = commonest[1 - index];
        // Only where no symbol marks the ends may the border have two openings.
        const bool canBeWall =
            wall != grid.blank() && (wall != symbols::Floor || hasBlanks) && floor != symbols::Wall;
        const bool isBorder = canBeWall && border.isWall(index, grid.counts.size() == 2 ? 2 : 0);
        const bool isTold =
            given.meaningOf(wall) == symbols::Wall || given.meaningOf(floor) == symbols::Floor;
        if (isTold || (isBorder && !given.meaningOf(wall) && !given.meaningOf(floor))) {
            legend.assign(wall, symbols::Wall);
            legend.assign(floor, symbols::Floor);
            legend.isFromBorder = !isTold;
        }
    }
    return grid.withAssigned(legend, assigned);
}

/// For a maze in symbols of its author's own, with nothing but wall, floor and the ends.
std::optional<LegendFit> fitOwnSymbols(const Grid& grid, const Assignments& assigned)
{
    const FileSymbols all = grid.symbolsUnder({});
    // In a map of # and . that has an S or an E, any other symbol is a typing mistake.
    const bool isNative =
        grid.holdsAnyOf(U"#") && grid.countOf(U".") > grid.countOf(U" ") && grid.holdsAnyOf(U"SE");
    if (isNative || std::min(grid.size().rows, grid.size().cols) < SmallestSide || all.size() < 2 ||
        all[1].count < SmallestSide ||
        grid.holdsAnyOf(std::u32string{U',', U';', U'\t', LongField, BadBytes})) {
        return std::nullopt;
    }
    const std::array commonest{grid.symbolFor(all[0].text.toStdString()),
                               grid.symbolFor(all[1].text.toStdString())};
    LegendFit fit = fitOf(grid, legendOfCommonest(grid, commonest, assigned));
    const FileSymbols symbols = grid.symbolsUnder(fit.legend);
    QStringList unknown;
    int unknownEnds = 0;
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        if (symbols[index].meaning) {
            continue;
        }
        if (index >= 2 && (symbols[index].count > 1 || symbols[index].text == grid.textOf(grid.blank()))) {
            return std::nullopt;
        }
        unknown << NoteText::quoted(symbols[index].text);
        unknownEnds += index >= 2 ? 1 : 0;
    }
    const int missingEnds =
        (grid.holdsAnyOf(fit.legend.starts) ? 0 : 1) + (grid.holdsAnyOf(fit.legend.exits) ? 0 : 1);
    // Strewn among dots, a piece is more likely a piece of a level that lacks its first line. Those that
    // change the board are too often walls, as = and % are.
    const bool isLevel = commonest[0] == symbols::Floor && isPiece(commonest[1]) &&
                         !changesBoard(commonest[1]) && !fit.legend.isFromBorder;
    if (isLevel || (unknownEnds != 0 && unknownEnds != missingEnds)) {
        return fit.legend.isFromBorder && commonest[0] != symbols::Floor && commonest[1] != symbols::Floor
                   ? std::optional(fit)
                   : std::nullopt;
    }
    if (!unknown.isEmpty()) {
        const std::u32string top = grid.cellsOf(grid.rows.front());
        fit.question = {.code = ReadError::Code::Ambiguous,
                        .cause =
                            QCoreApplication::translate("LegendFit", "no known legend gives a meaning to %1")
                                .arg(Words::list(unknown)),
                        .readings = likelyMeanings(symbols, grid.textOf(top.empty() ? U' ' : top.back())),
                        .symbols = symbols};
    }
    return fit;
}

} // namespace

LegendFit fitLegend(const Grid& grid, const ReadOptions& options)
{
    if (options.legend) {
        return fitOf(grid, grid.withAssigned(*options.legend, options.assigned));
    }
    LegendFit best = fitOf(grid, grid.withAssigned(knownLegends().front(), options.assigned));
    for (const Legend& legend : knownLegends()) {
        LegendFit fit = fitOf(grid, grid.withAssigned(legend, options.assigned));
        // Ends that the user has assigned do not make a matrix a so_long map.
        if (!canApply(grid, legend.name.isEmpty() ? fit.legend : legend)) {
            continue;
        }
        if (fit.unknown == 0) {
            return fit;
        }
        if (fit.known > best.known && fit.isPlausible() && toleratesStrays(grid, fit.legend)) {
            best = std::move(fit);
        }
    }
    if (const std::optional<Legend> drawing = legendIfDrawing(grid, options.assigned)) {
        if (LegendFit fit = fitOf(grid, *drawing); fit.isPlausible() && fit.known > best.known) {
            return fit;
        }
    }
    const std::optional<LegendFit> own = fitOwnSymbols(grid, options.assigned);
    return own && (own->question || own->known > best.known) ? *own : best;
}

Likeness likenessOf(const Grid& grid, const LegendFit& fit)
{
    constexpr int MostStrays = 5;
    constexpr int MostSymbols = 12;
    constexpr int LargeSide = 5;
    const auto symbols = std::ssize(grid.counts);
    const auto strays = std::ranges::count_if(grid.counts, [&](const auto& entry) {
        return !fit.isExplained() && !fit.legend.meaningOf(entry.first);
    });
    const auto evenRows = std::ranges::count(grid.rows, grid.width, std::bind_front(&Grid::endOf, &grid));
    const bool isRectangle = evenRows == grid.size().rows;
    const bool isEven =
        3 * evenRows >= 2 * std::ssize(grid.rows) || (fit.isExplained() && grid.holdsAnyOf({&EmptyField, 1}));
    const int side = std::min(grid.size().rows, grid.size().cols);
    // The 2 and 3 of a matrix are found in any list of numbers, so there they count only without a stray.
    const bool hasEnds = hasBothMarkers(grid, fit.legend) && grid.holdsAnyOf(fit.legend.walls) &&
                         (strays == 0 || (fit.legend.kind != Legend::Kind::Matrix && isEven && side > 1));
    // A comment in a box of hashes has three lines.
    const bool isLarge = isEven && side >= SmallestSide + (strays > 0 ? 1 : 0);
    if (fit.isPlausible() && symbols > 1 && strays <= MostStrays && (hasEnds || isLarge)) {
        return Likeness::Map;
    }
    if (isRectangle && side >= LargeSide && symbols > 1 && symbols <= MostSymbols / 2) {
        return Likeness::LargeGrid;
    }
    const bool isCoordinates = grid.isTable() && grid.width == 2 && strays > 0 &&
                               grid.holdsAnyOf(U"456789") && grid.size().rows > SmallestSide;
    const bool hasFewSymbols = symbols <= MostSymbols && fit.known + fit.unknown >= 2 * symbols &&
                               (!grid.isTable() || (isEven && side > 1));
    // Rows that are equally wide and hold no words or code may have any number of symbols, as a level's do.
    const bool isBlock = !grid.isTable() && isRectangle && !grid.holdsAnyOf(U" \t=({[\",;");
    return !isCoordinates && (fit.isPlausible() || hasFewSymbols || isBlock) ? Likeness::OnlyAlone
                                                                             : Likeness::None;
}

} // namespace mazewright

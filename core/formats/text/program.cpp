#include "core/formats/text/program.h"

#include "core/formats/text/documents.h"
#include "core/formats/text/literals.h"
#include "core/formats/text/plain_text.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

namespace mazewright {
namespace {

struct Programs {
    Q_DECLARE_TR_FUNCTIONS(Programs)
};

/// A literal that may be the map.
struct MapLiteral {
    std::string_view code;
    Literal literal;
    FoundGrid found;

    auto rank() const
    {
        return std::tuple(found.likeness, found.fit.isPlausible(), found.grid.size().cellCount());
    }
};

Grid gridOf(const Literal& literal, const ReadOptions& options)
{
    if (literal.kind == Literal::Kind::Lines) {
        Grid grid = Grid::among(literal.rows, options);
        grid.notes.prepend(notes::ReadStringOfLines{});
        return grid;
    }
    const bool hasStrings = literal.kind == Literal::Kind::Strings;
    Grid grid = Grid::ofList(literal.rows, hasStrings ? separators::None : separators::List);
    grid.notes << (hasStrings ? Note(notes::ReadStrings{}) : Note(notes::ReadLists{}));
    return grid;
}

/// The code before the literal's first row, and after its last.
std::array<std::string_view, 2> codeAround(const MapLiteral& map)
{
    const std::string_view last = map.literal.rows.back().text;
    return {map.code.substr(0, map.literal.rows.front().text.data() - map.code.data()),
            map.code.substr(last.data() + last.size() - map.code.data())};
}

bool canBeTheMap(const MapLiteral& map)
{
    constexpr std::size_t LongLine = 200;
    const FoundGrid& found = map.found;
    if (found.likeness == Likeness::None || (found.grid.rows.size() == 1 && !found.fit.isPlausible())) {
        return false;
    }
    // The fields of a table may be in quotes too.
    if (map.literal.kind == Literal::Kind::Strings && !map.literal.isEnclosed && !found.fit.isExplained()) {
        return false;
    }
    const auto [before, after] = codeAround(map);
    const bool isSmallAndOdd =
        !found.fit.isExplained() && std::min(found.grid.size().rows, found.grid.size().cols) < 3;
    return found.likeness > Likeness::OnlyAlone ||
           (trimmed(before).size() + trimmed(after).size() <= LongLine &&
            found.otherLinesIn(map.code) < (isSmallAndOdd ? 1 : 3));
}

Result<std::vector<MapLiteral>, ReadError> mapLiteralsIn(std::string_view code, const ReadOptions& options)
{
    const auto literals = literalsIn(code);
    if (!literals) {
        return literals.error();
    }
    std::vector<MapLiteral> maps;
    for (const Literal& literal : *literals) {
        if (MapLiteral map{code, literal, {gridOf(literal, options), options}}; canBeTheMap(map)) {
            maps.push_back(std::move(map));
        }
    }
    return maps;
}

/// Whether anything but imports, comments and the literal's own statement could set a start or an exit.
bool hasOtherCode(const MapLiteral& map)
{
    static const QRegularExpression Harmless(
        R"((?:#|//).*|/\*(?s:.*?)\*/|^[ \t]*(?:import|from|using|use|package)\b(?:[^;(\n]|\([^)]*\))*+;?|(?<=\n)%.*)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression EndOfStatement(
        R"(^[\s\])},"'`]*+(?:dtype\s*=\s*[\w.'"]+[\s,)]*|\.\w+\([^()]*\))*+)");
    static const QRegularExpression Statement("[=(]");
    static const QRegularExpression KeyOfAnEnd(
        R"("[^"\n]*(?:start|entr|spawn|exit|goal|finish|target|\bend)[^"\n]*"\s*:)",
        QRegularExpression::CaseInsensitiveOption);
    const auto [head, tail] = codeAround(map);
    const QString before = toQString(head).remove(Harmless);
    const QString after = toQString(tail).remove(Harmless).remove(EndOfStatement);
    return before.count('=') > 1 || before.contains(')') || before.contains(';') ||
           after.contains(Statement) || (before + after).contains(KeyOfAnEnd);
}

bool tookTheCorners(const LoadedMap& map)
{
    return std::ranges::any_of(map.notes, [](const Note& note) {
        const auto* placed = note.as<notes::PlacedMarkers>();
        return placed && !placed->areOpenings;
    });
}

ReadResult readLiteral(const MapLiteral& chosen, const ReadOptions& options)
{
    if (const std::optional<FilePlace> place = chosen.literal.unclosedBracket) {
        return ReadError{.cause =
                             Programs::tr("the file is cut short: the bracket on line %1 is never closed")
                                 .arg(place->line),
                         .place = place};
    }
    if (chosen.literal.isShortened) {
        return ReadError{.cause =
                             Programs::tr("it is an array that NumPy shortened with “...” as it printed it; "
                                          "save the whole with numpy.savetxt or numpy.save")};
    }
    ReadResult map = chosen.found.readFrom(chosen.code, options);
    if (!map || (options.start && options.exit) || map->wantsLegend || !tookTheCorners(*map) ||
        !hasOtherCode(chosen)) {
        return map;
    }
    const Size size = map->draft.extent();
    const Interpretation corners{.start = options.start ? std::nullopt : std::optional(Cell{}),
                                 .exit = options.exit ? std::nullopt
                                                      : std::optional(Cell{size.rows - 1, size.cols - 1})};
    return ReadError{.code = ReadError::Code::Ambiguous,
                     .cause = Programs::tr("the grid marks no start or exit, and the code around it may set "
                                           "others than its corners"),
                     .readings = {corners}};
}

} // namespace

Recognised readProgram(std::string_view text, const ReadOptions& options)
{
    const auto maps = mapLiteralsIn(text, options);
    if (!maps || maps->empty()) {
        return maps ? std::nullopt : Recognised(maps.error());
    }
    const MapLiteral& best = *std::ranges::max_element(*maps, {}, &MapLiteral::rank);
    // The title of a map in plain lines may have brackets or quotes.
    if (const auto lines = gridInLinesOf(text, options); lines && lines->fit.isPlausible()) {
        const bool isLarger = lines->grid.size().cellCount() > best.found.grid.size().cellCount();
        if (lines->fit.isExplained()
                ? isLarger
                : best.found.likeness == Likeness::OnlyAlone && !best.found.fit.isPlausible()) {
            return std::nullopt;
        }
    }
    ReadResult map = readLiteral(best, options);
    const auto count =
        std::ranges::count(*maps, Likeness::Map, [](const MapLiteral& each) { return each.found.likeness; });
    if (map && count > 1) {
        map->notes.prepend(
            notes::TookLargestList{static_cast<int>(count), best.found.grid.rows.front().place.line});
    }
    return map;
}

Recognised readNotebook(std::string_view text, const ReadOptions& options)
{
    const auto document = jsonWithKey(text, text.find("\"cell_type\"") == text.npos ? "nbformat" : "cells");
    if (!document || !*document) {
        return document ? Recognised(document->error()) : std::nullopt;
    }
    std::vector<std::string> sources;
    for (const auto& cell : (*document)->value("cells").toArray()) {
        if (cell.toObject().value("cell_type") == "code") {
            const QString source = cell.toObject().value("source").toVariant().toStringList().join(QString());
            sources.push_back(QString(source).remove('\r').toStdString());
        }
    }
    std::optional<MapLiteral> best;
    notes::ReadNotebook note;
    for (int index = 0; index < std::ssize(sources); ++index) {
        const auto maps = mapLiteralsIn(sources[index], options);
        for (const MapLiteral& map : maps ? *maps : std::vector<MapLiteral>()) {
            // The other cells surround a literal as other lines would.
            const bool standsOut = map.found.likeness > Likeness::OnlyAlone || sources.size() == 1;
            if (standsOut && !map.literal.unclosedBracket && (!best || map.rank() > best->rank())) {
                best = map;
                note.cell = index + 1;
            }
        }
    }
    if (!best) {
        return ReadError{.cause =
                             Programs::tr("it is a notebook with no whole grid in its code; save the maze "
                                          "from it as CSV or with numpy.save")};
    }
    ReadResult map = readLiteral(*best, options);
    if (map) {
        // The lines of the code are not those of the file, so the cell is named instead.
        map->placeOf = nullptr;
        map->notes.removeIf([](const Note& each) {
            return each.as<notes::SkippedLines>() || each.as<notes::SkippedBlankLines>();
        });
        map->notes.prepend(note);
        map->differsFromText = false;
    }
    return map;
}

} // namespace mazewright

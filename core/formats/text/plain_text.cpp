#include "core/formats/text/plain_text.h"

#include "core/formats/markers.h"
#include "core/formats/text/native.h"
#include "core/formats/text/symbol_grid.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace mazewright {
namespace {

/// The lines before the grid's first row, and those after its last.
std::array<Line, 2> linesAround(const Grid& grid, std::string_view text)
{
    const std::string_view last = grid.rows.back().text;
    const std::size_t begin = text.substr(0, grid.rows.front().text.data() - text.data()).rfind('\n') + 1;
    const std::size_t end =
        std::min(text.find('\n', last.data() + last.size() - text.data()), text.size() - 1) + 1;
    return {Line{text.substr(0, begin), {}}, Line{text, {}}.from(end)};
}

Notes notesOnSkipped(const Grid& grid, std::string_view text)
{
    constexpr std::size_t MaxQuotedBytes = 200;
    Notes skipped;
    qsizetype blankLines = 0;
    for (const Line& part : linesAround(grid, text)) {
        const std::string_view content = trimmed(part.text);
        if (content.empty()) {
            blankLines += lineCountOf(part.text);
        } else if (content.find_first_not_of("[]{}(),; \t\n") != content.npos) {
            const qsizetype first = part.from(content.data() - part.text.data()).place.line;
            skipped << notes::SkippedLines{
                first, first + std::ranges::count(content, '\n'),
                toQString(content.substr(0, std::min(content.find('\n'), MaxQuotedBytes)))};
        }
    }
    if (blankLines > 0) {
        skipped << notes::SkippedBlankLines{blankLines};
    }
    return skipped;
}

} // namespace

FoundGrid::FoundGrid(Grid found, const ReadOptions& options)
    : grid(std::move(found)),
      fit(fitLegend(grid, options)),
      likeness(grid.rows.empty() ? Likeness::None : likenessOf(grid, fit))
{
}

qsizetype FoundGrid::otherLinesIn(std::string_view text) const
{
    qsizetype count = 0;
    for (const auto& [part, place] : linesAround(grid, text)) {
        for (std::size_t at = 0; (at = part.find_first_not_of("[]{}(),;` \t\n", at)) != part.npos;
             at = part.find('\n', at)) {
            ++count;
        }
    }
    return count;
}

ReadResult FoundGrid::readFrom(std::string_view text, const ReadOptions& options) const
{
    ReadResult map = readGrid(grid, fit, options);
    if (!map) {
        return map;
    }
    const auto [before, after] = linesAround(grid, text);
    map->mayOverwrite = map->mayOverwrite && trimmed(before.text).empty() && trimmed(after.text).empty();
    map->notes = notesOnSkipped(grid, text) + map->notes;
    if (map->mayOverwrite && !options.legend) {
        const ReadResult native =
            readNative(text, Reading::Native); // the same draft, with its notes on blanks
        if (!native) {
            return native;
        }
        map->draft = native->draft;
        map->notes = native->notes;
        map->placeOf = native->placeOf;
        map->offersPieces =
            map->wantsLegend && !map->isForeign && std::ranges::all_of(map->draft.rows(), &Row::hasOnlyTiles);
    } else if (!map->mayOverwrite && !map->wantsLegend) {
        markOpenings(*map);
    }
    map->differsFromText = !map->notes.isEmpty();
    if (!fit.isPlausible() && map->wantsLegend) {
        map->notes << notes::NoKnownLegend{};
    }
    return map;
}

std::optional<FoundGrid> gridInLinesOf(std::string_view text, const ReadOptions& options)
{
    constexpr int ManyLines = 3;
    FoundGrid found(Grid::among(linesOf(text).value_or(std::vector<Line>()), options), options);
    if (found.grid.rows.empty() || (found.likeness == Likeness::None && !options.legend)) {
        return std::nullopt;
    }
    const Size size = found.grid.size();
    const bool isSmallAndOdd =
        (!found.fit.isPlausible() || size.cellCount() == 1) && std::min(size.rows, size.cols) < 3;
    const bool hasNativeEnds =
        found.grid.holdsAnyOf(U"S") && found.grid.holdsAnyOf(U"E") && found.fit.isPlausible();
    const bool isFragment = found.likeness == Likeness::OnlyAlone && !hasNativeEnds &&
                            found.otherLinesIn(text) >= (isSmallAndOdd ? 1 : ManyLines);
    return isFragment ? std::nullopt : std::optional(std::move(found));
}

Recognised readIfPlainlyNative(std::string_view text, const ReadOptions& options)
{
    const auto isNative = [](unsigned char byte) { return byte == '\n' || isPlain(byte); };
    if (options.legend || !options.assigned.empty() || !std::ranges::all_of(text, isNative) ||
        trimmed(text).find("\n\n") != text.npos) {
        return trimmed(text).empty() ? Recognised(readNative(text, Reading::Native)) : std::nullopt;
    }
    return readNative(text, Reading::Native);
}

Recognised readMovingAi(std::string_view text, const ReadOptions& options)
{
    constexpr std::size_t LongestHeader = 200;
    static const QRegularExpression Header(
        R"(^\s*type\b.*\s+(?:width\b.*\s+)?height[ \t]+(\d+)\s+(?:width\b.*\s+)?map[ \t]*\n)");
    const QRegularExpressionMatch header =
        Header.match(QString::fromLatin1(text.data(), std::min<qsizetype>(std::ssize(text), LongestHeader)));
    if (!header.hasMatch()) {
        return std::nullopt;
    }
    ReadOptions withLegend = options;
    withLegend.legend = options.legend.value_or(movingAiLegend());
    const Line rest = Line{text, {}}.from(header.capturedLength());
    std::optional<std::vector<Line>> lines = linesOf(rest.text);
    if (!lines) {
        return tooManyRows(rest.place.line + MaxSide);
    }
    for (Line& line : *lines) {
        line.place.line += rest.place.line - 1;
    }
    const FoundGrid found(Grid::among(*lines, withLegend), withLegend);
    if (const int height = header.captured(1).toInt(); found.grid.size().rows < std::max(height, 1)) {
        return ReadError{.cause = QCoreApplication::translate(
                                      "MovingAi",
                                      "the file is cut short: its header says %n row(s), but it has %1",
                                      nullptr, height)
                                      .arg(found.grid.size().rows)};
    }
    return found.readFrom(text, withLegend);
}

Recognised readLinesAsGrid(std::string_view text, const ReadOptions& options)
{
    constexpr std::size_t SampleBytes = 8000;
    if (const std::optional<FoundGrid> found = gridInLinesOf(text, options)) {
        return found->readFrom(text, options);
    }
    // A text with far too many lines is a map past the limit if it begins like one.
    const std::string_view sample = trimmed(text).substr(0, SampleBytes);
    if (!linesOf(text) && gridInLinesOf(sample.substr(0, sample.rfind('\n')), options)) {
        return readNative(text, Reading::Native);
    }
    return std::nullopt;
}

} // namespace mazewright

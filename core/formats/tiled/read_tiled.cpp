#include "core/edit/edits.h"
#include "core/formats/likely_meanings.h"
#include "core/formats/markers.h"
#include "core/formats/text/documents.h"
#include "core/formats/tiled/tiled.h"
#include "core/formats/tiled/tiled_map.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QtMath>

namespace mazewright {
namespace {

struct TiledReader {
    Q_DECLARE_TR_FUNCTIONS(TiledReader)
};

constexpr std::size_t MaxDifferentTiles = 10'000;

struct TileUsage {
    std::optional<Symbol> meaning;
    /// The cells in which it is the tile that counts.
    std::int64_t count = 0;
};
using TileUsages = std::map<std::uint32_t, TileUsage>;

bool coversTile(std::optional<Symbol> upper, std::optional<Symbol> lower)
{
    return upper ? upper != symbols::Floor || lower != symbols::Wall : !lower;
}

/// The tile that counts in each cell: the topmost with a meaning, or else the topmost.
TileNumbers flattened(const TiledMap& map, TileUsages& usages)
{
    TileNumbers cells(map.area.size().cellCount());
    for (const TiledMap::Chunk& chunk : map.chunks) {
        // A layer that is all one tile without a meaning is only a backdrop for the others.
        if (map.layerNames.size() > 1 && chunk.area == map.area && !usages[chunk.numbers.front()].meaning &&
            std::ranges::count(chunk.numbers, chunk.numbers.front()) == std::ssize(chunk.numbers)) {
            continue;
        }
        const Area both = chunk.area.intersected(map.area);
        for (Cell cell{both.top, 0}; cell.row < both.bottom; ++cell.row) {
            for (cell.col = both.left; cell.col < both.right; ++cell.col) {
                const auto indexIn = [cell](const Area& area) {
                    return std::ptrdiff_t{cell.row - area.top} * area.size().cols + cell.col - area.left;
                };
                const std::uint32_t upper = chunk.numbers[indexIn(chunk.area)];
                std::uint32_t& lower = cells[indexIn(map.area)];
                if (upper != 0 && (lower == 0 || coversTile(usages[upper].meaning, usages[lower].meaning))) {
                    lower = upper;
                }
            }
        }
    }
    for (const std::uint32_t number : cells) {
        ++usages[number].count;
    }
    return cells;
}

ReadError askAboutTiles(const TiledMap& map, const FileSymbols& symbols, std::uint32_t corner)
{
    constexpr qsizetype MaxListed = 40;
    QStringList numbers;
    for (const FileSymbol& symbol : symbols) {
        if (!symbol.meaning) {
            numbers << symbol.text;
        }
    }
    std::ranges::sort(numbers, {}, [](const QString& number) { return number.toUInt(); });
    if (const qsizetype more = numbers.size() - MaxListed; more > 0) {
        numbers = numbers.first(MaxListed) << TiledReader::tr("%1 more").arg(Words::number(more));
    }
    QString cause = TiledReader::tr("nothing says whether the tile(s) %1 are wall, floor, start or exit",
                                    nullptr, numbers.size())
                        .arg(Words::list(numbers));
    if (!map.missingSet.isEmpty()) {
        cause += "; " + TiledReader::tr("the tile set “%1” cannot be read beside the map")
                            .arg(Words::excerpt(map.missingSet));
    }
    return {.code = ReadError::Code::Ambiguous,
            .cause = cause,
            .readings = likelyMeanings(symbols, corner == 0 ? QString() : QString::number(corner)),
            .option =
                TiledReader::tr("say so with --as NUMBER=wall and so on, or give each tile a class in Tiled"),
            .symbols = symbols};
}

/// A marker stands in the cell of its middle. Anything else covers the cells whose middle it covers.
void placeObjects(const TiledMap& tiled, LoadedMap& map)
{
    const auto cellAt = [&](QPointF point) {
        return Cell{qFloor(point.y()) - tiled.area.top, qFloor(point.x()) - tiled.area.left};
    };
    for (const auto& [meaning, box] : tiled.objects) {
        if (!isMarker(meaning)) {
            const QPointF half(std::min(box.width(), 0.999) / 2, std::min(box.height(), 0.999) / 2);
            map.draft = paintedArea(
                map.draft, Area::spanning(cellAt(box.topLeft() + half), cellAt(box.bottomRight() - half)),
                meaning);
        }
    }
    for (const auto& [meaning, box] : tiled.objects) {
        if (isMarker(meaning)) {
            placeOrBlock(map, cellAt(box.center()), meaning);
        }
    }
}

Draft draftOfTiles(const TileNumbers& cells, int cols, const TileUsages& usages, const TileLabels& labels)
{
    std::vector<Row> rows;
    std::string row(cols, symbols::Floor);
    for (auto number = cells.begin(); number != cells.end(); rows.emplace_back(row)) {
        std::ranges::generate(row, [&] { return static_cast<char>(*usages.at(*number++).meaning); });
    }
    const Draft draft(std::move(rows));
    for (const auto& [name, value] : labels.properties) {
        if (const std::string text = value.toStdString(); name == OwnName && isLevelText(text)) {
            const auto level = splitLevelText(text);
            return level ? draft.withHeader(level->header) : draft.asLevel();
        }
    }
    return std::ranges::all_of(draft.rows(), &Row::isPlain) ? draft : draft.asLevel();
}

ReadResult readTiled(const QJsonObject& document, const ReadOptions& options)
{
    const auto tiled = TiledMap::of(document, options);
    if (!tiled) {
        return tiled.error();
    }
    TileUsages usages{{0, {tiled->meaningOf(0)}}};
    for (const TiledMap::Chunk& chunk : tiled->chunks) {
        for (const std::uint32_t number : chunk.numbers) {
            if (usages.try_emplace(number).second) {
                usages[number].meaning = tiled->meaningOf(number);
            }
            if (usages.size() > MaxDifferentTiles + 1) {
                return ReadError{
                    ReadError::Code::TooLarge,
                    TiledReader::tr("its layers have more than the limit of %n different tile(s)", nullptr,
                                    MaxDifferentTiles)};
            }
        }
    }
    const TileNumbers cells = flattened(*tiled, usages);
    const auto isUsed = [](const auto& entry) { return entry.second.count > 0; };
    if (const auto used = std::ranges::count_if(usages, isUsed);
        used == 0 || (used == 1 && tiled->objects.empty())) {
        return ReadError{.cause =
                             TiledReader::tr("the visible layers of the Tiled map do not show two different "
                                             "tiles; paint the walls in one, and put no wall under floor")};
    }
    // Layers of walls leave the floor empty, and layers of floor the walls.
    const auto has = [&](Symbol symbol) {
        return std::ranges::any_of(
            usages, [&](const auto& entry) { return isUsed(entry) && entry.second.meaning == symbol; });
    };
    notes::ReadTileLayers layers{tiled->layerNames};
    if (usages[0].count > 0 && !usages[0].meaning && has(symbols::Wall) != has(symbols::Floor)) {
        layers.empty = has(symbols::Wall) ? symbols::Floor : symbols::Wall;
        usages[0].meaning = layers.empty;
    }
    FileSymbols symbols;
    notes::IgnoredTiles ignored;
    notes::ReadAssigned assigned;
    for (const auto& [number, usage] : usages) {
        const QString text = QString::number(number);
        if (usage.count > 0) {
            symbols.push_back({text, usage.count, usage.meaning});
        } else if (number != 0 && !usage.meaning) {
            ignored.numbers << text;
        }
        if (std::ranges::count(options.assigned, text, &Assignment::text) > 0) {
            assigned.meanings.emplace_back(text, *usage.meaning);
        }
    }
    std::ranges::stable_sort(symbols, std::greater(), &FileSymbol::count);
    if (std::ranges::any_of(symbols, [](const FileSymbol& symbol) { return !symbol.meaning; })) {
        return askAboutTiles(*tiled, symbols, cells.front());
    }
    LoadedMap map{.draft = draftOfTiles(cells, tiled->area.size().cols, usages, TileLabels::of(document)),
                  .notes = {layers},
                  .mayOverwrite = false,
                  .symbols = symbols};
    if (!assigned.meanings.empty()) {
        map.notes << assigned;
    }
    if (!ignored.numbers.isEmpty()) {
        map.notes << ignored;
        for (const QString& number : ignored.numbers) {
            map.symbols.push_back({number});
        }
    }
    placeObjects(*tiled, map);
    if (map.blocked.empty()) {
        implyMarkers(map);
    }
    return map;
}

} // namespace

Recognised readTmx(std::string_view text, const ReadOptions& options)
{
    if (xmlRootOf(text) != "map") {
        return std::nullopt;
    }
    const auto document = xmlAsJson(text);
    return document ? readTiled(*document, options) : document.error();
}

Recognised readTmj(std::string_view text, const ReadOptions& options)
{
    const auto document = jsonWithKey(text, "tilewidth");
    if (!document || (*document && !(*document)->contains("layers"))) {
        return std::nullopt;
    }
    return *document ? readTiled(**document, options) : document->error();
}

} // namespace mazewright

#include "core/formats/tiled/tiled_map.h"

#include "core/base/utf8.h"
#include "core/edit/edits.h"
#include "core/formats/markers.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QRectF>

#include <cmath>

namespace mazewright {

namespace {

struct TiledText {
    Q_DECLARE_TR_FUNCTIONS(TiledText)
};

constexpr std::int64_t MaxLayerCells = std::int64_t{MaxSide} * MaxSide;
constexpr std::size_t MaxDifferentTiles = 10'000;

/// Around the cells that have a tile.
Area filledAreaOf(const TiledMap::Chunk& chunk)
{
    Area filled;
    const int cols = chunk.area.size().cols;
    for (int index = 0; index < std::ssize(chunk.numbers); ++index) {
        if (chunk.numbers[index] != 0) {
            filled = filled.united(
                Area::of({1, 1}, {chunk.area.top + index / cols, chunk.area.left + index % cols}));
        }
    }
    return filled;
}

void copyTiles(const TiledMap::Chunk& from, TiledMap::Chunk& to)
{
    const Area both = from.area.intersected(to.area);
    const auto indexIn = [&](const Area& area, int row) {
        return std::ptrdiff_t{row - area.top} * area.size().cols + both.left - area.left;
    };
    for (int row = both.top; row < both.bottom && !both.isEmpty(); ++row) {
        std::copy_n(from.numbers.begin() + indexIn(from.area, row), both.size().cols,
                    to.numbers.begin() + indexIn(to.area, row));
    }
}

} // namespace

std::optional<ReadError> TiledMap::addChunk(QPointF corner, QSizeF size, const Decoder& decode)
{
    constexpr double Far = 1e9;
    if (size.width() > MaxSide || size.height() > MaxSide) {
        return tooManyCells(std::llround(std::min(size.height(), 1e18)),
                            std::llround(std::min(size.width(), 1e18)));
    }
    if (!(size.width() >= 1 && size.height() >= 1 && corner.manhattanLength() < Far)) {
        return damagedLayer();
    }
    const Area area = Area::of({size.toSize().height(), size.toSize().width()},
                               {corner.toPoint().y(), corner.toPoint().x()});
    m_cellsInLayer += area.size().cellCount();
    m_decodedCells += area.size().cellCount();
    if (m_cellsInLayer > MaxLayerCells || m_decodedCells > 3 * MaxLayerCells) {
        return ReadError{
            ReadError::Code::TooLarge,
            TiledText::tr("its tile layers have more than the limit of %1 cells")
                .arg(Words::number(m_cellsInLayer > MaxLayerCells ? MaxLayerCells : 3 * MaxLayerCells))};
    }
    auto numbers = decode(area.size().cellCount());
    if (!numbers || std::ssize(*numbers) != area.size().cellCount()) {
        return numbers ? damagedLayer() : numbers.error();
    }
    std::ranges::transform(*numbers, numbers->begin(), tileNumberOf);
    m_chunks.push_back({area, std::move(*numbers)});
    return std::nullopt;
}

std::optional<ReadError> TiledMap::finishLayer(const QString& name)
{
    std::vector<Chunk> chunks = std::exchange(m_chunks, {});
    m_cellsInLayer = 0;
    Chunk layer;
    if (chunks.size() == 1 && !isInfinite) {
        layer = std::move(chunks.front());
    } else {
        for (const Chunk& chunk : chunks) {
            layer.area = layer.area.united(filledAreaOf(chunk));
        }
        if (const Size size = layer.area.size(); size.rows > MaxSide || size.cols > MaxSide) {
            return tooManyCells(size.rows, size.cols);
        }
        layer.numbers.resize(layer.area.size().cellCount());
        for (const Chunk& chunk : chunks) {
            copyTiles(chunk, layer);
        }
    }
    if (std::ranges::adjacent_find(layer.numbers, std::not_equal_to()) != layer.numbers.end()) {
        m_layer = std::move(layer);
        m_layerName = name;
    }
    return std::nullopt;
}

void TiledMap::addObject(const TileLabels& object, QRectF box, bool showsTile)
{
    if (const std::optional<Symbol> meaning = object.meaning(false);
        meaning && isMarker(*meaning) && orientation != "isometric") {
        const QPointF middle = box.center() - QPointF(0, showsTile ? box.height() : 0);
        m_markers.try_emplace(*meaning, middle.x() / tileSize.width(), middle.y() / tileSize.height());
    }
}

std::optional<Symbol> TiledMap::meaningInSets(std::uint32_t number, const ReadOptions& options)
{
    const auto next = std::ranges::upper_bound(sets, number, {}, &TileSet::firstNumber);
    if (number == 0 || next == sets.begin()) {
        return std::nullopt;
    }
    TileSet& set = next[-1];
    if (!set.source.isEmpty()) {
        m_missingSet = set.load(options.folder, m_budgetForSets) ? m_missingSet : set.source;
        set.source.clear();
    }
    const auto tile = set.tiles.find(number - set.firstNumber);
    return tile == set.tiles.end() ? std::nullopt
                                   : tile->second.meaning(options.hasPieces || set.name == OwnName);
}

Draft TiledMap::draftOf(const Usages& usages) const
{
    std::vector<Row> rows;
    std::string cells(m_layer.area.size().cols, symbols::Floor);
    for (auto number = m_layer.numbers.begin(); number != m_layer.numbers.end(); rows.emplace_back(cells)) {
        std::ranges::generate(cells, [&] { return static_cast<char>(*usages.at(*number++).meaning); });
    }
    Draft draft(std::move(rows));
    for (const auto& [marker, place] : m_markers) {
        const QPointF inLayer = place - QPointF(m_layer.area.left, m_layer.area.top);
        const bool isInside = inLayer.x() >= 0 && inLayer.y() >= 0 && inLayer.x() < draft.extent().cols &&
                              inLayer.y() < draft.extent().rows;
        if (isInside && !firstCellWith(draft, marker)) {
            draft = painted(draft, {{static_cast<int>(inLayer.y()), static_cast<int>(inLayer.x())}}, marker);
        }
    }
    for (const auto& [name, value] : labels.properties) {
        if (const std::string text = value.toStdString(); name == OwnName && isLevelText(text)) {
            const auto level = splitLevelText(text);
            return level ? draft.withHeader(level->header) : draft.asLevel();
        }
    }
    return std::ranges::any_of(usages, [](const auto& entry) { return isPiece(*entry.second.meaning); })
               ? draft.asLevel()
               : draft;
}

ReadError TiledMap::ambiguity(FileSymbols symbols) const
{
    constexpr qsizetype MaxListed = 40;
    QStringList numbers;
    for (const FileSymbol& symbol : symbols) {
        if (!symbol.meaning) {
            numbers << symbol.text;
        }
    }
    if (const qsizetype more = numbers.size() - MaxListed; more > 0) {
        numbers = numbers.first(MaxListed) << TiledText::tr("%1 more").arg(Words::number(more));
    }
    QString cause =
        (numbers.size() == 1
             ? TiledText::tr(
                   "nothing says whether the tile %1 of the layer “%2” is wall, floor, start or exit")
             : TiledText::tr(
                   "nothing says whether the tiles %1 of the layer “%2” are wall, floor, start or exit"))
            .arg(Words::list(numbers), Words::excerpt(m_layerName));
    if (!m_missingSet.isEmpty()) {
        cause = TiledText::tr("%1, and the tile set “%2” cannot be read beside the map")
                    .arg(cause, Words::excerpt(m_missingSet.section('/', -1)));
    }
    // Of two tiles, the one in the corner is the likelier wall. That is only where the user's choice starts.
    if (symbols.size() == 2 && numbers.size() == 2) {
        const std::size_t wall =
            symbols[0].text != "0" && symbols[0].text == QString::number(m_layer.numbers.front()) ? 0 : 1;
        symbols[wall].meaning = symbols::Wall;
        symbols[1 - wall].meaning = symbols::Floor;
    }
    std::ranges::stable_sort(symbols, std::greater(), &FileSymbol::count);
    return {.code = ReadError::Code::Ambiguous,
            .cause = cause,
            .option =
                TiledText::tr("say so with --as NUMBER=wall and so on, or give each tile a class in Tiled"),
            .symbols = std::move(symbols)};
}

ReadResult TiledMap::read(const ReadOptions& options) &&
{
    if (orientation == "hexagonal" || orientation == "staggered") {
        return ReadError{
            .cause = TiledText::tr("the Tiled map is %1, but a maze needs rows and columns of squares")
                         .arg(orientation)};
    }
    if (wantsLayer()) {
        return ReadError{
            .cause = TiledText::tr(
                "the Tiled map has no tile layer with two different tiles; paint the walls in one")};
    }
    Usages usages;
    for (const std::uint32_t number : m_layer.numbers) {
        ++usages[number].count;
        if (usages.size() > MaxDifferentTiles) {
            return ReadError{ReadError::Code::TooLarge,
                             TiledText::tr("the layer has more than the limit of %1 different tiles")
                                 .arg(Words::number(MaxDifferentTiles))};
        }
    }
    std::ranges::stable_sort(sets, {}, &TileSet::firstNumber);
    notes::ReadAssigned assigned;
    for (auto& [number, usage] : usages) {
        const auto given = std::ranges::find(options.assigned.rbegin(), options.assigned.rend(),
                                             QString::number(number), &Assignment::text);
        usage.meaning = given == options.assigned.rend() ? meaningInSets(number, options) : given->meaning;
        if (given != options.assigned.rend()) {
            assigned.meanings.emplace_back(given->text, given->meaning);
        }
    }
    // A layer of walls leaves the floor empty, and one of floor the walls.
    const auto has = [&](Symbol symbol) {
        return std::ranges::any_of(usages,
                                   [symbol](const auto& entry) { return entry.second.meaning == symbol; });
    };
    notes::ReadTileLayer note{m_layerName};
    if (usages.contains(0) && !usages[0].meaning && has(symbols::Wall) != has(symbols::Floor)) {
        note.empty = usages[0].meaning = has(symbols::Wall) ? symbols::Floor : symbols::Wall;
    }
    FileSymbols symbols;
    for (const auto& [number, usage] : usages) {
        symbols.push_back({QString::number(number), usage.count, usage.meaning});
    }
    if (std::ranges::any_of(symbols, [](const FileSymbol& symbol) { return !symbol.meaning; })) {
        return ambiguity(std::move(symbols));
    }
    LoadedMap map{.draft = draftOf(usages), .notes = {note}, .mayOverwrite = false};
    if (!assigned.meanings.empty()) {
        map.notes << assigned;
        std::ranges::stable_sort(symbols, std::greater(), &FileSymbol::count);
        map.symbols = std::move(symbols);
    }
    implyMarkers(map);
    return map;
}

} // namespace mazewright

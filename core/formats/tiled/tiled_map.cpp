#include "core/formats/tiled/tiled_map.h"

#include "core/text/words.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QTransform>

#include <cmath>

namespace mazewright {
namespace {

struct TiledText {
    Q_DECLARE_TR_FUNCTIONS(TiledText)
};

constexpr std::int64_t MaxDecodedCells = std::int64_t{3} * MaxSide * MaxSide;
constexpr std::size_t MaxLabelledTiles = 100'000;
/// Any coordinate below this fits an int, with room for a sum.
constexpr double Far = 1e8;

QRectF boxOf(const QJsonObject& object)
{
    return {tiledNumber(object["x"]), tiledNumber(object["y"]), tiledNumber(object["width"]),
            tiledNumber(object["height"])};
}

bool isHidden(const QJsonObject& object)
{
    return object["visible"] == false || object["visible"] == "0";
}

Result<TileNumbers, ReadError> tilesIn(const QJsonObject& chunk, const QJsonObject& storage,
                                       std::size_t count)
{
    if (!chunk["data"].isArray()) {
        const QString encoding = chunk["data"].isString() ? "base64" : storage["encoding"].toString();
        return decodeLayer(chunk["data"].toString(chunk["text"].toString()), encoding,
                           storage["compression"].toString(), count);
    }
    TileNumbers numbers;
    for (const auto& number : chunk["data"].toArray()) {
        if (!number.isDouble()) {
            return damagedLayer();
        }
        numbers.push_back(static_cast<std::uint32_t>(number.toInteger()));
    }
    return numbers;
}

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

/// Relative to the position of an object that shows a tile, which is its bottom left unless the set says
/// otherwise.
QRectF shownBoxOf(QSizeF size, const TileSet& set)
{
    const QString alignment =
        set.alignment.isEmpty() || set.alignment == "unspecified" ? "bottomleft" : set.alignment;
    const double across = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
    const double down = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
    size = size.isEmpty() ? set.tileSize : size;
    return {set.offset - QPointF(across * size.width(), down * size.height()), size};
}

} // namespace

Result<TiledMap, ReadError> TiledMap::of(const QJsonObject& document, const ReadOptions& options)
{
    if (const QString orientation = document["orientation"].toString("orthogonal");
        orientation != "orthogonal") {
        return ReadError{
            .cause =
                TiledText::tr("the Tiled map is %1, but a maze needs upright rows and columns of squares")
                    .arg(Words::excerpt(orientation))};
    }
    TiledMap map(options);
    const double tileWidth = std::max(tiledNumber(document["tilewidth"]), 1.0);
    map.m_tileSize = {tileWidth, document.contains("tileheight")
                                     ? std::max(tiledNumber(document["tileheight"]), 1.0)
                                     : tileWidth};
    std::size_t labelled = 0;
    for (const auto& each : document["tilesets"].toArray()) {
        const auto first = std::max(each.toObject().value("firstgid").toVariant().toUInt(), 1U);
        map.m_sets[first] = map.tileSetOf(each.toObject(), {});
        labelled += 1 + map.m_sets[first].tiles.size();
        if (labelled > MaxLabelledTiles) {
            return ReadError{ReadError::Code::TooLarge,
                             TiledText::tr("its tile sets have more than the limit of %n labelled tile(s)",
                                           nullptr, MaxLabelledTiles)};
        }
    }
    if (const std::optional<ReadError> error = map.addLayers(document, {})) {
        return *error;
    }
    const bool isInfinite = document["infinite"].toVariant().toBool();
    for (const Chunk& chunk : map.chunks) {
        map.area = map.area.united(isInfinite ? filledAreaOf(chunk) : chunk.area);
    }
    if (const Size size = map.area.size(); size.rows > MaxSide || size.cols > MaxSide) {
        return tooManyCells(size.rows, size.cols);
    }
    return map;
}

std::optional<Symbol> TiledMap::meaningOf(std::uint32_t number) const
{
    const Assignments& assigned = m_options.assigned;
    if (const auto given =
            std::ranges::find(assigned.rbegin(), assigned.rend(), QString::number(number), &Assignment::text);
        given != assigned.rend()) {
        return given->meaning;
    }
    const auto next = m_sets.upper_bound(number);
    if (next == m_sets.begin()) {
        return std::nullopt;
    }
    const auto& [first, set] = *std::prev(next);
    return set.meaningOf(number - first, m_options.hasPieces);
}

TileSet TiledMap::tileSetOf(const QJsonObject& reference, const QString& folder)
{
    const QString source = reference["source"].toString();
    const std::optional<QJsonObject> content =
        source.isEmpty() ? reference
                         : m_files.load(folder.isEmpty() ? source : QDir(folder).filePath(source));
    if (!content) {
        missingSet = source.section('/', -1);
    }
    TileSet set = TileSet::of(content.value_or(QJsonObject()));
    set.tileSize = set.tileSize.isEmpty() ? m_tileSize : set.tileSize;
    return set;
}

std::optional<ReadError> TiledMap::addLayers(const QJsonObject& holder, QPointF offset)
{
    for (const auto& each : holder["layers"].toArray()) {
        const QJsonObject layer = each.toObject();
        if (isHidden(layer)) {
            continue;
        }
        const QPointF own = offset + QPointF(tiledNumber(layer["offsetx"]), tiledNumber(layer["offsety"]));
        for (const auto& object : layer["objects"].toArray()) {
            if (auto error = addObject(object.toObject(), own)) {
                return error;
            }
        }
        // The parsers limit how deep groups go.
        if (auto error = layer.contains("data") || layer.contains("chunks") ? addTileLayer(layer, own)
                                                                            : addLayers(layer, own)) {
            return error;
        }
    }
    return std::nullopt;
}

std::optional<ReadError> TiledMap::addTileLayer(const QJsonObject& layer, QPointF offset)
{
    // A few pixels, as for a shadow, leave a tile in its cell.
    constexpr double Slack = 0.25;
    const QPointF shift(offset.x() / m_tileSize.width(), offset.y() / m_tileSize.height());
    if (!(shift.manhattanLength() < Far) ||
        std::max(std::abs(std::remainder(shift.x(), 1)), std::abs(std::remainder(shift.y(), 1))) > Slack) {
        return ReadError{
            .cause = TiledText::tr("the offset of the layer “%1” puts its tiles between the cells; in "
                                   "Tiled, make it whole tiles or hide the layer")
                         .arg(Words::excerpt(layer["name"].toString()))};
    }
    layerNames << layer["name"].toString();
    // XML has an element for what JSON says in the layer itself.
    QJsonObject storage = layer["data"][0].isObject() ? layer["data"][0].toObject() : layer;
    storage["width"] = layer["width"];
    storage["height"] = layer["height"];
    const bool hasChunks =
        storage.contains("chunks") || (!storage.contains("data") && !storage.contains("text"));
    for (const auto& chunk : hasChunks ? storage.value("chunks").toArray() : QJsonArray{storage}) {
        if (auto error = addChunk(chunk.toObject(), storage, shift.toPoint())) {
            return error;
        }
    }
    return std::nullopt;
}

std::optional<ReadError> TiledMap::addChunk(const QJsonObject& chunk, const QJsonObject& storage,
                                            QPoint shift)
{
    // The limits are checked before anything is decoded.
    const QRectF box = boxOf(chunk).translated(shift);
    if (box.width() > MaxSide || box.height() > MaxSide) {
        return tooManyCells(std::llround(std::min(box.height(), 1e18)),
                            std::llround(std::min(box.width(), 1e18)));
    }
    if (!(box.width() >= 1 && box.height() >= 1 && box.topLeft().manhattanLength() < Far)) {
        return damagedLayer();
    }
    const QRect cells = box.toRect();
    const Area place = Area::of({cells.height(), cells.width()}, {cells.y(), cells.x()});
    m_decodedCells += place.size().cellCount();
    if (m_decodedCells > MaxDecodedCells) {
        return ReadError{ReadError::Code::TooLarge,
                         TiledText::tr("its tile layers have more than the limit of %n cell(s)", nullptr,
                                       MaxDecodedCells)};
    }
    auto numbers = tilesIn(chunk, storage, place.size().cellCount());
    if (!numbers || std::ssize(*numbers) != place.size().cellCount()) {
        return numbers ? damagedLayer() : numbers.error();
    }
    std::ranges::transform(*numbers, numbers->begin(), tileNumberOf);
    chunks.push_back({place, std::move(*numbers)});
    return std::nullopt;
}

std::optional<ReadError> TiledMap::addObject(QJsonObject object, QPointF offset)
{
    const auto tileOfObject = [&object] { return tileNumberOf(object.value("gid").toVariant().toUInt()); };
    const auto next = m_sets.upper_bound(tileOfObject());
    const TileSet* set = next == m_sets.begin() ? nullptr : &std::prev(next)->second;
    std::optional<Symbol> inherited = set ? meaningOf(tileOfObject()) : std::nullopt;
    if (const QString source = object.value("template").toString(); !source.isEmpty() && !isHidden(object)) {
        const std::optional<QJsonObject> file = m_files.load(source);
        if (!file) {
            return ReadError{
                .cause = TiledText::tr("the template “%1” of an object cannot be read; put it beside the map")
                             .arg(Words::excerpt(source.section('/', -1)))};
        }
        const QJsonObject original = (*file)["object"].toObject((*file)["objects"][0].toObject());
        const QJsonObject reference = (*file)["tileset"].toObject((*file)["tilesets"][0].toObject());
        for (const QString& key : original.keys()) {
            object[key] = object.contains(key) ? object.value(key) : original[key];
        }
        if (!set && tileOfObject() != 0) {
            if (!m_setsOfTemplates.contains(source)) {
                m_setsOfTemplates[source] = tileSetOf(reference, source.section('/', 0, -2));
            }
            set = &m_setsOfTemplates[source];
            inherited = set->meaningOf(tileOfObject() - reference["firstgid"].toVariant().toUInt(),
                                       m_options.hasPieces);
        }
        inherited = TileLabels::of(original).meaning(false, inherited);
    }
    const std::optional<Symbol> meaning = TileLabels::of(object).meaning(m_options.hasPieces, inherited);
    if (isHidden(object) || meaning.value_or(symbols::Floor) == symbols::Floor) {
        return std::nullopt;
    }
    const auto has = [&](const QString& shape) {
        return object.contains(shape) || object.contains(shape + 's');
    };
    const double rotation = tiledNumber(object.value("rotation"));
    if (has("polygon") || has("polyline") ||
        (!isMarker(*meaning) && (has("ellipse") || std::fmod(rotation, 90) != 0))) {
        return ReadError{
            .cause = TiledText::tr("an object that stands for %1 is a polygon, an ellipse or turned, which "
                                   "is not read; in Tiled, make it an upright rectangle or a tile")
                         .arg(Words::content(meaning))};
    }
    const QRectF box = boxOf(object);
    QTransform toCells = QTransform::fromScale(1 / m_tileSize.width(), 1 / m_tileSize.height());
    toCells.translate(box.x() + offset.x(), box.y() + offset.y()).rotate(rotation);
    const QRectF shown = toCells.mapRect(set ? shownBoxOf(box.size(), *set) : QRectF({}, box.size()));
    if (!(shown.topLeft().manhattanLength() + shown.bottomRight().manhattanLength() < Far)) {
        return ReadError{.cause = TiledText::tr("an object lies impossibly far from the map")};
    }
    objects.push_back({*meaning, shown});
    return std::nullopt;
}

} // namespace mazewright

#include "core/formats/tiled/tiled.h"
#include "core/formats/tiled/tiled_map.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QRectF>

namespace mazewright {

namespace {

QRectF boxOf(const QJsonObject& object)
{
    return {object["x"].toDouble(), object["y"].toDouble(), object["width"].toDouble(),
            object["height"].toDouble()};
}

Result<TileNumbers, ReadError> tilesIn(const QJsonValue& data, const QJsonObject& layer, std::size_t count)
{
    if (data.isString()) {
        return decodeLayer(data.toString(), u"base64", layer["compression"].toString(), count);
    }
    TileNumbers numbers;
    for (const auto& number : data.toArray()) {
        if (!number.isDouble()) {
            return damagedLayer();
        }
        numbers.push_back(static_cast<std::uint32_t>(number.toInteger()));
    }
    return numbers;
}

std::optional<ReadError> addTileLayer(TiledMap& map, const QJsonObject& layer)
{
    for (const auto& each : layer.contains("chunks") ? layer["chunks"].toArray() : QJsonArray{layer}) {
        const QJsonObject chunk = each.toObject();
        if (auto error = map.addChunk(boxOf(chunk).topLeft(), boxOf(chunk).size(),
                                      std::bind_front(tilesIn, chunk["data"], layer))) {
            return error;
        }
    }
    return map.finishLayer(layer["name"].toString());
}

/// Of the map or of a group. Qt's parser limits how deep those go.
std::optional<ReadError> addLayers(TiledMap& map, const QJsonObject& holder)
{
    for (const auto& each : holder["layers"].toArray()) {
        const QJsonObject layer = each.toObject();
        for (const auto& object : layer["objects"].toArray()) {
            map.addObject(TileLabels::of(object.toObject()), boxOf(object.toObject()),
                          object.toObject().contains("gid"));
        }
        const bool hasTiles = layer.contains("data") || layer.contains("chunks");
        if (auto error = hasTiles && map.wantsLayer() ? addTileLayer(map, layer) : addLayers(map, layer)) {
            return error;
        }
    }
    return std::nullopt;
}

} // namespace

bool isTmj(const QJsonObject& document)
{
    return document["layers"].isArray() && document.contains("tilewidth");
}

ReadResult readTmj(const QJsonObject& document, const ReadOptions& options)
{
    TiledMap map;
    map.orientation = document["orientation"].toString();
    map.tileSize = {document["tilewidth"].toDouble(), document["tileheight"].toDouble()};
    map.isInfinite = document["infinite"].toBool();
    map.labels = TileLabels::of(document);
    for (const auto& set : document["tilesets"].toArray()) {
        map.sets.push_back(TileSet::of(set.toObject()));
    }
    const std::optional<ReadError> error = addLayers(map, document);
    return error ? *error : std::move(map).read(options);
}

} // namespace mazewright

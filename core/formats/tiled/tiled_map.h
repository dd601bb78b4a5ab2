#pragma once

#include "core/formats/read_map.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/tile_set.h"

#include <QRectF>

namespace mazewright {

/// What Tiled shows of a map: its visible layers and objects, each in its place.
class TiledMap {
public:
    /// A tile layer, or one of the parts that an infinite map's layers come in.
    struct Chunk {
        Area area;
        TileNumbers numbers;
    };
    /// An object that is a marker, a wall or a piece.
    struct Object {
        Symbol meaning = symbols::Start;
        /// In cells.
        QRectF box;
    };

    /// `document` is TMJ, or TMX in the same shape.
    static Result<TiledMap, ReadError> of(const QJsonObject& document, const ReadOptions& options);

    /// From the bottom up.
    std::vector<Chunk> chunks;
    QStringList layerNames;
    std::vector<Object> objects;
    /// Around all the tiles.
    Area area;
    /// The file of a tile set that cannot be read, if there is one.
    QString missingSet;

    /// What the user or its tile set says of a tile.
    std::optional<Symbol> meaningOf(std::uint32_t number) const;

private:
    explicit TiledMap(const ReadOptions& options) : m_options(options), m_files(options.folder) {}

    TileSet tileSetOf(const QJsonObject& reference, const QString& folder);
    /// `offset` is that of the groups around the layers, in pixels.
    std::optional<ReadError> addLayers(const QJsonObject& holder, QPointF offset);
    std::optional<ReadError> addTileLayer(const QJsonObject& layer, QPointF offset);
    std::optional<ReadError> addChunk(const QJsonObject& chunk, const QJsonObject& storage, QPoint shift);
    std::optional<ReadError> addObject(QJsonObject object, QPointF offset);

    ReadOptions m_options;
    LinkedFiles m_files;
    QSizeF m_tileSize;
    /// By the number of their first tile.
    std::map<std::uint32_t, TileSet> m_sets;
    std::map<QString, TileSet> m_setsOfTemplates;
    std::int64_t m_decodedCells = 0;
};

} // namespace mazewright

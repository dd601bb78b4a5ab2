#pragma once

#include "core/formats/read_map.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/tile_set.h"

#include <QPointF>
#include <QSizeF>

#include <functional>
#include <optional>
#include <vector>

namespace mazewright {

/// What TMX and TMJ both hold. Their readers fill it in, in the order of the file.
class TiledMap {
public:
    /// The tiles of a layer, or of one of the parts that an infinite map's layers come in.
    struct Chunk {
        Area area;
        TileNumbers numbers;
    };
    using Decoder = std::function<Result<TileNumbers, ReadError>(std::size_t count)>;

    QString orientation;
    QSizeF tileSize;
    bool isInfinite = false;
    TileLabels labels;
    std::vector<TileSet> sets;

    /// False once a layer has been found that is not all one tile.
    bool wantsLayer() const { return m_layer.numbers.empty(); }
    /// It checks the limits before it decodes anything.
    [[nodiscard]] std::optional<ReadError> addChunk(QPointF corner, QSizeF size, const Decoder& decode);
    /// Of the chunks that were added since the last.
    [[nodiscard]] std::optional<ReadError> finishLayer(const QString& name);
    /// `box` is in pixels. That of an object which shows a tile is given by its lower edge.
    void addObject(const TileLabels& object, QRectF box, bool showsTile);

    ReadResult read(const ReadOptions& options) &&;

private:
    struct Usage {
        std::int64_t count = 0;
        std::optional<Symbol> meaning;
    };
    using Usages = std::map<std::uint32_t, Usage>;

    std::optional<Symbol> meaningInSets(std::uint32_t number, const ReadOptions& options);
    Draft draftOf(const Usages& usages) const;
    ReadError ambiguity(FileSymbols symbols) const;

    std::vector<Chunk> m_chunks;
    std::int64_t m_decodedCells = 0;
    std::int64_t m_cellsInLayer = 0;
    Chunk m_layer;
    QString m_layerName;
    /// Where the first object of each stands, in tiles.
    std::map<Symbol, QPointF> m_markers;
    qint64 m_budgetForSets = MaxFileBytes / 4;
    QString m_missingSet;
};

} // namespace mazewright

#pragma once

#include "core/formats/read_map.h"

#include <QByteArray>
#include <QLatin1StringView>

#include <string_view>

namespace mazewright {

// The maps of the Tiled editor: TMX is XML, and TMJ is JSON.

Recognised readTmx(std::string_view text, const ReadOptions& options);
Recognised readTmj(std::string_view text, const ReadOptions& options);

/// Both have a tile set of all the Tiles, in their order, and keep a level's fields as a property.
QByteArray toTmx(const Draft& draft);
QByteArray toTmj(const Draft& draft);

/// The picture of that tile set, which belongs beside the map: one row of squares.
constexpr QLatin1StringView TileSheetName("mazewright-tiles.png");
constexpr int TileSheetSide = 32;

} // namespace mazewright

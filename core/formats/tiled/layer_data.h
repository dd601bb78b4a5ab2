#pragma once

#include "core/base/result.h"
#include "core/formats/read_error.h"

#include <QStringView>

#include <cstdint>
#include <vector>

namespace mazewright {

/// The numbers of a layer's tiles, in reading order. Zero is no tile.
using TileNumbers = std::vector<std::uint32_t>;

constexpr std::size_t BytesATile = 4;

/// Less the bits that flip or turn the tile.
constexpr std::uint32_t tileNumberOf(std::uint32_t stored)
{
    return stored & 0x0FFF'FFFF;
}

/// Decodes CSV, or Base64 that may be compressed. It holds no more than `count` numbers, whatever the data
/// inflate to.
Result<TileNumbers, ReadError> decodeLayer(QStringView data, QStringView encoding, QStringView compression,
                                           std::size_t count);
/// For a layer with another number of tiles than its size says.
ReadError damagedLayer();

} // namespace mazewright

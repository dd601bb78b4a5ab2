#pragma once

#include "core/formats/map_file.h"

namespace mazewright {

/// Maps in the order in which they are played.
using MapSet = std::vector<MapSource>;

/// The built-in levels, from the easiest.
MapSet levelSet();
MapSet referenceSet();
/// The map files in a folder, in natural order: 2 before 10. Hidden files and subfolders are left out.
MapSet folderSet(const QString& folder);

/// The first valid map after this one in its set, which for a file is its folder.
std::optional<MapSource> nextValidMap(const MapOrigin& current);

} // namespace mazewright

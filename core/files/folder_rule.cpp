#include "core/files/folder_rule.h"

#include "core/files/map_file.h"
#include "core/formats/format_table.h"
#include "core/formats/markers.h"
#include "core/formats/tiled/tiled.h"

namespace mazewright {

namespace {

/// Valid or not.
bool holdsAMaze(const MapSource& source)
{
    const ReadResult map = source.load();
    if (!map) {
        return map.error().code == ReadError::Code::Ambiguous;
    }
    // Any drawing in black and white can be read with a cell for each pixel.
    if (map->picture &&
        map->picture->across.back() - map->picture->across.front() <= map->draft.extent().cols) {
        return false;
    }
    return firstCellWith(map->draft, symbols::Wall) ||
           (firstCellWith(map->draft, symbols::Start) && firstCellWith(map->draft, symbols::Exit) &&
            !map->wantsLegend);
}

} // namespace

bool countsAsMap(const QString& path)
{
    const QString name = path.section('/', -1);
    const Format* format = name.startsWith('.') || name == TileSheetName ? nullptr : readFormatOf(name);
    if (!format || format->inFolders == Format::InFolders::Never) {
        return false;
    }
    return format->inFolders == Format::InFolders::Always ||
           holdsAMaze(MapSource(path.contains('/') ? path : "./" + path));
}

} // namespace mazewright

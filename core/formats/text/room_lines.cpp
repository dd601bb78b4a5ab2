#include "core/formats/text/room_lines.h"

#include "core/edit/edits.h"
#include "core/formats/rooms.h"

namespace mazewright {

std::optional<int> wholeNumberOf(std::string_view word)
{
    const std::optional<int> number = Field{word}.integer();
    const Symbol digit = number ? 0 : symbolOf(word); // as in 1e0 or TRUE
    return digit >= U'0' && digit <= U'9' ? std::optional<int>(digit - U'0') : number;
}

ReadResult withSkipped(ReadResult map, const Notes& skipped)
{
    if (map) {
        map->notes = skipped + map->notes;
    }
    return map;
}

void markRooms(LoadedMap& map, Cell start, Cell exit)
{
    map.draft = painted(painted(map.draft, {Rooms::cellOf(start)}, symbols::Start), {Rooms::cellOf(exit)},
                        symbols::Exit);
}

} // namespace mazewright

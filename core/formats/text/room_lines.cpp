#include "core/formats/text/room_lines.h"

#include "core/edit/edits.h"
#include "core/formats/markers.h"
#include "core/formats/rooms.h"

#include <QCoreApplication>

#include <charconv>
#include <cmath>

namespace mazewright {

std::optional<int> wholeNumberOf(std::string_view word)
{
    if (const std::optional<int> number = Field{word}.integer()) {
        return number;
    }
    // NumPy saves 12 as 1.2e+01.
    constexpr double Largest = 1e9;
    double value = 0;
    if (const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
        error == std::errc() && end == word.end() && std::abs(value) < Largest &&
        value == std::trunc(value)) {
        return static_cast<int>(value);
    }
    const Symbol digit = symbolOf(word); // as in TRUE
    return digit >= U'0' && digit <= U'9' ? std::optional<int>(digit - U'0') : std::nullopt;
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

ReadResult withEndsBelow(LoadedMap map, Size size, RoomLines& lines)
{
    std::vector<Cell> ends;
    for (; ends.size() < 2 && !lines.atEnd(); lines.advance()) {
        const auto numbers = numbersIn<2>(lines.line().text);
        if (!numbers) {
            break;
        }
        if (!size.contains(ends.emplace_back(Cell{(*numbers)[1], (*numbers)[0]}))) {
            return ReadError{
                .cause =
                    QCoreApplication::translate(
                        "Rooms", "line %1 names a room outside the %2 rooms; it must be column,row from 0")
                        .arg(QString::number(lines.line().place.line), Words::size(size)),
                .place = lines.line().place};
        }
    }
    if (!lines.atEnd()) {
        map.notes << notes::SkippedLines{lines.line().place.line, lines.line().place.line,
                                         toQString(trimmed(lines.line().text).substr(0, 200))};
    }
    if (ends.size() == 2) {
        markRooms(map, ends[0], ends[1]);
    } else if (ends.size() == 1) {
        map.draft = painted(map.draft, {Rooms::cellOf(ends[0])}, symbols::Start);
    } else if (openingsOf(map.draft)) {
        markOpenings(map);
    } else {
        const Cell last{size.rows - 1, size.cols - 1};
        markRooms(map, {}, last);
        map.notes << notes::PlacedMarkers{
            {{Rooms::cellOf({}), symbols::Start}, {Rooms::cellOf(last), symbols::Exit}}};
    }
    return map;
}

} // namespace mazewright

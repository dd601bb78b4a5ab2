#include "core/formats/rooms.h"

#include "core/edit/edits.h"
#include "core/formats/markers.h"
#include "core/text/words.h"

#include <QCoreApplication>

#include <tuple>

namespace mazewright {

namespace {

constexpr int MazSide = 16;

ReadError disagreement(Cell one, Cell other)
{
    return {.cause = QCoreApplication::translate(
                         "Rooms", "it seems to store walls by room, but the rooms %1 and %2, counted from "
                                  "the top left, disagree about the wall between them; correct one of them")
                         .arg(Words::cell(one), Words::cell(other))};
}

} // namespace

int Rooms::countWithout(Wall wall, Wall side) const
{
    const bool isAcross = side == North || side == South;
    int count = 0;
    for (int along = 0; along < (isAcross ? size.cols : size.rows); ++along) {
        const Cell room = isAcross ? Cell{side == North ? 0 : size.rows - 1, along}
                                   : Cell{along, side == West ? 0 : size.cols - 1};
        count += has(room, wall) ? 0 : 1;
    }
    return count;
}

ReadResult Rooms::toMap(notes::ReadRooms::Layout layout) const
{
    if (std::max(size.rows, size.cols) > MaxASide) {
        return tooMany(size.rows, size.cols);
    }
    std::vector<std::string> cells(2 * size.rows + 1, std::string(2 * size.cols + 1, symbols::Wall));
    for (Cell room; room.row < size.rows; ++room.row) {
        for (room.col = 0; room.col < size.cols; ++room.col) {
            const Cell middle = cellOf(room);
            cells[middle.row][middle.col] = symbols::Floor;
            for (const auto& [direction, wall, facing] :
                 {std::tuple(Direction::Up, North, South), std::tuple(Direction::Right, East, West),
                  std::tuple(Direction::Down, South, North), std::tuple(Direction::Left, West, East)}) {
                if (const Cell next = neighbour(room, direction);
                    size.contains(next) && has(room, wall) != has(next, facing)) {
                    return disagreement(room, next);
                }
                if (const Cell between = neighbour(middle, direction); !has(room, wall)) {
                    cells[between.row][between.col] = symbols::Floor;
                }
            }
        }
    }
    return LoadedMap{.draft = Draft(std::vector<Row>(cells.begin(), cells.end())),
                     .notes = {notes::ReadRooms{layout, size}},
                     .mayOverwrite = false};
}

ReadResult Rooms::toMicromouseMap() const
{
    ReadResult map = toMap(notes::ReadRooms::Layout::Micromouse);
    if (!map) {
        return map;
    }
    for (const int row : {(size.rows - 1) / 2, size.rows / 2}) {
        for (const int col : {(size.cols - 1) / 2, size.cols / 2}) {
            map->draft = painted(map->draft, {cellOf({row, col})}, symbols::Exit);
        }
    }
    map->draft = painted(map->draft, {cellOf({size.rows - 1, 0})}, symbols::Start);
    keepNearestGoal(*map);
    return map;
}

Recognised readMaz(const QByteArray& bytes, const ReadOptions&)
{
    // The first room is a corner, and no text begins with the byte that has its south and west walls and one
    // more.
    constexpr int Corner = Rooms::South | Rooms::West;
    if (bytes.size() != qsizetype{MazSide} * MazSide || (bytes.front() & Corner) != Corner ||
        bytes.trimmed().isEmpty() ||
        std::ranges::any_of(bytes, [](char byte) { return (byte & 0xF0) != 0; })) {
        return std::nullopt;
    }
    Rooms rooms{{MazSide, MazSide}, std::vector<std::uint8_t>(bytes.size())};
    for (int index = 0; index < bytes.size(); ++index) {
        rooms.walls[rooms.indexOf({MazSide - 1 - index % MazSide, index / MazSide})] = bytes[index];
    }
    return rooms.toMicromouseMap();
}

} // namespace mazewright

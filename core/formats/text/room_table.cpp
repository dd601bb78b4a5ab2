#include "core/formats/text/room_table.h"

#include "core/formats/markers.h"
#include "core/formats/rooms.h"

#include <QCoreApplication>

#include <charconv>

namespace mazewright {

namespace {

struct RoomTable {
    Q_DECLARE_TR_FUNCTIONS(RoomTable)
};

constexpr int AllSides = Rooms::North | Rooms::East | Rooms::South | Rooms::West;
constexpr std::array Sides{Rooms::North, Rooms::East, Rooms::South, Rooms::West};
constexpr int FewestRooms = 3;

/// Empty if the line has anything else.
std::vector<std::uint8_t> roomNumbersIn(std::string_view line)
{
    std::vector<std::uint8_t> numbers;
    RoomWords words(line);
    for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
        const int number = wholeNumberOf(word).value_or(-1);
        if (number < 0 || number > AllSides || numbers.size() == Rooms::MaxASide) {
            return {};
        }
        numbers.push_back(static_cast<std::uint8_t>(number));
    }
    return numbers;
}

/// A room for each digit. Empty if the line has anything else.
std::vector<std::uint8_t> roomDigitsIn(std::string_view line)
{
    std::vector<std::uint8_t> walls;
    for (const char& digit : line) {
        if (std::uint8_t value = 0; std::from_chars(&digit, &digit + 1, value, 16).ec == std::errc()) {
            walls.push_back(value);
        } else if (RoomPunctuation.find(digit) == RoomPunctuation.npos) {
            return {};
        }
    }
    return walls;
}

/// Takes the rows that are as wide as the first, up to a line with the coordinates of an end. There are none
/// if it is plain that they are a matrix, whose values stay below 4.
Rooms tableOf(RoomLines& lines, std::vector<std::uint8_t> (*roomsIn)(std::string_view))
{
    Rooms rooms;
    for (; !lines.atEnd(); lines.advance()) {
        const std::vector<std::uint8_t> row = roomsIn(lines.line().text);
        const bool isEnd = numbersIn<2>(lines.line().text) && (lines.followsABlank() || rooms.size.cols > 4);
        if (rooms.size.rows > 0 && (isEnd || std::ssize(row) != rooms.size.cols)) {
            break;
        }
        rooms.size = {rooms.size.rows + 1, static_cast<int>(row.size())};
        rooms.walls.insert(rooms.walls.end(), row.begin(), row.end());
        if (rooms.size.rows == FewestRooms && std::ranges::max(rooms.walls) <= 3) {
            return {};
        }
    }
    return rooms;
}

/// Takes the start and the exit from the lines after the rooms, or else implies them.
ReadResult withEndsBelow(LoadedMap map, Size size, RoomLines& lines)
{
    std::vector<Cell> ends;
    for (; ends.size() < 2 && !lines.atEnd() && numbersIn<2>(lines.line().text); lines.advance()) {
        const auto [col, row] = *numbersIn<2>(lines.line().text);
        if (!size.contains(ends.emplace_back(Cell{row, col}))) {
            return ReadError{
                .cause =
                    RoomTable::tr("line %1 names a room outside the %2 rooms; it must be column,row from 0")
                        .arg(QString::number(lines.line().place.line), Words::size(size)),
                .place = lines.line().place};
        }
    }
    if (!lines.atEnd()) {
        map.notes << lines.noteOnSkipping();
    }
    if (ends.empty()) {
        markOpenings(map);
    }
    if (ends.empty() && !firstCellWith(map.draft, symbols::Start)) {
        ends = {{}, {size.rows - 1, size.cols - 1}};
        map.notes << notes::PlacedMarkers{
            {{Rooms::cellOf(ends[0]), symbols::Start}, {Rooms::cellOf(ends[1]), symbols::Exit}}};
    }
    for (std::size_t index = 0; index < ends.size(); ++index) {
        placeOrBlock(map, Rooms::cellOf(ends[index]), index == 0 ? symbols::Start : symbols::Exit);
    }
    return map;
}

struct BitOrder {
    /// For each of the Sides.
    std::array<std::uint8_t, 4> bits{1, 2, 4, 8};
    bool areOpenings = false;

    std::uint8_t wallsOf(std::uint8_t number) const
    {
        std::uint8_t walls = 0;
        for (std::size_t side = 0; side < Sides.size(); ++side) {
            walls |= ((number & bits[side]) != 0) != areOpenings ? Sides[side] : 0;
        }
        return walls;
    }
};

/// The order that leaves the fewest openings in the outer wall, if that is no more than two.
std::optional<BitOrder> orderOf(const Rooms& numbers)
{
    // For each side and bit, the rooms along that side that lack the bit.
    std::array<std::array<int, AllSides + 1>, 4> lacking{};
    for (std::size_t side = 0; side < Sides.size(); ++side) {
        for (const Rooms::Wall bit : Sides) {
            lacking[side][bit] = numbers.countWithout(bit, Sides[side]);
        }
    }
    std::optional<BitOrder> best;
    int fewest = 3;
    for (const bool areOpenings : {false, true}) {
        BitOrder order{.areOpenings = areOpenings};
        for (bool hasMore = true; hasMore; hasMore = std::ranges::next_permutation(order.bits).found) {
            int openings = 0;
            for (std::size_t side = 0; side < Sides.size(); ++side) {
                const int length = side % 2 == 0 ? numbers.size.cols : numbers.size.rows;
                const int without = lacking[side][order.bits[side]];
                openings += areOpenings ? length - without : without;
            }
            if (openings < fewest) {
                fewest = openings;
                best = order;
            }
        }
    }
    return best;
}

/// Udacity's micromouse has a line for each column, from the bottom up, with the openings up 1, right 2,
/// down 4 and left 8.
bool isByColumn(const BitOrder& order)
{
    return order.areOpenings && order.bits == std::array<std::uint8_t, 4>{8, 1, 2, 4};
}

Rooms turnedUpright(const Rooms& columns)
{
    Rooms rooms{{columns.size.cols, columns.size.rows}, columns.walls};
    for (Cell place; place.row < columns.size.rows; ++place.row) {
        for (place.col = 0; place.col < columns.size.cols; ++place.col) {
            rooms.walls[rooms.indexOf({columns.size.cols - 1 - place.col, place.row})] =
                AllSides & ~columns.walls[columns.indexOf(place)];
        }
    }
    return rooms;
}

} // namespace

Recognised readRoomNumbers(RoomLines& lines)
{
    if (!lines.skipUntil([](std::string_view line) { return roomNumbersIn(line).size() >= FewestRooms; })) {
        return std::nullopt;
    }
    Rooms rooms = tableOf(lines, roomNumbersIn);
    const std::optional<BitOrder> order = rooms.size.rows < FewestRooms ? std::nullopt : orderOf(rooms);
    if (!order) {
        return std::nullopt;
    }
    ReadResult map = LoadedMap();
    if (isByColumn(*order)) {
        map = turnedUpright(rooms).toMicromouseMap();
    } else {
        std::ranges::transform(rooms.walls, rooms.walls.begin(), std::bind_front(&BitOrder::wallsOf, *order));
        map = rooms.toMap(notes::ReadRooms::Layout::Numbers);
        map = map ? withEndsBelow(std::move(*map), rooms.size, lines) : map;
    }
    return map ? Recognised(std::move(map)) : std::nullopt;
}

Recognised readHexadecimal(RoomLines& lines)
{
    // A size line, or a word of those letters, cannot be the top of a maze.
    const auto isTopRow = [](std::string_view line) {
        const std::vector<std::uint8_t> walls = roomDigitsIn(line);
        const auto open =
            std::ranges::count_if(walls, [](std::uint8_t room) { return (room & Rooms::North) == 0; });
        return walls.size() > 1 && open <= 2 && open < std::ssize(walls) &&
               (walls.front() & Rooms::West) + (walls.back() & Rooms::East) > 0 && !numbersIn<2>(line);
    };
    const Rooms rooms = lines.skipUntil(isTopRow) ? tableOf(lines, roomDigitsIn) : Rooms();
    // A matrix of digits is hexadecimal too. It is the outer wall that tells them apart.
    const int openings =
        rooms.openingsIn(Rooms::North) + rooms.openingsIn(Rooms::West) + rooms.openingsIn(Rooms::East);
    const int openBelow = rooms.openingsIn(Rooms::South);
    // Next to nothing tells a few rooms from a line of any other file, so they must be walled in.
    const bool isSmall = std::min(rooms.size.rows, rooms.size.cols) < FewestRooms;
    if (rooms.walls.empty() || openings > 2 ||
        (isSmall && (openings + openBelow > 0 || !lines.skipped.isEmpty()))) {
        return std::nullopt;
    }
    ReadResult map = rooms.toMap(notes::ReadRooms::Layout::Hexadecimal);
    if (!map) {
        return isSmall ? std::nullopt : Recognised(map);
    }
    if (openings + openBelow > 2 ||
        (!lines.atEnd() && !lines.followsABlank() && !numbersIn<2>(lines.line().text) &&
         !roomDigitsIn(lines.line().text).empty())) {
        return ReadError{.cause = RoomTable::tr("the file is cut short or damaged: its hexadecimal rooms end "
                                                "after %n row(s), without an outer wall",
                                                nullptr, rooms.size.rows)};
    }
    return withEndsBelow(std::move(*map), rooms.size, lines);
}

} // namespace mazewright

#include "core/formats/text/room_numbers.h"

#include "core/formats/rooms.h"

namespace mazewright {

namespace {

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

bool couldBeRooms(std::string_view line)
{
    return roomNumbersIn(line).size() >= FewestRooms;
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

std::optional<ReadResult> readRoomNumbers(RoomLines lines)
{
    Notes skipped;
    if (!lines.skipUntil(couldBeRooms, skipped)) {
        return std::nullopt;
    }
    Rooms rooms;
    for (; !lines.atEnd() && rooms.size.rows < Rooms::MaxASide; lines.advance()) {
        const std::vector<std::uint8_t> row = roomNumbersIn(lines.line().text);
        if (rooms.size.rows > 0 && std::ssize(row) != rooms.size.cols) {
            break;
        }
        rooms.size = {rooms.size.rows + 1, static_cast<int>(row.size())};
        rooms.walls.insert(rooms.walls.end(), row.begin(), row.end());
        // Rooms use all four bits from the start, and a matrix of 0 to 3 need not be read to its end.
        if (rooms.size.rows == FewestRooms && std::ranges::max(rooms.walls) <= 3) {
            return std::nullopt;
        }
    }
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
    return map ? std::optional(withSkipped(std::move(map), skipped)) : std::nullopt;
}

} // namespace mazewright

#include "core/formats/text/hexadecimal.h"

#include "core/formats/rooms.h"

#include <QCoreApplication>

#include <charconv>

namespace mazewright {

namespace {

struct Hexadecimal {
    Q_DECLARE_TR_FUNCTIONS(Hexadecimal)
};

/// A room for each digit. Empty if the line has anything else.
std::vector<std::uint8_t> hexadecimalRow(std::string_view line)
{
    std::vector<std::uint8_t> walls;
    for (const char& digit : line) {
        std::uint8_t value = 0;
        if (std::from_chars(&digit, &digit + 1, value, 16).ec == std::errc()) {
            walls.push_back(value);
        } else if (RoomPunctuation.find(digit) == RoomPunctuation.npos) {
            return {};
        }
    }
    return walls;
}

/// Whether it could be the top of a maze, which a size line or a word of those letters cannot.
bool isTopRow(std::string_view line)
{
    const std::vector<std::uint8_t> walls = hexadecimalRow(line);
    const auto open =
        std::ranges::count_if(walls, [](std::uint8_t room) { return (room & Rooms::North) == 0; });
    return walls.size() > 1 && open <= 2 && open < std::ssize(walls) &&
           (walls.front() & Rooms::West) + (walls.back() & Rooms::East) > 0 && !numbersIn<2>(line);
}

} // namespace

/// A matrix of digits is hexadecimal too. It is the outer wall that tells them apart.
std::optional<ReadResult> readHexadecimal(RoomLines lines)
{
    Notes skipped;
    if (!lines.skipUntil(isTopRow, skipped)) {
        return std::nullopt;
    }
    Rooms rooms;
    int openSides = 0;
    for (; !lines.atEnd() && !(rooms.size.rows > 0 && numbersIn<2>(lines.line().text) &&
                               (lines.followsABlank() || rooms.size.cols > 4));
         lines.advance()) {
        const std::vector<std::uint8_t> row = hexadecimalRow(lines.line().text);
        if (row.empty() || (rooms.size.rows > 0 && std::ssize(row) != rooms.size.cols)) {
            break;
        }
        openSides += ((row.front() & Rooms::West) == 0 ? 1 : 0) + ((row.back() & Rooms::East) == 0 ? 1 : 0);
        if (openSides > 2) {
            return std::nullopt;
        }
        rooms.size = {rooms.size.rows + 1, static_cast<int>(row.size())};
        rooms.walls.insert(rooms.walls.end(), row.begin(), row.end());
    }
    const int openings = openSides + rooms.openingsIn(Rooms::North);
    const int openBelow = rooms.openingsIn(Rooms::South);
    // Next to nothing tells a few rooms from a line of any other file, so they must be walled in.
    const bool isSmall = std::min(rooms.size.rows, rooms.size.cols) < 3;
    if (openings > 2 || (isSmall && (openings + openBelow > 0 || !skipped.isEmpty()))) {
        return std::nullopt;
    }
    if (std::max(rooms.size.rows, rooms.size.cols) > Rooms::MaxASide) {
        return Rooms::tooMany(rooms.size.rows, rooms.size.cols);
    }
    ReadResult map = rooms.toMap(notes::ReadRooms::Layout::Hexadecimal);
    if (!map) {
        return isSmall ? std::nullopt : std::optional(map);
    }
    if (openings + openBelow > 2 ||
        (!lines.atEnd() && !lines.followsABlank() && !numbersIn<2>(lines.line().text) &&
         !hexadecimalRow(lines.line().text).empty())) {
        return ReadError{.cause =
                             Hexadecimal::tr("the file is cut short or damaged: its hexadecimal rooms end "
                                             "after %1 rows, without an outer wall")
                                 .arg(rooms.size.rows)};
    }
    return withSkipped(withEndsBelow(std::move(*map), rooms.size, lines), skipped);
}

} // namespace mazewright

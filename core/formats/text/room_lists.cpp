#include "core/formats/text/room_lists.h"

#include "core/formats/markers.h"
#include "core/formats/rooms.h"
#include "core/formats/text/room_table.h"
#include "core/text/words.h"

#include <QCoreApplication>

#include <ranges>

namespace mazewright {

namespace {

struct RoomLists {
    Q_DECLARE_TR_FUNCTIONS(RoomLists)
};

/// Lines of two coordinates and four walls.
struct RoomList {
    struct Entry {
        /// From zero, in the order of the file.
        std::array<int, 2> place;
        std::uint8_t walls = 0;
    };

    std::vector<Entry> entries;
    /// One more than the highest of each coordinate.
    std::array<std::int64_t, 2> extent{};

    /// Stops at the first line of another kind. `numbersOf` gives a line's coordinates, and its sides from
    /// north clockwise. `wall` is the value that says that there is one.
    template <typename Parser>
    RoomList(RoomLines& lines, const Parser& numbersOf, int origin, int wall)
    {
        for (; !lines.atEnd(); lines.advance()) {
            const std::optional<std::array<int, 6>> numbers = numbersOf(lines.line().text);
            if (!numbers || std::min((*numbers)[0], (*numbers)[1]) < origin ||
                std::any_of(numbers->begin() + 2, numbers->end(),
                            [](int flag) { return flag != 0 && flag != 1; })) {
                return;
            }
            Entry entry{{(*numbers)[0] - origin, (*numbers)[1] - origin}};
            for (int side = 0; side < 4; ++side) {
                entry.walls |= (*numbers)[side + 2] == wall ? 1 << side : 0;
            }
            entries.push_back(entry);
            extent = {std::max(extent[0], std::int64_t{entry.place[0]} + 1),
                      std::max(extent[1], std::int64_t{entry.place[1]} + 1)};
        }
    }

    /// `isByRow`: whether the coordinates are row and column, rather than x and y from the bottom left.
    Result<Rooms, ReadError> toRooms(bool isByRow) const
    {
        constexpr std::uint8_t Missing = 0xFF;
        const std::int64_t rows = extent[isByRow ? 0 : 1];
        const std::int64_t cols = extent[isByRow ? 1 : 0];
        if (std::max(rows, cols) > Rooms::MaxASide) {
            return Rooms::tooMany(rows, cols);
        }
        Rooms rooms{{static_cast<int>(rows), static_cast<int>(cols)}, std::vector(rows * cols, Missing)};
        for (const auto& [place, walls] : entries) {
            rooms.walls[rooms.indexOf(isByRow ? Cell{place[0], place[1]}
                                              : Cell{rooms.size.rows - 1 - place[1], place[0]})] = walls;
        }
        if (const auto missing = std::ranges::count(rooms.walls, Missing); missing > 0) {
            return ReadError{.cause =
                                 RoomLists::tr("the file is cut short: it lists only %1 of %2 rooms")
                                     .arg(Words::number(rows * cols - missing), Words::size(rooms.size))};
        }
        if (std::ssize(entries) > rows * cols) {
            return ReadError{.cause =
                                 RoomLists::tr("it lists a room more than once; keep one maze in a file")};
        }
        return rooms;
    }
};

/// Where the numbers of a room stand among the words of its line.
struct PyamazeHeader {
    std::array<qsizetype, 6> places{};

    static std::optional<PyamazeHeader> in(std::string_view line)
    {
        QStringList names;
        RoomWords words(line.substr(0, 200));
        for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
            names << toQString(word).toLower();
            if (names.last() == "cell") {
                names << "cell's column";
            }
        }
        PyamazeHeader header;
        std::ranges::transform(std::array{"cell", "cell's column", "n", "e", "s", "w"}, header.places.begin(),
                               [&](const char* name) { return names.indexOf(name); });
        return std::ranges::min(header.places) >= 0 ? std::optional(header) : std::nullopt;
    }

    std::optional<std::array<int, 6>> operator()(std::string_view line) const
    {
        std::array<int, 6> numbers{};
        RoomWords words(line);
        for (qsizetype place = 0; place <= std::ranges::max(places); ++place) {
            const std::optional<int> number = wholeNumberOf(words.next());
            if (const auto wanted = std::ranges::find(places, place); wanted != places.end()) {
                if (!number) {
                    return std::nullopt;
                }
                numbers[wanted - places.begin()] = *number;
            }
        }
        return numbers;
    }
};

/// Notes what follows the rooms. It is an error if that is a room with a mistake.
std::optional<ReadError> skipFooter(RoomLines& lines)
{
    const Line first = lines.line();
    if (lines.atEnd() ||
        (!Field{RoomWords(first.text).next()}.integer() && !lines.skipUntil(numbersIn<6>) && lines.atEnd())) {
        return std::nullopt;
    }
    return ReadError{
        .cause = RoomLists::tr("line %1 is not a room, which has two coordinates and four walls of 0 or 1")
                     .arg(first.place.line),
        .place = first.place};
}

Recognised readPyamaze(RoomLines& lines)
{
    if (!lines.skipUntil(PyamazeHeader::in)) {
        return std::nullopt;
    }
    const PyamazeHeader header = *PyamazeHeader::in(lines.line().text);
    lines.advance();
    if (lines.atEnd()) {
        return ReadError{.cause =
                             RoomLists::tr("the file is cut short: it has pyamaze's header, but no rooms")};
    }
    const auto rooms = RoomList(lines, header, 1, 0).toRooms(true);
    if (const std::optional<ReadError> error = skipFooter(lines); error || !rooms) {
        return error ? *error : rooms.error();
    }
    if (rooms->walls.empty()) {
        return std::nullopt;
    }
    ReadResult map = rooms->toMap(notes::ReadRooms::Layout::Pyamaze);
    if (map) {
        placeOrBlock(*map, Rooms::cellOf({rooms->size.rows - 1, rooms->size.cols - 1}), symbols::Start);
        placeOrBlock(*map, Rooms::cellOf({}), symbols::Exit);
    }
    return map;
}

Recognised readNum(RoomLines& lines)
{
    constexpr int HighestInAMatrix = 3;
    if (!lines.skipUntil(numbersIn<6>)) {
        return std::nullopt;
    }
    const RoomList list(lines, numbersIn<6>, 0, 1);
    const auto rooms = list.toRooms(false);
    const std::optional<ReadError> mistake = skipFooter(lines);
    // A matrix of six columns has such lines too. It does not count up as these do, unless by a fluke.
    const bool countsUp = list.entries.size() > HighestInAMatrix + 1 &&
                          std::ranges::all_of(std::views::iota(0, HighestInAMatrix + 2), [&](int step) {
                              return list.entries[step].place == std::array{0, step} ||
                                     list.entries[step].place == std::array{step, 0};
                          });
    if (mistake || !rooms || list.entries.empty()) {
        return countsUp ? Recognised(mistake ? *mistake : rooms.error()) : std::nullopt;
    }
    ReadResult map = rooms->toMicromouseMap();
    const bool isWalledIn = rooms->openingsIn(Rooms::North) + rooms->openingsIn(Rooms::East) +
                                rooms->openingsIn(Rooms::South) + rooms->openingsIn(Rooms::West) ==
                            0;
    const bool isSure =
        countsUp || list.extent[0] > HighestInAMatrix + 1 || (map && isWalledIn && list.entries.size() >= 4);
    return isSure ? std::optional(std::move(map)) : std::nullopt;
}

} // namespace

Recognised readRoomText(std::string_view text, const ReadOptions& options)
{
    if (options.legend || !options.assigned.empty()) {
        return std::nullopt;
    }
    for (const auto read : {readPyamaze, readNum, readRoomNumbers, readHexadecimal}) {
        RoomLines lines(text);
        if (Recognised map = read(lines)) {
            if (*map) {
                (*map)->notes = lines.skipped + (*map)->notes;
            }
            return map;
        }
    }
    return std::nullopt;
}

} // namespace mazewright

#include "core/formats/text/room_lists.h"

#include "core/edit/edits.h"
#include "core/formats/markers.h"
#include "core/formats/rooms.h"
#include "core/formats/text/fields.h"
#include "core/text/words.h"

#include <QCoreApplication>

#include <charconv>
#include <ranges>

namespace mazewright {

namespace {

struct RoomLists {
    Q_DECLARE_TR_FUNCTIONS(RoomLists)
};

using Layout = notes::ReadRooms::Layout;

constexpr int MaxTitles = 5;
constexpr std::string_view RoomPunctuation = " \t,;|\"'()";

/// Goes through the words of a line, whatever parts or quotes them.
class RoomWords {
public:
    explicit RoomWords(std::string_view line) : m_rest(line) {}

    /// Empty at the end.
    std::string_view next()
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(RoomPunctuation), m_rest.size()));
        const std::string_view word = m_rest.substr(0, m_rest.find_first_of(RoomPunctuation));
        m_rest.remove_prefix(word.size());
        return word;
    }

private:
    std::string_view m_rest;
};

/// Goes through the lines that have words, however many there are.
class RoomLines {
public:
    explicit RoomLines(std::string_view text) : m_rest(text) { advance(); }

    bool atEnd() const { return m_line.text.empty(); }
    const Line& line() const { return m_line; }
    bool followsABlank() const { return m_followsABlank; }

    void advance()
    {
        const qsizetype last = m_line.place.line;
        m_line.text = {};
        while (!m_rest.empty() && m_line.text.empty()) {
            const std::string_view text = m_rest.substr(0, m_rest.find('\n'));
            m_rest.remove_prefix(std::min(text.size() + 1, m_rest.size()));
            m_line = {text.find_first_not_of(RoomPunctuation) == text.npos ? "" : text,
                      {m_line.place.line + 1, 1}};
        }
        m_followsABlank = m_line.place.line > last + 1;
    }

    /// Passes over a few lines up to one that is wanted, and notes them. False if none comes.
    template <typename Predicate>
    bool skipUntil(Predicate isWanted, Notes& skipped)
    {
        for (int count = 0; !atEnd() && !isWanted(m_line.text); ++count, advance()) {
            if (count == MaxTitles) {
                return false;
            }
            skipped << notes::SkippedLines{m_line.place.line, m_line.place.line,
                                           toQString(trimmed(m_line.text).substr(0, 200))};
        }
        return !atEnd();
    }

private:
    std::string_view m_rest;
    Line m_line{{}, {0, 1}};
    bool m_followsABlank = false;
};

std::optional<int> wholeNumberOf(std::string_view word)
{
    const std::optional<int> number = Field{word}.integer();
    const Symbol digit = number ? 0 : symbolOf(word); // as in 1e0 or TRUE
    return digit >= U'0' && digit <= U'9' ? std::optional<int>(digit - U'0') : number;
}

/// The line's words, if they are that many whole numbers.
template <std::size_t Count>
std::optional<std::array<int, Count>> numbersIn(std::string_view line)
{
    std::array<int, Count> numbers{};
    RoomWords words(line);
    for (int& number : numbers) {
        const std::optional<int> value = wholeNumberOf(words.next());
        if (!value) {
            return std::nullopt;
        }
        number = *value;
    }
    return words.next().empty() ? std::optional(numbers) : std::nullopt;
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

/// Takes the start and the exit from the lines after the rooms, or else implies them.
ReadResult withHexadecimalEnds(LoadedMap map, Size size, RoomLines& lines)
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
                    RoomLists::tr("line %1 names a room outside the %2 rooms; it must be column,row from 0")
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
    ReadResult map = rooms.toMap(Layout::Hexadecimal);
    if (!map) {
        return isSmall ? std::nullopt : std::optional(map);
    }
    if (openings + openBelow > 2 ||
        (!lines.atEnd() && !lines.followsABlank() && !numbersIn<2>(lines.line().text) &&
         !hexadecimalRow(lines.line().text).empty())) {
        return ReadError{.cause = RoomLists::tr("the file is cut short or damaged: its hexadecimal rooms end "
                                                "after %1 rows, without an outer wall")
                                      .arg(rooms.size.rows)};
    }
    return withSkipped(withHexadecimalEnds(std::move(*map), rooms.size, lines), skipped);
}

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
std::optional<ReadError> skipFooter(RoomLines& lines, Notes& skipped)
{
    const Line first = lines.line();
    if (lines.atEnd() || (!Field{RoomWords(first.text).next()}.integer() &&
                          !lines.skipUntil(numbersIn<6>, skipped) && lines.atEnd())) {
        return std::nullopt;
    }
    return ReadError{
        .cause = RoomLists::tr("line %1 is not a room, which has two coordinates and four walls of 0 or 1")
                     .arg(first.place.line),
        .place = first.place};
}

std::optional<ReadResult> readPyamaze(RoomLines lines)
{
    Notes skipped;
    if (!lines.skipUntil(PyamazeHeader::in, skipped)) {
        return std::nullopt;
    }
    const PyamazeHeader header = *PyamazeHeader::in(lines.line().text);
    lines.advance();
    if (lines.atEnd()) {
        return ReadError{.cause =
                             RoomLists::tr("the file is cut short: it has pyamaze's header, but no rooms")};
    }
    const auto rooms = RoomList(lines, header, 1, 0).toRooms(true);
    if (const std::optional<ReadError> error = skipFooter(lines, skipped); error || !rooms) {
        return error ? *error : rooms.error();
    }
    if (rooms->walls.empty()) {
        return std::nullopt;
    }
    ReadResult map = rooms->toMap(Layout::Pyamaze);
    if (map) {
        markRooms(*map, {rooms->size.rows - 1, rooms->size.cols - 1}, {});
    }
    return withSkipped(std::move(map), skipped);
}

std::optional<ReadResult> readNum(RoomLines lines)
{
    constexpr int HighestInAMatrix = 3;
    Notes skipped;
    if (!lines.skipUntil(numbersIn<6>, skipped)) {
        return std::nullopt;
    }
    const RoomList list(lines, numbersIn<6>, 0, 1);
    const auto rooms = list.toRooms(false);
    const std::optional<ReadError> mistake = skipFooter(lines, skipped);
    // A matrix of six columns has such lines too. It does not count up as these do, unless by a fluke.
    const bool countsUp = list.entries.size() > HighestInAMatrix + 1 &&
                          std::ranges::all_of(std::views::iota(0, HighestInAMatrix + 2), [&](int step) {
                              return list.entries[step].place == std::array{0, step} ||
                                     list.entries[step].place == std::array{step, 0};
                          });
    if (mistake || !rooms || list.entries.empty()) {
        return countsUp ? std::optional<ReadResult>(mistake ? *mistake : rooms.error()) : std::nullopt;
    }
    ReadResult map = rooms->toMicromouseMap();
    const bool isWalledIn = rooms->openingsIn(Rooms::North) + rooms->openingsIn(Rooms::East) +
                                rooms->openingsIn(Rooms::South) + rooms->openingsIn(Rooms::West) ==
                            0;
    const bool isSure =
        countsUp || list.extent[0] > HighestInAMatrix + 1 || (map && isWalledIn && list.entries.size() >= 4);
    return isSure ? std::optional(withSkipped(std::move(map), skipped)) : std::nullopt;
}

} // namespace

std::optional<ReadResult> readRoomText(std::string_view text)
{
    for (const auto read : {readPyamaze, readNum, readHexadecimal}) {
        if (std::optional<ReadResult> map = read(RoomLines(text))) {
            return map;
        }
    }
    return std::nullopt;
}

} // namespace mazewright

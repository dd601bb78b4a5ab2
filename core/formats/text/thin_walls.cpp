#include "core/formats/text/thin_walls.h"

#include "core/formats/markers.h"

#include <set>

namespace mazewright {
namespace {

constexpr std::u32string_view Strokes = U"+o-|";

Legend drawingLegend()
{
    return {std::u32string(Strokes), U" .", U"Ss", U"EGFegf", Legend::Kind::Drawing};
}

bool isPost(Symbol character)
{
    return character == U'+' || character == U'o';
}

/// The columns of the text at which any line of posts has one.
std::vector<std::size_t> postColumns(const Grid& grid)
{
    std::set<std::size_t> columns;
    for (std::size_t index = 0; index < grid.rows.size() && columns.size() <= MaxSide; index += 2) {
        std::size_t column = 0;
        for (Fields fields(grid.rows[index].text, separators::None); const auto field = fields.next();
             ++column) {
            // Two posts cannot touch, as there would be no room between them.
            if (isPost(field->symbol) && columns.size() <= MaxSide && !columns.contains(column - 1) &&
                !columns.contains(column + 1)) {
                columns.insert(column);
            }
        }
    }
    return {columns.begin(), columns.end()};
}

/// What stands in some columns: a stray before a marker, a marker before a wall, and otherwise floor.
Symbol contentOf(std::u32string_view characters, std::u32string_view walls, const Legend& legend)
{
    Symbol content = symbols::Floor;
    for (const Symbol character : characters) {
        const Symbol meaning = legend.translated(character);
        const bool isMisplaced =
            Strokes.find(character) != Strokes.npos && walls.find(character) == walls.npos;
        if (!isPlain(meaning) || (meaning == symbols::Wall && isMisplaced)) {
            return isPlain(meaning) ? character : meaning;
        }
        content = isMarker(content) || meaning == symbols::Floor ? content : meaning;
    }
    return content;
}

Row rowOf(const Line& line, bool hasPosts, const std::vector<std::size_t>& posts, const Legend& legend)
{
    const std::u32string text =
        utf8::decode(line.text.substr(0, line.text.find_last_not_of(BlankCharacters) + 1));
    const auto part = [&](std::size_t begin, std::size_t end) {
        return std::u32string_view(text).substr(std::min(begin, text.size()), end - begin);
    };
    std::u32string cells;
    for (std::size_t index = 0; index < posts.size() && (!hasPosts || posts[index] < text.size()); ++index) {
        if (index > 0) {
            cells += contentOf(part(posts[index - 1] + 1, posts[index]), hasPosts ? U"-" : U"", legend);
        }
        const Symbol content =
            contentOf(part(posts[index], posts[index] + 1), hasPosts ? Strokes : U"|", legend);
        cells += hasPosts && content == symbols::Floor ? symbols::Wall : content;
    }
    // Whatever stands beside the drawing makes its row too long.
    for (const std::u32string_view beside : {part(0, posts.front()), part(posts.back() + 1, text.npos)}) {
        if (const Symbol content = contentOf(beside, U"", legend); content != symbols::Floor) {
            cells += content;
        }
    }
    return Row(cells);
}

} // namespace

std::optional<Legend> legendIfDrawing(const Grid& grid, const Assignments& assigned)
{
    const std::string_view top = grid.rows.size() < 3 ? "" : trimmed(grid.rows.front().text);
    if (grid.separator != separators::None || top.find('-') == top.npos || !isPost(top.front()) ||
        postColumns(grid).size() < 2) {
        return std::nullopt;
    }
    return grid.withAssigned(drawingLegend(), assigned);
}

ReadResult readDrawing(const Grid& grid, const Legend& legend)
{
    const std::vector<GridLine>& lines = grid.rows;
    const std::vector<std::size_t> posts = postColumns(grid);
    if (lines.size() > MaxSide || 2 * posts.size() - 1 > MaxSide) {
        return lines.size() > MaxSide ? tooManyRows(lines[MaxSide].place.line)
                                      : tooManyColumns(lines.front().place);
    }
    std::vector<Row> rows;
    std::vector<qsizetype> lineNumbers;
    for (const Line& line : lines) {
        rows.push_back(rowOf(line, rows.size() % 2 == 0, posts, legend));
        lineNumbers.push_back(line.place.line);
    }
    LoadedMap map{Draft(std::move(rows))};
    map.notes << notes::ReadDrawing{{static_cast<int>(lines.size() / 2), static_cast<int>(posts.size() - 1)}};
    map.placeOf = [lineNumbers, posts](Cell cell) {
        const std::size_t post = posts[std::min<std::size_t>(cell.col / 2, posts.size() - 1)];
        return FilePlace{lineNumbers[cell.row], static_cast<qsizetype>(post) + 1 + cell.col % 2};
    };
    implyMarkers(map);
    keepNearestGoal(map);
    return map;
}

} // namespace mazewright

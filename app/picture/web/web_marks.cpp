#include "app/picture/web/web_marks.h"

#include "app/picture/web/web_art.h"
#include "app/picture/web/web_level.h"

#include <QJsonObject>

#include <cmath>

namespace mazewright {

namespace {

QJsonArray webCellsOf(const std::vector<Cell>& cells)
{
    QJsonArray list;
    for (const Cell cell : cells) {
        list << webCellOf(cell);
    }
    return list;
}

std::vector<Cell> cellsWhere(Size size, const auto& isWanted)
{
    std::vector<Cell> cells;
    for (int place = 0; place < size.cellCount(); ++place) {
        if (isWanted(size.cellAt(place))) {
            cells.push_back(size.cellAt(place));
        }
    }
    return cells;
}

QJsonObject webMarkOf(const char* kind, MarkRole role, const std::vector<Cell>& cells)
{
    return {{"kind", kind}, {"colour", cssColourOf(webTheme().colourOf(role))}, {"cells", webCellsOf(cells)}};
}

QJsonObject webNumbersOf(const FieldMark& mark)
{
    const std::vector<Cell> cells =
        cellsWhere(mark.values.size(), [&](Cell cell) { return mark.values.at(cell).has_value(); });
    QJsonArray labels;
    for (const Cell cell : cells) {
        labels << QString::number(*mark.values.at(cell) / std::pow(10, mark.decimals), 'f', mark.decimals);
    }
    QJsonObject numbers = webMarkOf("tint", mark.role, cells);
    numbers["labels"] = labels;
    return numbers;
}

} // namespace

QJsonArray webMarksOf(const Marks& marks)
{
    QJsonArray list;
    for (const Mark& mark : marks) {
        if (const auto* outlined = std::get_if<CellsMark>(&mark)) {
            list << webMarkOf("outline", outlined->role, outlined->cells);
        } else if (const auto* path = std::get_if<PathMark>(&mark)) {
            list << webMarkOf("path", path->role, path->cells);
        } else if (const auto* region = std::get_if<RegionMark>(&mark)) {
            const auto isInRegion = [region](Cell cell) { return region->cells.contains(cell); };
            list << webMarkOf("tint", region->role, cellsWhere(region->cells.size(), isInRegion));
        } else if (const auto* field = std::get_if<FieldMark>(&mark)) {
            list << webNumbersOf(*field);
        }
    }
    return list;
}

} // namespace mazewright

#pragma once

#include "core/map/cell.h"

#include <QJsonArray>

#include <optional>
#include <vector>

namespace mazewright::cli {

/// `[row, column]`, counted from one.
inline QJsonArray toJson(Cell cell)
{
    const Position position = toPosition(cell);
    return {position.row, position.col};
}

inline QJsonValue toJson(const std::optional<Cell>& cell)
{
    return cell ? QJsonValue(toJson(*cell)) : QJsonValue();
}

inline QJsonArray toJson(const std::vector<Cell>& cells)
{
    QJsonArray array;
    for (const Cell cell : cells) {
        array.append(toJson(cell));
    }
    return array;
}

} // namespace mazewright::cli

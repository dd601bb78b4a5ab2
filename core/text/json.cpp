#include "core/text/json.h"

#include "core/map/board_now.h"
#include "core/map/route.h"
#include "core/map/transition.h"

#include <QJsonDocument>

namespace mazewright {

QJsonArray toJson(Cell cell)
{
    const Position position = toPosition(cell);
    return {position.row, position.col};
}

QJsonValue toJson(const std::optional<Cell>& cell)
{
    return cell ? QJsonValue(toJson(*cell)) : QJsonValue();
}

QJsonArray toJson(const std::vector<Cell>& cells)
{
    QJsonArray array;
    for (const Cell cell : cells) {
        array.append(toJson(cell));
    }
    return array;
}

QJsonArray validActionsJson(const TileMap& map, State state)
{
    QJsonArray numbers;
    for (const Action action : validActions(map, state)) {
        numbers.append(map.actions().numberOf(action));
    }
    return numbers;
}

void addState(QJsonObject& object, const Maze& maze, const State& state)
{
    if (maze.isLevel()) {
        object["keys"] = QString::fromStdString(maze.keysIn(state.held));
        object["gems"] = maze.gemsIn(state.held);
    }
    if (!maze.isFixedBoard()) {
        const BoardNow board(maze, state);
        object["crates"] = toJson(board.crates());
        object["pits"] = toJson(board.pits());
        object["switched"] = board.isSwitched();
        object["chaser"] = toJson(board.chaser());
    }
}

void addMovement(QJsonObject& object, const Movement& movement, const ActionList& actions)
{
    if (movement.isWalking() && actions == Walking) {
        return;
    }
    QJsonArray spellings;
    for (const std::string& letters : spellingsOf(actions)) {
        spellings.append(QString::fromStdString(letters));
    }
    object["movement"] = QString::fromStdString(movement.toText());
    object["actions"] = spellings;
}

double toReal(Hundredths value)
{
    return static_cast<double>(value) / 100;
}

QByteArray toJsonLine(const QJsonObject& object, const std::optional<Observation>& observation)
{
    const QByteArray text = QJsonDocument(object).toJson(QJsonDocument::Compact);
    return observation ? text.chopped(1) + R"(,"observation":)" +
                             QByteArray::fromStdString(observation->toText()) + '}'
                       : text;
}

} // namespace mazewright

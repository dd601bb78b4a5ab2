#pragma once

#include "core/analysis/proof/validation.h"
#include "core/rules/names.h"

#include <QStringList>

#include <random>

class QAbstractItemModel;

namespace mazewright {

// For Qt Test's messages.
char* toString(Cell cell);
char* toString(Cost cost);
char* toString(const Draft& draft);

} // namespace mazewright

namespace mazewright::test {

inline const QString FiveBySeven = "#######/#S..#E#/#.#.#.#/#.....#/#######";
inline const QString IsolatedExit = "#######/#S..#E#/#.#.###/#.....#/#######";

/// Rows are written with a slash between them.
Draft draftOf(QString rows);
/// The same rows under a level's first line.
Draft levelOf(const QString& rows);
/// The same with a movement, as the field has it.
Draft levelOf(const QString& rows, const char* movement);
/// A level if the rows have pieces.
Maze mazeOf(const QString& rows);
Route routeOf(const char* text);
/// Tests count from one, like the people whom the rules are written for.
Cell at(int row, int col);
/// Such as "ragged-row no-exit".
QString codesOf(const Report& report);

/// From `low` to `high`, both included.
int between(std::mt19937& random, int low, int high);
/// A rectangle with one start and one exit, which may or may not be joined.
Draft randomMap(std::mt19937& random, int largestSide);

/// The same with pieces, which passes the first four checks.
Draft randomLevel(std::mt19937& random, int largestSide);
/// A small one with pieces that change the board, at times under another movement.
Draft randomChangingLevel(std::mt19937& random);
/// Named steps or invented ones, with any options.
Movement randomMovement(std::mt19937& random);

QStringList columnOf(const QAbstractItemModel& model, int index);
QByteArray contentOf(const QString& path);
QString writeFile(const QString& path, const QByteArray& content);

} // namespace mazewright::test

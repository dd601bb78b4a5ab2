#pragma once

#include "app/cli/command_line.h"
#include "core/files/checked_map.h"
#include "core/files/map_set.h"

#include <QJsonObject>

namespace mazewright::cli {

ExitStatus statusOf(const CheckedMap& map);
/// What `check` says of a map: the verdict, the notes and the problems. Returns its status.
ExitStatus printVerdict(const CommandLine& line, const CheckedMap& map);
QJsonObject verdictJson(const CheckedMap& map);
/// The same as text, on any stream.
void printVerdictText(QTextStream& out, bool hasColour, const CheckedMap& map);
/// A command that does not print the verdict still says what the reader assumed, on standard error.
void remarkOnNotes(const CommandLine& line, const CheckedMap& map);

/// If the map is not valid, prints what `check` would and gives its status.
Result<Maze, ExitStatus> requireMaze(const CommandLine& line, const MapSource& source);

QCommandLineOption tableOption();

/// The maps that were given, and those in the folders that were given. What is skipped is named on standard
/// error.
FolderScan scanOf(const CommandLine& line, std::function<bool(const MapSource&)> alsoTakes = {});
bool hasFolder(const CommandLine& line);
/// Calls `visit` for each of those. Returns the highest status, and sums up in `summary` if there was a
/// folder.
ExitStatus forEachMap(const CommandLine& line, QString& summary,
                      const std::function<ExitStatus(const CheckedMap&)>& visit);

} // namespace mazewright::cli

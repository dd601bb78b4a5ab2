#pragma once

#include "app/cli/command_line.h"
#include "app/picture/puzzle.h"
#include "core/files/map_file.h"
#include "core/files/map_set.h"
#include "core/formats/format_table.h"
#include "core/generate/generator.h"
#include "core/map/draft.h"
#include "core/text/error.h"

#include <QCommandLineOption>
#include <QString>

#include <optional>
#include <vector>

namespace mazewright::cli {

// What the commands that make and publish maps share.

QCommandLineOption paperOption();
QCommandLineOption styleOption();
QCommandLineOption seedOption();
/// For a map that is made: a file, or standard output.
QCommandLineOption mapOutputOption();
QCommandLineOption pdfOutputOption();

struct PrintOptions {
    WallStyle style = WallStyle::Blocks;
    Paper paper = usualPaper();
};

Result<Paper> paperOf(const CommandLine& line);
Result<PrintOptions> printOptionsOf(const CommandLine& line);
Result<Size> mazeSizeOf(const CommandLine& line, const QCommandLineOption& option, const MazeKind& kind,
                        int largestSide = MaxSide);
Result<int> routeLengthOf(const CommandLine& line, const QCommandLineOption& option, Size size);
/// A random one if none is given.
Result<quint64> seedOf(const CommandLine& line);

/// With a remark, if the format cannot hold the map or the file cannot be written.
ExitStatus writeMap(const CommandLine& line, const QString& path, const Format& format,
                    const WriteRequest& request);
/// The same for a map that was just made, and so is valid.
ExitStatus writeMadeMap(const CommandLine& line, const QString& path, const Format& format,
                        const Draft& draft, Paper paper);

/// A maze that was generated, with the movement of --movement if that is given. Nothing, with a remark, if it
/// cannot be won then.
std::optional<Draft> underGivenMovement(const CommandLine& line, const Draft& made, const QString& name);

/// The set that an argument names: a folder, the web page of a set, builtin:campaign or builtin:lessons. It
/// has the lessons too. Nothing for a single map or lesson.
std::optional<TitledSet> setNamedBy(const MapSource& argument);

/// The maps, with a set standing for its own in their order. If any is not valid, it prints what `check`
/// would and gives the status.
Result<std::vector<Puzzle>, ExitStatus> puzzlesOf(const CommandLine& line,
                                                  const std::vector<MapSource>& sources);

} // namespace mazewright::cli

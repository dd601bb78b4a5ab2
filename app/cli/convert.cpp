#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/verdict.h"
#include "app/picture/puzzle.h"
#include "app/picture/web_page.h"
#include "core/files/map_file.h"
#include "core/files/map_set.h"
#include "core/formats/format_table.h"
#include "core/platform/file_names.h"
#include "core/text/words.h"

#include <QCommandLineOption>
#include <QCoreApplication>
#include <QString>

namespace mazewright::cli {
namespace {

struct Convert {
    Q_DECLARE_TR_FUNCTIONS(Convert)
};

ExitStatus convertSet(const CommandLine& line, const MapSource& folder, const QString& path)
{
    const auto puzzles = puzzlesOf(line, {folder});
    if (!puzzles) {
        return puzzles.error();
    }
    if (const QString obstacle = whyNotOnAWebPage(mazesOf(*puzzles)); !obstacle.isEmpty()) {
        line.remark(Convert::tr("cannot write %1: %2").arg(path, obstacle));
        return ExitStatus::Trouble;
    }
    return line.write(path, webPageOf(titleOfFolderSet(folder.path()), *puzzles)) ? ExitStatus::Success
                                                                                  : ExitStatus::Trouble;
}

} // namespace

ExitStatus convert(CommandLine& line)
{
    const QCommandLineOption solutionOption("solution", Convert::tr("Draw a shortest route on a picture."));
    if (const auto finished =
            line.parse(CommandLine::Maps::OneAndOutput, {solutionOption, styleOption(), paperOption()})) {
        return *finished;
    }
    const auto options = printOptionsOf(line);
    if (!options) {
        return line.usageError(options.error());
    }
    const QString path = line.maps().back().text();
    const Format* format = !writtenFormatOf(path) && (path == "-" || platform::isStream(path))
                               ? &nativeFormat()
                               : writtenFormatOf(path);
    if (!format) {
        return line.usageError(Convert::tr("“%1” must end in %2, or be - for standard output.")
                                   .arg(path, Words::alternatives(writtenSuffixes())));
    }
    for (const QCommandLineOption& option : {solutionOption, styleOption()}) {
        if (line.isSet(option) && format->kind != Format::Kind::Picture) {
            return line.usageError(Convert::tr("--%1 needs a picture: %2.")
                                       .arg(option.names().first(),
                                            Words::alternatives(writtenSuffixes(Format::Kind::Picture))));
        }
    }
    if (format->kind == Format::Kind::WebPage && platform::isFolder(line.maps().front().path())) {
        return convertSet(line, line.maps().front(), path);
    }
    const CheckedMap map(line.maps().front(), line.readOptions());
    if (!map.loaded() || (!map.maze() && format->kind != Format::Kind::Native)) {
        return printVerdict(line, map);
    }
    const WriteRequest request{map.loaded()->draft, map.maze(),     line.isSet(solutionOption),
                               options->style,      options->paper, line.maps().front().name()};
    if (writeMap(line, path, *format, request) != ExitStatus::Success) {
        return ExitStatus::Trouble;
    }
    if (path != "-" && (!map.maze() || line.wantsJson())) {
        return printVerdict(line, map);
    }
    if (map.maze()) {
        remarkOnNotes(line, map);
    } else {
        printVerdictText(line.console().err, false, map); // standard output holds the draft
    }
    return statusOf(map);
}

} // namespace mazewright::cli

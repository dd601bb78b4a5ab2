#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/verdict.h"
#include "app/picture/puzzle.h"
#include "app/picture/web/web_page.h"
#include "core/files/map_file.h"
#include "core/files/map_set.h"
#include "core/files/page_set.h"
#include "core/formats/format_table.h"
#include "core/lessons/lesson.h"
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

/// Unless all are valid, it prints what `check` would and gives the status.
Result<std::vector<PageEntry>, ExitStatus> pageEntriesOf(const CommandLine& line, const MapSet& sources)
{
    MapSet maps;
    std::ranges::remove_copy_if(sources, std::back_inserter(maps), isLesson);
    const auto puzzles = puzzlesOf(line, maps);
    if (!puzzles) {
        return puzzles.error();
    }
    std::vector<PageEntry> entries;
    auto puzzle = puzzles->begin();
    for (const MapSource& source : sources) {
        if (!isLesson(source)) {
            entries.emplace_back(*puzzle);
            ++puzzle;
        } else if (const auto lesson = loadLesson(source)) {
            entries.emplace_back(NamedLesson{source.name(), *lesson});
        } else {
            line.remark(Convert::tr("nothing was written, as %1 is no valid lesson: %2")
                            .arg(source.text(), lesson.error().text()));
            return source.readBytes() ? ExitStatus::No : ExitStatus::Trouble;
        }
    }
    return entries;
}

ExitStatus writePage(const CommandLine& line, const TitledSet& set, const QString& path)
{
    if (set.fault || set.levels.empty()) {
        line.remark(set.fault ? set.fault->text()
                              : Convert::tr("there are no map files in %1").arg(line.maps().front().text()));
        return ExitStatus::Trouble;
    }
    const auto entries = pageEntriesOf(line, set.levels);
    if (!entries) {
        return entries.error();
    }
    return line.write(path, webPageOf(set.title, *entries)) ? ExitStatus::Success : ExitStatus::Trouble;
}

ExitStatus unpackPage(const CommandLine& line, const TitledSet& set, const QString& folder)
{
    if (const std::optional<Error> error = unpack(set, folder)) {
        line.remark(Convert::tr("cannot unpack into %1").arg(error->text()));
        return ExitStatus::Trouble;
    }
    return ExitStatus::Success;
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
    const MapSource source = line.maps().front();
    const QString path = line.maps().back().text();
    if (const auto set = path.endsWith('/') || platform::isFolder(path) ? setOfPage(source) : std::nullopt) {
        return unpackPage(line, *set, path);
    }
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
    if (format->kind == Format::Kind::WebPage) {
        if (const std::optional<TitledSet> set = setNamedBy(source)) {
            return writePage(line, *set, path);
        }
        if (isLesson(source)) {
            return writePage(line, {source.name(), {source}}, path);
        }
    }
    const CheckedMap map(source, line.readOptions());
    if (!map.loaded() || (!map.maze() && format->kind != Format::Kind::Native)) {
        return printVerdict(line, map);
    }
    const WriteRequest request{map.loaded()->draft, map.maze(),     line.isSet(solutionOption),
                               options->style,      options->paper, source.name()};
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

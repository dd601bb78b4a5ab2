#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "app/picture/export.h"
#include "core/platform/file_names.h"
#include "core/text/words.h"

#include <QCoreApplication>

namespace mazewright::cli {
namespace {

struct Convert {
    Q_DECLARE_TR_FUNCTIONS(Convert)
};

} // namespace

ExitStatus convert(CommandLine& line)
{
    const QCommandLineOption solutionOption("solution", Convert::tr("Draw a shortest route on a picture."));
    if (const auto finished = line.parse(CommandLine::Maps::OneAndOutput, {solutionOption})) {
        return *finished;
    }
    const QString path = line.maps().back().text();
    const Format* format = !writtenFormatOf(path) && (path == "-" || platform::isStream(path))
                               ? &nativeFormat()
                               : writtenFormatOf(path);
    if (!format) {
        return line.usageError(Convert::tr("“%1” must end in %2, or be - for standard output.")
                                   .arg(path, Words::alternatives(writtenSuffixes())));
    }
    if (line.isSet(solutionOption) && format->kind != Format::Kind::Picture) {
        return line.usageError(Convert::tr("--solution needs a picture: %1.")
                                   .arg(Words::alternatives(writtenSuffixes(Format::Kind::Picture))));
    }
    const CheckedMap map(line.maps().front(), line.readOptions());
    if (!map.loaded() || (!map.maze() && format->kind != Format::Kind::Native)) {
        return printVerdict(line, map);
    }
    if (const QString loss = format->whyNotFor(map.loaded()->draft); !loss.isEmpty()) {
        line.remark(Convert::tr("cannot write %1: %2").arg(path, loss));
        return ExitStatus::Trouble;
    }
    if (!line.write(path, exported(*format, {map.loaded()->draft, map.maze(), line.isSet(solutionOption)}))) {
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

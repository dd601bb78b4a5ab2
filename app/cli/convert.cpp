#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "app/picture/export.h"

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
    const std::optional<ExportFormat> format = path == "-" ? ExportFormat::Native : formatOfPath(path);
    if (!format) {
        return line.usageError(
            Convert::tr(
                "“%1” must end in .maze, .txt, .csv, .json, .png, .svg or .pdf, or be - for standard output.")
                .arg(path));
    }
    if (line.isSet(solutionOption) && !isPicture(*format)) {
        return line.usageError(Convert::tr("--solution needs a picture: .png, .svg or .pdf."));
    }
    const CheckedMap map(line.maps().front(), line.readOptions());
    if (!map.loaded() || (!map.maze() && format != ExportFormat::Native)) {
        return printVerdict(line, map);
    }
    const Draft& draft = map.loaded()->draft;
    if (!line.write(path, map.maze() ? exported(draft, *map.maze(), *format, line.isSet(solutionOption))
                                     : QByteArray::fromStdString(draft.toText()))) {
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

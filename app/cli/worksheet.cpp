#include "app/picture/worksheet.h"

#include "app/cli/commands.h"
#include "app/cli/verdict.h"

#include <QCoreApplication>

namespace mazewright::cli {
namespace {

struct WorksheetCommand {
    Q_DECLARE_TR_FUNCTIONS(WorksheetCommand)
};

} // namespace

ExitStatus worksheet(CommandLine& line)
{
    const QCommandLineOption outputOption({"o", "output"},
                                          WorksheetCommand::tr("The PDF to write. Required."), "FILE");
    const QCommandLineOption titleOption(
        "title", WorksheetCommand::tr("The heading of each page, in place of its map's name."), "TEXT");
    const QCommandLineOption keyOption("key", WorksheetCommand::tr("Add the answer pages after the others."));
    if (const auto finished = line.parse(CommandLine::Maps::Many, {outputOption, titleOption, keyOption})) {
        return *finished;
    }
    if (!line.value(outputOption).endsWith(".pdf", Qt::CaseInsensitive)) {
        return line.usageError(WorksheetCommand::tr("Name a PDF file with -o, such as -o sheet.pdf."));
    }
    Worksheet sheet{.title = line.value(titleOption), .hasKey = line.isSet(keyOption)};
    ExitStatus worst = ExitStatus::Success;
    for (const MapSource& source : line.maps()) {
        const CheckedMap map(source, line.readOptions());
        if (!map.maze() || line.wantsJson()) {
            worst = std::max(worst, printVerdict(line, map));
        } else {
            remarkOnNotes(line, map);
        }
        if (map.maze()) {
            sheet.tasks.push_back({source.name(), *map.maze()});
        }
    }
    if (worst != ExitStatus::Success) {
        line.remark(WorksheetCommand::tr("nothing was written, as a worksheet needs valid maps"));
        return worst;
    }
    return line.write(line.value(outputOption), sheet.toPdf()) ? ExitStatus::Success : ExitStatus::Trouble;
}

} // namespace mazewright::cli

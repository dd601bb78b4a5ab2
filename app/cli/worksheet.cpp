#include "app/picture/worksheet.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/picture/paper.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QPagedPaintDevice>
#include <QString>
#include <Qt>

namespace mazewright::cli {
namespace {

struct WorksheetCommand {
    Q_DECLARE_TR_FUNCTIONS(WorksheetCommand)
};

} // namespace

ExitStatus worksheet(CommandLine& line)
{

    const QCommandLineOption titleOption(
        "title", WorksheetCommand::tr("The heading of each page, whose foot names its map."), "TEXT");
    const QCommandLineOption keyOption("key", WorksheetCommand::tr("Add the answer pages after the others."));
    if (const auto finished =
            line.parse(CommandLine::Maps::ManyOrFolders,
                       {pdfOutputOption(), titleOption, keyOption, styleOption(), paperOption()})) {
        return *finished;
    }
    const QString path = line.value(pdfOutputOption());
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        return line.usageError(WorksheetCommand::tr("Name a PDF file with -o, such as -o sheet.pdf."));
    }
    const auto options = printOptionsOf(line);
    if (!options) {
        return line.usageError(options.error());
    }
    const auto tasks = puzzlesOf(line, line.maps());
    if (!tasks) {
        return tasks.error();
    }
    const Worksheet sheet{line.value(titleOption), *tasks, line.isSet(keyOption), options->style};
    const QByteArray pdf =
        pdfOf(sheet.title, options->paper, [&](QPagedPaintDevice& paper) { sheet.print(paper); });
    return line.write(path, pdf) ? ExitStatus::Success : ExitStatus::Trouble;
}

} // namespace mazewright::cli

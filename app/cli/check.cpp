#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "core/text/text_table.h"

#include <QCoreApplication>
#include <Qt>

namespace mazewright::cli {
namespace {

struct CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)
};

} // namespace

ExitStatus check(CommandLine& line)
{
    const QCommandLineOption csvOption("csv", CheckCommand::tr("Print a table with a row for each map."));
    if (const auto finished = line.parse(CommandLine::Maps::ManyOrFolders, {csvOption})) {
        return *finished;
    }
    const bool wantsCsv = line.isSet(csvOption);
    if (wantsCsv && line.wantsJson()) {
        return line.usageError(CheckCommand::tr("Give --csv or --json, not both."));
    }
    QTextStream& out = line.console().out;
    if (wantsCsv) {
        out << csvLine(CheckedMap::tableHeadings());
    }
    QString summary;
    const ExitStatus status = forEachMap(line, summary, [&](const CheckedMap& map) {
        if (!wantsCsv) {
            return printVerdict(line, map);
        }
        out << csvLine(map.tableRow()) << Qt::flush;
        return statusOf(map);
    });
    if (!summary.isEmpty()) {
        (wantsCsv || line.wantsJson() ? line.console().err : out) << summary << Qt::endl;
    }
    return status;
}

} // namespace mazewright::cli

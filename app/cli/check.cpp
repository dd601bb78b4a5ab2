#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "core/lessons/marker.h"
#include "core/text/text_table.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <Qt>

namespace mazewright::cli {
namespace {

struct CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)
};

QJsonObject markedJson(const Marked& marked, bool hasConditions)
{
    QJsonObject object =
        marked.map
            ? verdictJson(*marked.map)
            : QJsonObject{{"file", marked.file}, {"valid", marked.isValid()}, {"problems", QJsonArray()}};
    if (marked.lesson && *marked.lesson) {
        object["title"] = (*marked.lesson)->title;
        object["steps"] = qint64{std::ssize((*marked.lesson)->steps)};
    } else if (marked.lesson) {
        object["problems"] = QJsonArray{QJsonObject{{"code", "bad-lesson"},
                                                    {"severity", "error"},
                                                    {"message", marked.lesson->error()},
                                                    {"cells", QJsonArray()}}};
    }
    if (hasConditions) {
        object["unmet"] = QJsonArray::fromStringList(marked.unmetConditions());
    }
    if (!marked.sameAs.isEmpty()) {
        object["same_as"] = marked.sameAs;
    }
    return object;
}

void printMarked(const Console& console, const Marked& marked)
{
    const auto say = [&](const QString& text) {
        console.out << Words::printable(marked.file + ": " + text) << Qt::endl;
    };
    if (marked.map) {
        printVerdictText(console.out, console.hasColour, *marked.map);
    } else if (*marked.lesson) {
        say(Words::counted(std::ssize((*marked.lesson)->steps), CheckCommand::tr("ok, a lesson of 1 step"),
                           CheckCommand::tr("ok, a lesson of %1 steps")));
    } else {
        say("error: " + marked.lesson->error() + " [bad-lesson]");
    }
    for (const auto& [condition, found] : marked.unmet) {
        say(CheckCommand::tr("unmet: %1, as it is %2").arg(condition, QString::number(found, 'g', 10)));
    }
    if (!marked.sameAs.isEmpty()) {
        say(CheckCommand::tr("note: the same map as %1").arg(marked.sameAs));
    }
}

} // namespace

ExitStatus check(CommandLine& line)
{
    const QCommandLineOption requireOption(
        "require",
        CheckCommand::tr("What a map must meet, such as 'rows>=15,one_route=1', of the figures %1.")
            .arg(Words::list(figureNames())),
        "CONDITIONS");
    if (const auto finished = line.parse(CommandLine::Maps::ManyOrFolders, {tableOption(), requireOption})) {
        return *finished;
    }
    const bool wantsCsv = line.isSet(tableOption());
    const bool hasConditions = line.isSet(requireOption);
    const auto conditions = parseConditions(line.values(requireOption).join(','));
    if (!conditions || (wantsCsv && line.wantsJson())) {
        return line.usageError(conditions ? CheckCommand::tr("Give --csv or --json, not both.")
                                          : "--require: " + conditions.error() + '.');
    }
    QTextStream& out = line.console().out;
    const QStringList headings =
        CheckedMap::tableHeadings() + (hasConditions ? Marked::extraHeadings() : QStringList());
    if (wantsCsv) {
        out << csvLine(headings);
    }

    const FolderScan scan = scanOf(line, isLesson);
    Marker marker(line.readOptions(), *conditions, scan.maps.size() > 1);
    MarkingTally tally;
    // A wrong folder must not pass for a class whose maps are all right.
    ExitStatus worst = scan.maps.empty() ? ExitStatus::Trouble : ExitStatus::Success;
    for (const MapSource& source : scan.maps) {
        if (out.status() != QTextStream::Ok) {
            return ExitStatus::Trouble; // its reader has gone
        }
        const Marked marked = marker.mark(source);
        if (wantsCsv) {
            out << csvLine(marked.tableRow().first(headings.size())) << Qt::flush;
        } else {
            line.wantsJson() ? line.printJson(markedJson(marked, hasConditions))
                             : printMarked(line.console(), marked);
        }
        tally.add(marked);
        worst = std::max({worst, marked.map ? statusOf(*marked.map) : ExitStatus::Success,
                          marked.isValid() && marked.unmet.empty() ? ExitStatus::Success : ExitStatus::No});
    }
    if (hasFolder(line)) {
        (wantsCsv || line.wantsJson() ? line.console().err : out)
            << tally.summary(scan.skipped.size()) << Qt::endl;
    }
    return worst;
}

} // namespace mazewright::cli

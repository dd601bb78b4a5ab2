#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "core/grading/grader.h"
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

QJsonObject gradedJson(const Graded& graded, bool hasConditions)
{
    QJsonObject object =
        graded.map
            ? verdictJson(*graded.map)
            : QJsonObject{{"file", graded.file}, {"valid", graded.isValid()}, {"problems", QJsonArray()}};
    if (graded.lesson && *graded.lesson) {
        object["title"] = (*graded.lesson)->title;
        object["steps"] = qint64{std::ssize((*graded.lesson)->steps)};
    } else if (graded.lesson) {
        object["problems"] = QJsonArray{QJsonObject{{"code", "bad-lesson"},
                                                    {"severity", "error"},
                                                    {"message", graded.lesson->error().text()},
                                                    {"cells", QJsonArray()}}};
    }
    if (hasConditions) {
        object["unmet"] = QJsonArray::fromStringList(graded.unmetConditions());
    }
    if (!graded.sameAs.isEmpty()) {
        object["same_as"] = graded.sameAs;
    }
    return object;
}

void printGraded(const Console& console, const Graded& graded)
{
    const auto say = [&](const QString& text) {
        console.out << Words::printable(graded.file + ": " + text) << Qt::endl;
    };
    if (graded.map) {
        printVerdictText(console.out, console.hasColour, *graded.map);
    } else if (*graded.lesson) {
        say(CheckCommand::tr("ok, a lesson of %n step(s)", nullptr, std::ssize((*graded.lesson)->steps)));
    } else {
        say("error: " + graded.lesson->error().text() + " [bad-lesson]");
    }
    for (const auto& [condition, found] : graded.unmet) {
        say(found
                ? CheckCommand::tr("unmet: %1, as it is %2").arg(condition, QString::number(*found, 'g', 10))
                : CheckCommand::tr("unmet: %1, as it is not known for this level").arg(condition));
    }
    if (!graded.sameAs.isEmpty()) {
        say(CheckCommand::tr("note: the same map as %1").arg(graded.sameAs));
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
    if (!conditions) {
        return line.usageError(conditions.error().within("--require"));
    }
    if (wantsCsv && line.wantsJson()) {
        return line.usageError(CheckCommand::tr("Give --csv or --json, not both."));
    }

    QTextStream& out = line.console().out;
    const QStringList headings =
        CheckedMap::tableHeadings() + (hasConditions ? Graded::extraHeadings() : QStringList());
    if (wantsCsv) {
        out << csvLine(headings);
    }

    const FolderScan scan = scanOf(line, isLesson);
    Grader grader(line.readOptions(), *conditions, scan.maps.size() > 1);
    GradingTally tally;
    // A wrong folder must not pass for a class whose maps are all right.
    ExitStatus worst = scan.maps.empty() ? ExitStatus::Trouble : ExitStatus::Success;
    for (const MapSource& source : scan.maps) {
        if (out.status() != QTextStream::Ok) {
            return ExitStatus::Trouble; // its reader has gone
        }
        const Graded graded = grader.grade(source);
        if (wantsCsv) {
            out << csvLine(graded.tableRow().first(headings.size())) << Qt::flush;
        } else if (line.wantsJson()) {
            line.printJson(gradedJson(graded, hasConditions));
        } else {
            printGraded(line.console(), graded);
        }
        tally.add(graded);
        worst = std::max({worst, graded.map ? statusOf(*graded.map) : ExitStatus::Success,
                          graded.isValid() && graded.unmet.empty() ? ExitStatus::Success : ExitStatus::No});
    }
    if (hasFolder(line)) {
        (wantsCsv || line.wantsJson() ? line.console().err : out)
            << tally.summary(scan.skipped.size()) << Qt::endl;
    }
    return worst;
}

} // namespace mazewright::cli

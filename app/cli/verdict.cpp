#include "app/cli/verdict.h"

#include "core/analysis/routes/solution.h"
#include "core/files/map_set.h"
#include "core/files/page_set.h"
#include "core/lessons/lesson.h"
#include "core/platform/file_names.h"
#include "core/text/json.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

#include <QJsonObject>

namespace mazewright::cli {
namespace {

struct Verdicts {
    Q_DECLARE_TR_FUNCTIONS(Verdicts)
};

enum class Colour { Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

QString severityOf(const Finding& finding)
{
    return finding.isError ? "error" : "warning";
}

QJsonObject findingJson(const Finding& finding)
{
    QJsonObject object{{"code", finding.code},
                       {"severity", severityOf(finding)},
                       {"message", finding.message},
                       {"cells", toJson(finding.cells)}};
    if (!finding.repair.empty()) {
        object["repair"] = toJson(finding.repair);
    }
    if (!finding.route.isEmpty()) {
        object["route"] = finding.route;
    }
    if (finding.readings) {
        QJsonArray readings;
        for (const QStringList& arguments : *finding.readings) {
            readings.append(QJsonArray::fromStringList(arguments));
        }
        object["readings"] = readings;
    }
    if (finding.moreCells > 0) {
        object["more_cells"] = qint64{finding.moreCells};
    }
    return object;
}

} // namespace

QJsonObject verdictJson(const CheckedMap& map)
{
    const Report& report = map.report();
    QJsonArray problems;
    for (const Finding& finding : map.findings()) {
        problems.append(findingJson(finding));
    }
    QJsonObject object{{"file", map.file()}, {"valid", report.isValid()}, {"problems", problems}};
    if (map.loaded()) {
        object["rows"] = report.size.rows;
        object["cols"] = report.size.cols;
        object["start"] = toJson(report.start);
        object["exit"] = toJson(report.exit);
        object["notes"] = QJsonArray::fromStringList(map.notes());
        if (const auto& header = map.loaded()->draft.header()) {
            object["title"] = toQString(header->value("title"));
        }
    }
    if (report.unlistedProblems > 0) {
        object["more_problems"] = qint64{report.unlistedProblems};
    }
    return object;
}

ExitStatus statusOf(const CheckedMap& map)
{
    return !map.loaded() ? ExitStatus::Trouble : map.maze() ? ExitStatus::Success : ExitStatus::No;
}

ExitStatus printVerdict(const CommandLine& line, const CheckedMap& map)
{
    if (line.wantsJson()) {
        line.printJson(verdictJson(map));
    } else {
        printVerdictText(line.console().out, line.console().hasColour, map);
    }
    return statusOf(map);
}

void printVerdictText(QTextStream& out, bool hasColour, const CheckedMap& map)
{
    const auto coloured = [hasColour](Colour colour, const QString& text) {
        return hasColour ? QStringLiteral("\x1b[1;%1m%2\x1b[0m").arg(static_cast<int>(colour)).arg(text)
                         : text;
    };
    const QString file = Words::printable(map.file());
    if (map.maze()) {
        const std::int64_t moves = movesOfBestRoute(*map.maze());
        const QString ok = coloured(Colour::Green, Verdicts::tr("ok"));
        const QString size = Words::size(map.report().size);
        //: %1 is a file, %2 is "ok", and %3 is the map's size.
        out << (map.maze()->hasCosts() ? Verdicts::tr("%1: %2, %3, cheapest route %n move(s)", nullptr, moves)
                                             .arg(file, ok, size)
                                       : Verdicts::tr("%1: %2, %3, shortest route %4")
                                             .arg(file, ok, size, QString::number(moves)))
            << '\n';
    }
    const auto printNote = [&](const QString& note) {
        out << file << ": " << coloured(Colour::Cyan, "note") << ": " << note << '\n';
    };
    std::ranges::for_each(map.notes(), printNote);
    for (const Finding& finding : map.findings()) {
        out << file;
        if (finding.place) {
            out << ':' << finding.place->line << ':' << finding.place->column;
        }
        out << ": " << coloured(finding.isError ? Colour::Red : Colour::Yellow, severityOf(finding)) << ": "
            << finding.message << " [" << finding.code << "]\n";
    }
    if (map.report().unlistedProblems > 0) {
        printNote(ProblemText::unlisted(map.report().unlistedProblems));
    }
    out.flush();
}

void remarkOnNotes(const CommandLine& line, const CheckedMap& map)
{
    for (const QString& note : map.notes()) {
        line.remark(map.file() + ": note: " + note);
    }
}

Result<Maze, ExitStatus> requireMaze(const CommandLine& line, const MapSource& source)
{
    const CheckedMap map(source, line.readOptions());
    if (!map.maze()) {
        return printVerdict(line, map);
    }
    remarkOnNotes(line, map);
    return *map.maze();
}

QCommandLineOption tableOption()
{
    return QCommandLineOption("csv", Verdicts::tr("Print a table with a row for each map."));
}

FolderScan scanOf(const CommandLine& line, std::function<bool(const MapSource&)> alsoTakes)
{
    FolderScan scan{.alsoTakes = std::move(alsoTakes)};
    for (const MapSource& source : line.maps()) {
        if (platform::isFolder(source.path())) {
            scan.add(source.path());
        } else if (const std::optional<TitledSet> set = setOfPage(source)) {
            std::ranges::copy_if(set->levels, std::back_inserter(scan.maps), [&](const MapSource& each) {
                return !isLesson(each) || (scan.alsoTakes && scan.alsoTakes(each));
            });
        } else {
            scan.maps.push_back(source);
        }
    }
    for (const QString& path : scan.skipped) {
        line.remark(Verdicts::tr("skipped %1").arg(Words::fileName(path)));
    }
    for (const Error& fault : scan.faults) {
        line.remark(Verdicts::tr("%1 Its folder is taken in the order of the names.").arg(fault.text()));
    }
    return scan;
}

bool hasFolder(const CommandLine& line)
{
    return std::ranges::any_of(line.maps(),
                               [](const MapSource& source) { return platform::isFolder(source.path()); });
}

ExitStatus forEachMap(const CommandLine& line, QString& summary,
                      const std::function<ExitStatus(const CheckedMap&)>& visit)
{
    const FolderScan scan = scanOf(line);
    // A wrong folder must not pass for a class whose maps are all right.
    ExitStatus worst = scan.maps.empty() ? ExitStatus::Trouble : ExitStatus::Success;
    std::int64_t valid = 0;
    for (const MapSource& source : scan.maps) {
        if (line.console().out.status() != QTextStream::Ok) {
            return ExitStatus::Trouble; // its reader has gone
        }
        const CheckedMap map(source, line.readOptions());
        valid += map.maze() ? 1 : 0;
        worst = std::max(worst, visit(map));
    }
    summary =
        hasFolder(line) ? CheckedMap::summary(std::ssize(scan.maps), valid, scan.skipped.size()) : QString();
    return worst;
}

} // namespace mazewright::cli

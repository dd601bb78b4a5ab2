#include "app/cli/checked_map.h"

#include "app/cli/json.h"
#include "core/map/repair.h"
#include "core/map/solution.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

#include <QJsonObject>

namespace mazewright::cli {
namespace {

enum class Colour { Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

QString coloured(const Console& console, Colour colour, const QString& text)
{
    return console.hasColour ? QStringLiteral("\x1b[1;%1m%2\x1b[0m").arg(static_cast<int>(colour)).arg(text)
                             : text;
}

/// A problem or a read error, in the shape that both are printed in.
struct Finding {
    QString code;
    bool isError = true;
    QString message;
    std::vector<Cell> cells;
    std::int64_t moreCells = 0;
    std::optional<FilePlace> place;
    std::vector<Cell> repair;

    QString severity() const { return isError ? "error" : "warning"; }
};

std::vector<Finding> findingsOf(const Result<LoadedMap, ReadError>& loaded, const Report& report)
{
    if (!loaded) {
        const ReadError& error = loaded.error();
        return {{.code = error.codeName(), .message = error.cause, .place = error.place}};
    }
    const std::vector<Cell> repair = repairFor(report); // if there is one, there is no other problem
    std::vector<Finding> findings;
    for (const Problem& problem : report.problems) {
        findings.push_back({toQString(nameOf(problem.code)), problem.isError(),
                            ProblemText::describe(problem, repair), problem.cells,
                            problem.cellCount - std::ssize(problem.cells), std::nullopt, repair});
        if (!problem.cells.empty()) {
            findings.back().place = loaded->placeOf(problem.cells.front());
        }
    }
    return findings;
}

QJsonObject findingJson(const Finding& finding)
{
    QJsonObject object{{"code", finding.code},
                       {"severity", finding.severity()},
                       {"message", finding.message},
                       {"cells", toJson(finding.cells)}};
    if (!finding.repair.empty()) {
        object["repair"] = toJson(finding.repair);
    }
    if (finding.moreCells > 0) {
        object["more_cells"] = qint64{finding.moreCells};
    }
    return object;
}

} // namespace

CheckedMap::CheckedMap(const MapSource& source)
    : m_file(source.text()),
      m_loaded(source.load()),
      m_report(m_loaded ? validate(m_loaded->draft) : Report())
{
}

ExitStatus CheckedMap::print(const CommandLine& line) const
{
    if (line.wantsJson()) {
        line.printJson(toJson());
    } else {
        printText(line.console());
    }
    return !m_loaded ? ExitStatus::Trouble : maze() ? ExitStatus::Success : ExitStatus::No;
}

QJsonObject CheckedMap::toJson() const
{
    QJsonArray problems;
    for (const Finding& finding : findingsOf(m_loaded, m_report)) {
        problems.append(findingJson(finding));
    }
    QJsonObject object{{"file", m_file}, {"valid", m_report.isValid()}, {"problems", problems}};
    if (m_loaded) {
        object["rows"] = m_report.size.rows;
        object["cols"] = m_report.size.cols;
        object["start"] = cli::toJson(m_report.start);
        object["exit"] = cli::toJson(m_report.exit);
        object["notes"] = QJsonArray::fromStringList(m_loaded->notes);
    }
    if (m_report.unlistedProblems > 0) {
        object["more_problems"] = qint64{m_report.unlistedProblems};
    }
    return object;
}

void CheckedMap::printText(const Console& console) const
{
    const QString file = Words::printable(m_file);
    if (maze()) {
        console.out << tr("%1: %2, %3, shortest route %4")
                           .arg(file, coloured(console, Colour::Green, tr("ok")), Words::size(m_report.size),
                                QString::number(shortestRoute(*maze()).size()))
                    << '\n';
    }
    const auto printNote = [&](const QString& note) {
        console.out << file << ": " << coloured(console, Colour::Cyan, "note") << ": " << note << '\n';
    };
    std::ranges::for_each(m_loaded ? m_loaded->notes : QStringList(), printNote);
    for (const Finding& finding : findingsOf(m_loaded, m_report)) {
        console.out << file;
        if (finding.place) {
            console.out << ':' << finding.place->line << ':' << finding.place->column;
        }
        console.out << ": "
                    << coloured(console, finding.isError ? Colour::Red : Colour::Yellow, finding.severity())
                    << ": " << finding.message << " [" << finding.code << "]\n";
    }
    if (m_report.unlistedProblems > 0) {
        printNote(ProblemText::unlisted(m_report.unlistedProblems));
    }
    console.out.flush();
}

Result<Maze, ExitStatus> requireMaze(const CommandLine& line)
{
    const CheckedMap map(line.maps().front());
    if (!map.maze()) {
        return map.print(line);
    }
    return *map.maze();
}

} // namespace mazewright::cli

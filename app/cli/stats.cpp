#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "core/analysis/figures/idle_pieces.h"
#include "core/analysis/figures/insight.h"
#include "core/grading/conditions.h"
#include "core/text/json.h"
#include "core/text/statistics_text.h"
#include "core/text/text_table.h"
#include "core/text/words.h"

#include <QJsonObject>
#include <QStringList>

namespace mazewright::cli {
namespace {

struct StatsCommand {
    Q_DECLARE_TR_FUNCTIONS(StatsCommand)
};

QStringList statsRow(const CheckedMap& map, const std::optional<Statistics>& statistics)
{
    const QJsonObject figures = statistics ? figuresOf(*map.maze(), *statistics) : QJsonObject();
    QStringList row{map.file()};
    for (const QString& name : figureNames()) {
        row << (figures[name].isDouble() ? QString::number(figures[name].toDouble(), 'g', 15) : QString());
    }
    return row << (statistics ? toQString(statistics->spareKeys) : QString());
}

void print(const CommandLine& line, const CheckedMap& map, const Statistics& statistics)
{
    const bool isLevel = map.maze()->isLevel();
    QJsonObject object = figuresOf(*map.maze(), statistics);
    const std::optional<std::vector<Cell>> idle = isLevel ? idlePiecesOf(*map.maze()) : std::nullopt;
    if (line.wantsJson()) {
        object["file"] = map.file();
        if (isLevel) {
            object["spare_keys"] = toQString(statistics.spareKeys);
            object["idle"] = idle ? QJsonValue(toJson(*idle)) : QJsonValue();
        } else {
            object.remove("fewest_moves");
            object.remove("cost");
            object.remove("traps");
        }
        line.printJson(object);
        return;
    }
    std::vector<StatisticsText::Figure> all =
        StatisticsText::figures(&statistics, statistics.branching.has_value());
    if (isLevel) {
        std::ranges::move(StatisticsText::levelFigures(statistics), std::back_inserter(all));
    }
    all.push_back(StatisticsText::difficulty(&statistics));
    QStringList figures;
    for (const StatisticsText::Figure& figure : all) {
        figures << figure.name + ' ' + figure.value;
    }
    if (map.maze()->hasCosts() && !object["fewest_moves"].isNull()) {
        figures << StatsCommand::tr("fewest moves %1").arg(Words::number(object["fewest_moves"].toInteger()));
    }
    figures << StatsCommand::tr("size %1").arg(Words::size(map.maze()->size()));
    if (!object["one_route"].isNull()) {
        figures << (object["one_route"] == 1 ? StatsCommand::tr("one route")
                                             : StatsCommand::tr("several routes"));
    }
    if (map.maze()->hasPieces()) {
        const QString cells = !idle           ? StatsCommand::tr("unknown")
                              : idle->empty() ? StatsCommand::tr("none")
                                              : Words::cells(*idle, std::ssize(*idle));
        figures << StatsCommand::tr("idle pieces %1").arg(cells);
    }
    line.console().out << Words::printable(map.file()) << ": " << figures.join("; ") << Qt::endl;
}

} // namespace

ExitStatus stats(CommandLine& line)
{
    if (const auto finished = line.parse(CommandLine::Maps::ManyOrFolders, {tableOption()})) {
        return *finished;
    }
    const bool wantsCsv = line.isSet(tableOption());
    if (wantsCsv && line.wantsJson()) {
        return line.usageError(StatsCommand::tr("Give --csv or --json, not both."));
    }
    if (wantsCsv) {
        line.console().out << csvLine(QStringList{"file"} + figureNames() + QStringList{"spare_keys"});
    }
    QString summary;
    const ExitStatus status = forEachMap(line, summary, [&](const CheckedMap& map) {
        const std::optional<Statistics> statistics = statisticsOf(map.report());
        if (statistics) {
            remarkOnNotes(line, map);
        }
        if (wantsCsv) {
            line.console().out << csvLine(statsRow(map, statistics)) << Qt::flush;
        }
        if (statistics && !wantsCsv) {
            print(line, map, *statistics);
        } else if (!statistics) {
            if (wantsCsv) {
                printVerdictText(line.console().err, false, map);
            } else {
                printVerdict(line, map);
            }
        }
        return statusOf(map);
    });
    if (!summary.isEmpty()) {
        line.console().err << summary << Qt::endl;
    }
    return status;
}

} // namespace mazewright::cli

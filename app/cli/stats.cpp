#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "core/analysis/insight.h"
#include "core/text/statistics_text.h"
#include "core/text/words.h"

#include <QJsonObject>
#include <QStringList>

namespace mazewright::cli {
namespace {

void print(const CommandLine& line, const QString& file, const Statistics& statistics, bool isLevel)
{
    if (line.wantsJson()) {
        QJsonObject object{{"file", file},
                           {"moves", qint64{statistics.moves}},
                           {"shortest_routes", qint64{statistics.shortestRoutes}},
                           {"dead_ends", qint64{statistics.deadEndCount}},
                           {"junctions", qint64{statistics.junctions}},
                           {"loops", qint64{statistics.loops}},
                           {"open_share", statistics.openShare},
                           {"difficulty", statistics.difficulty}};
        if (isLevel) {
            object["cost"] = qint64{statistics.cost};
            object["traps"] = qint64{statistics.traps};
            object["spare_keys"] = toQString(statistics.spareKeys);
        }
        line.printJson(object);
        return;
    }
    std::vector<StatisticsText::Figure> all = StatisticsText::figures(&statistics);
    if (isLevel) {
        std::ranges::move(StatisticsText::levelFigures(statistics), std::back_inserter(all));
    }
    all.push_back(StatisticsText::difficulty(&statistics));
    QStringList figures;
    for (const StatisticsText::Figure& figure : all) {
        figures << figure.name + ' ' + figure.value;
    }
    line.console().out << Words::printable(file) << ": " << figures.join("; ") << Qt::endl;
}

} // namespace

ExitStatus stats(CommandLine& line)
{
    if (const auto finished = line.parse(CommandLine::Maps::Many)) {
        return *finished;
    }
    ExitStatus worst = ExitStatus::Success;
    for (const MapSource& source : line.maps()) {
        const CheckedMap map(source, line.readOptions());
        if (const auto statistics = statisticsOf(map.report())) {
            remarkOnNotes(line, map);
            print(line, map.file(), *statistics, map.maze()->isLevel());
        } else {
            worst = std::max(worst, printVerdict(line, map));
        }
    }
    return worst;
}

} // namespace mazewright::cli

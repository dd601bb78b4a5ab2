#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "core/analysis/solution.h"
#include "core/rules/route.h"
#include "core/text/words.h"

#include <QJsonObject>

namespace mazewright::cli {
namespace {

struct Solve {
    Q_DECLARE_TR_FUNCTIONS(Solve)
};

} // namespace

ExitStatus solve(CommandLine& line)
{
    if (const auto finished = line.parse(CommandLine::Maps::One)) {
        return *finished;
    }
    const auto maze = requireMaze(line, line.maps().front());
    if (!maze) {
        return maze.error();
    }
    const Solution solution = solutionOf(*maze);
    const qint64 routes = solution.routes;
    const QString route = toQString(toLetters(solution.route));
    if (line.wantsJson()) {
        QJsonObject answer{{"moves", route.size()}, {"route", route}, {"shortest_routes", routes}};
        if (maze->isLevel()) {
            answer["cost"] = qint64{solution.cost};
        }
        line.printJson(answer);
    } else if (maze->hasCosts()) {
        const QString others = routes < MaxCountedRoutes ? Solve::tr("one of %1 cheapest routes")
                                                         : Solve::tr("one of at least %1 cheapest routes");
        line.console().out << route << '\n'
                           << Solve::tr("%1 at a cost of %2, %3")
                                  .arg(Words::moves(route.size()), Words::number(solution.cost),
                                       Words::counted(routes, Solve::tr("the only cheapest route"), others))
                           << '\n';
    } else {
        const QString others = routes < MaxCountedRoutes ? Solve::tr("one of %1 shortest routes")
                                                         : Solve::tr("one of at least %1 shortest routes");
        line.console().out << route << '\n'
                           << Words::moves(route.size()) << ", "
                           << Words::counted(routes, Solve::tr("the only shortest route"), others) << '\n';
    }
    return ExitStatus::Success;
}

} // namespace mazewright::cli

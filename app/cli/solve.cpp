#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "core/analysis/routes/search_record.h"
#include "core/analysis/routes/solution.h"
#include "core/rules/route.h"
#include "core/text/search_text.h"
#include "core/text/words.h"

#include <QJsonObject>

namespace mazewright::cli {
namespace {

struct Solve {
    Q_DECLARE_TR_FUNCTIONS(Solve)
};

std::optional<ActionOrder> orderIn(const QString& text)
{
    const auto route = parseRoute(text.toStdString());
    if (!route || !std::ranges::is_permutation(*route, Walking)) {
        return std::nullopt;
    }
    return *route;
}

ExitStatus printSearch(const CommandLine& line, const SearchRecord& search, const Solution& best)
{
    const QString route = toQString(toLetters(search.routeAt(search.lastStep())));
    const int cost = search.takenAt(search.lastStep()).g;
    const int expanded = search.expandedAfter(search.lastStep());
    if (line.wantsJson()) {
        line.printJson({{"moves", route.size()},
                        {"route", route},
                        {"shortest_routes", qint64{best.routes}},
                        {"expanded", expanded},
                        {"cost", cost},
                        {"optimal", search.wins() && cost == best.cost}});
    } else {
        line.console().out << route << '\n'
                           << Solve::tr("%1 at a cost of %2, with %3 expanded.")
                                  .arg(Words::moves(route.size()), Words::number(cost),
                                       Words::number(expanded))
                           << ' ' << SearchText::result(search, best.cost) << '\n';
    }
    return search.wins() ? ExitStatus::Success : ExitStatus::No;
}

} // namespace

ExitStatus solve(CommandLine& line)
{
    const QCommandLineOption algorithmOption(
        "algorithm",
        Solve::tr("Search by %1, and count the states expanded.").arg(SearchText::algorithmNames()), "NAME");
    const QCommandLineOption orderOption(
        "order", Solve::tr("The order in which that search tries the moves. By default LURD."), "MOVES",
        "LURD");
    if (const auto finished = line.parse(CommandLine::Maps::One, {algorithmOption, orderOption})) {
        return *finished;
    }
    const std::optional<Algorithm> algorithm =
        findAlgorithm(line.value(algorithmOption).toLower().toStdString());
    const std::optional<ActionOrder> order = orderIn(line.value(orderOption));
    if (line.isSet(algorithmOption) && !algorithm) {
        return line.usageError(Solve::tr("--algorithm: “%1” is not %2.")
                                   .arg(line.value(algorithmOption), SearchText::algorithmNames()));
    }
    if (!order) {
        return line.usageError(Solve::tr("--order: “%1” is not L, U, R and D once each, such as UDRL.")
                                   .arg(line.value(orderOption)));
    }
    if (line.isSet(orderOption) && !algorithm) {
        return line.usageError(Solve::tr("--order goes with an --algorithm."));
    }
    const auto maze = requireMaze(line, line.maps().front());
    if (!maze) {
        return maze.error();
    }
    const Solution solution = solutionOf(*maze);
    if (algorithm) {
        return printSearch(line, SearchRecord(*maze, *algorithm, *order), solution);
    }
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

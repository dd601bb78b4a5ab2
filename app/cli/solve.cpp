#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "core/analysis/routes/search_record.h"
#include "core/analysis/routes/solution.h"
#include "core/files/checked_map.h"
#include "core/rules/names.h"
#include "core/text/search_text.h"
#include "core/text/words.h"

#include <QJsonObject>

namespace mazewright::cli {
namespace {

struct Solve {
    Q_DECLARE_TR_FUNCTIONS(Solve)
};

struct SolveOptions {
    QCommandLineOption algorithm{
        "algorithm",
        Solve::tr("Search by %1, and count the states expanded.").arg(SearchText::algorithmNames()), "NAME"};
    QCommandLineOption order{
        "order",
        Solve::tr("The order in which that search tries the actions. By default LURD, and then any others."),
        "MOVES"};
    QCommandLineOption ties{
        "ties",
        Solve::tr(
            "Of entries with the same g + h, A* takes the oldest (the default), or the nearest to the exit."),
        "oldest|nearest", "oldest"};
};

/// The order stays empty unless it is given.
Result<SearchHabits> habitsOf(const CommandLine& line, const SolveOptions& options, const ActionList& actions)
{
    const auto* const ties = std::ranges::find(TiesNames, line.value(options.ties).toLower().toStdString());
    if (ties == TiesNames.end()) {
        return Error{ErrorCode::Usage, "--ties",
                     Solve::tr("“%1” is not oldest or nearest.").arg(line.value(options.ties))};
    }
    const auto order = parseRoute(line.value(options.order).toStdString(), actions);
    if (!order || (line.isSet(options.order) && !std::ranges::is_permutation(*order, actions))) {
        return Error{
            ErrorCode::Usage, "--order",
            Solve::tr("“%1” does not name each action once, as %2 does.")
                .arg(line.value(options.order), toQString(toLetters({actions.begin(), actions.end()})))};
    }
    return SearchHabits{*order, static_cast<Ties>(ties - TiesNames.begin())};
}

ExitStatus printSearch(const CommandLine& line, const SearchRecord& search, const Solution& best)
{
    const Route route = search.routeAt(search.lastStep());
    const Cost cost = search.takenAt(search.lastStep()).g;
    const int expanded = search.expandedAfter(search.lastStep());
    if (line.wantsJson()) {
        line.printJson({{"moves", qint64{std::ssize(route)}},
                        {"route", toQString(toLetters(route))},
                        {"shortest_routes", qint64{best.routes}},
                        {"expanded", expanded},
                        {"cost", cost.toReal()},
                        {"optimal", search.wins() && cost == best.cost}});
    } else {
        line.console().out << toQString(toLetters(route)) << '\n'
                           << Solve::tr("%n move(s) at a cost of %1, with %2 expanded.", nullptr,
                                        std::ssize(route))
                                  .arg(Words::cost(cost), Words::number(expanded))
                           << ' ' << SearchText::result(search, best.cost) << '\n';
    }
    return search.wins() ? ExitStatus::Success : ExitStatus::No;
}

void printSolution(const CommandLine& line, const Maze& maze, const Solution& solution)
{
    const qint64 routes = solution.routes;
    const qint64 moves = std::ssize(solution.route);
    const QString route = toQString(toLetters(solution.route));
    if (line.wantsJson()) {
        QJsonObject answer{{"moves", moves}, {"route", route}, {"shortest_routes", routes}};
        if (maze.isLevel()) {
            answer["cost"] = solution.cost.toReal();
        }
        line.printJson(answer);
    } else if (maze.hasCosts()) {
        //: %1 is such as "8 moves".
        const QString summary =
            routes < MaxCountedRoutes
                ? Solve::tr("%1 at a cost of %2, one of %n cheapest routes", nullptr, routes)
                : Solve::tr("%1 at a cost of %2, one of at least %n cheapest route(s)", nullptr, routes);
        line.console().out << route << '\n'
                           << summary.arg(Words::moves(moves), Words::cost(solution.cost)) << '\n';
    } else {
        //: %1 is such as "8 moves".
        const QString summary = routes < MaxCountedRoutes
                                    ? Solve::tr("%1, one of %n shortest routes", nullptr, routes)
                                    : Solve::tr("%1, one of at least %n shortest route(s)", nullptr, routes);
        line.console().out << route << '\n' << summary.arg(Words::moves(moves)) << '\n';
    }
}

} // namespace

ExitStatus solve(CommandLine& line)
{
    const SolveOptions options;
    if (const auto finished =
            line.parse(CommandLine::Maps::One, {options.algorithm, options.order, options.ties})) {
        return *finished;
    }
    const std::optional<Algorithm> algorithm =
        findAlgorithm(line.value(options.algorithm).toLower().toStdString());
    if (line.isSet(options.algorithm) && !algorithm) {
        return line.usageError(Solve::tr("--algorithm: “%1” is not %2.")
                                   .arg(line.value(options.algorithm), SearchText::algorithmNames()));
    }
    for (const QCommandLineOption& option : {options.order, options.ties}) {
        if (line.isSet(option) && !algorithm) {
            return line.usageError(Solve::tr("--%1 goes with an --algorithm.").arg(option.names().first()));
        }
    }
    std::optional<CheckedMap> map(std::in_place, line.maps().front(), line.readOptions());
    const auto habits = habitsOf(line, options, map->actions());
    if (!habits) {
        return line.usageError(habits.error());
    }
    if (!map->maze()) {
        return printVerdict(line, *map);
    }
    remarkOnNotes(line, *map);
    const Maze maze = *map->maze();
    // The draft and its report take as much memory as the search will.
    map.reset();
    const Solution solution = solutionOf(maze);
    if (algorithm) {
        const auto search = unlessTooManyStates([&] { return SearchRecord(maze, *algorithm, *habits); });
        if (!search) {
            line.remark(Solve::tr(
                "this search meets more than %n state(s) here; without --algorithm a best route is found",
                nullptr, SearchRecord::MaxStates));
            return ExitStatus::Trouble;
        }
        return printSearch(line, *search, solution);
    }
    printSolution(line, maze, solution);
    return ExitStatus::Success;
}

} // namespace mazewright::cli

#include "core/grading/conditions.h"

#include "core/analysis/plain/plain_map.h"
#include "core/analysis/routes/one_route.h"
#include "core/analysis/routes/solution.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace mazewright {

QStringList figureNames()
{
    return {"rows",      "cols",  "moves",      "shortest_routes", "one_route", "dead_ends",
            "junctions", "loops", "open_share", "difficulty",      "cost",      "traps"};
}

QString titleOfFigure(const QString& name)
{
    const QHash<QString, QString> titles{
        {"rows", QCoreApplication::translate("Conditions", "rows")},
        {"cols", QCoreApplication::translate("Conditions", "columns")},
        {"moves", QCoreApplication::translate("Conditions", "fewest moves")},
        {"shortest_routes", QCoreApplication::translate("Conditions", "shortest routes")},
        {"one_route", QCoreApplication::translate("Conditions", "one route (1 is yes)")},
        {"dead_ends", QCoreApplication::translate("Conditions", "dead ends")},
        {"junctions", QCoreApplication::translate("Conditions", "junctions")},
        {"loops", QCoreApplication::translate("Conditions", "loops")},
        {"open_share", QCoreApplication::translate("Conditions", "open share")},
        {"difficulty", QCoreApplication::translate("Conditions", "difficulty")},
        {"cost", QCoreApplication::translate("Conditions", "cost")},
        {"traps", QCoreApplication::translate("Conditions", "traps")}};
    return titles.value(name, name);
}

QString Condition::title() const
{
    return titleOfFigure(figure) + std::array{" ≥ ", " ≤ ", " = "}[static_cast<int>(relation)] +
           QString::number(value, 'g', 10);
}

QJsonObject figuresOf(const Maze& maze, const Statistics& statistics, const std::stop_token& stop)
{
    // The other figures often tell, and save a search.
    std::optional<bool> hasOne = statistics.shortestRoutes == 1;
    if (*hasOne && !(isPlainMap(maze) && statistics.branching->loops == 0)) {
        hasOne = hasOneRoute(maze, stop);
    }
    const std::optional<std::int64_t> fewestMoves =
        maze.hasCosts() ? fewestMovesOf(maze, stop) : statistics.moves;
    const auto ofWalker = [&](std::int64_t Branching::* figure) {
        return statistics.branching ? QJsonValue(qint64{(*statistics.branching).*figure}) : QJsonValue();
    };
    return {{"rows", maze.size().rows},
            {"cols", maze.size().cols},
            {"moves", qint64{statistics.moves}},
            {"fewest_moves", fewestMoves ? QJsonValue(qint64{*fewestMoves}) : QJsonValue()},
            {"shortest_routes", qint64{statistics.shortestRoutes}},
            {"one_route", hasOne ? QJsonValue(int{*hasOne}) : QJsonValue()},
            {"dead_ends", ofWalker(&Branching::deadEndCount)},
            {"junctions", ofWalker(&Branching::junctions)},
            {"loops", ofWalker(&Branching::loops)},
            {"open_share", statistics.openShare},
            {"difficulty", statistics.difficulty()},
            {"cost", statistics.cost.toReal()},
            {"traps", statistics.traps ? QJsonValue(qint64{statistics.traps->count}) : QJsonValue()}};
}

bool Condition::isMetBy(const QJsonObject& figures) const
{
    if (figures[figure].isNull()) {
        return false;
    }
    const double found = figures[figure].toDouble();
    return relation == Relation::AtLeast  ? found >= value
           : relation == Relation::AtMost ? found <= value
                                          : found == value;
}

Result<std::vector<Condition>> parseConditions(const QString& text)
{
    static const QRegularExpression Separator("[,;]");
    static const QRegularExpression Form(
        QStringLiteral(R"(^([\w -]+?)\s*(>=|≥|<=|≤|==?)\s*(\d+\.?\d*|\.\d+)$)"));
    std::vector<Condition> conditions;
    for (const QString& part : text.split(Separator)) {
        const QString typed = part.trimmed();
        const QRegularExpressionMatch match = Form.match(typed);
        QString figure = match.captured(1).toLower().replace('-', '_').replace(' ', '_');
        if (typed.isEmpty()) {
            continue;
        }
        if (!match.hasMatch()) {
            return Error{ErrorCode::Usage,
                         {},
                         QCoreApplication::translate(
                             "Conditions",
                             "“%1” is not a figure, then =, <= or >=, and then a number, as in rows>=15.")
                             .arg(Words::excerpt(typed))};
        }
        // The figure `moves` is that of a cheapest route, which with mud may be longer than another.
        if (figure == "moves") {
            figure = "fewest_moves";
        }
        if (figure != "fewest_moves" && !figureNames().contains(figure)) {
            return Error{ErrorCode::Usage,
                         {},
                         QCoreApplication::translate("Conditions", "“%1” is not one of %2.")
                             .arg(Words::excerpt(match.captured(1)), Words::alternatives(figureNames()))};
        }
        const QChar sign = match.captured(2).front();
        using enum Condition::Relation;
        conditions.push_back({figure,
                              sign == '='                   ? Exactly
                              : sign == '>' || sign == u'≥' ? AtLeast
                                                            : AtMost,
                              match.captured(3).toDouble(), typed});
    }
    return conditions;
}

} // namespace mazewright

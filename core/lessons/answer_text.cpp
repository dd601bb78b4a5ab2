#include "core/lessons/answer_text.h"

#include "core/analysis/routes/solution.h"
#include "core/text/phrases.h"
#include "core/text/score_text.h"
#include "core/text/search_text.h"
#include "core/text/training_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

namespace {

/// A longer list is not read.
constexpr qsizetype MostListed = 12;

/// The terms of a sum. If there are many, the equal ones are counted, as in "9 × 1".
QStringList shortened(const QStringList& terms)
{
    if (terms.size() <= MostListed) {
        return terms;
    }
    QStringList counted = terms;
    counted.removeDuplicates();
    for (QString& term : counted) {
        if (const qsizetype count = terms.count(term); count > 1) {
            term = phrase("why-times").arg(QString::number(count), term);
        }
    }
    return counted;
}

QString firstOf(QStringList items)
{
    if (const qsizetype more = items.size() - MostListed; more > 0) {
        items = items.first(MostListed) << phrase("and-more").arg(Words::number(more));
    }
    return Words::list(items);
}

QString sentences(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(' ');
}

QString whyCost(const std::vector<Turn>& turns)
{
    QStringList costs;
    for (const Turn& turn : turns) {
        if (turn.moved()) {
            costs << Words::cost(turn.cost);
        }
    }
    if (costs.size() < 2) {
        return costs.isEmpty() ? phrase("why-not-moved") : phrase("why-cost-of-one").arg(costs.first());
    }
    return phrase("why-cost").arg(shortened(costs).join(" + "), Words::cost(turns.back().costSoFar));
}

QString whyTotal(const std::vector<Turn>& turns)
{
    QStringList rewards;
    for (const Turn& turn : turns) {
        rewards << TurnText::reward(turn.reward);
    }
    return turns.empty() ? phrase("why-not-moved")
                         : phrase("why-total")
                               .arg(Words::list(shortened(rewards)), TurnText::reward(turns.back().total));
}

QString whyMoves(const GameState& state)
{
    const std::int64_t refused = state.turns - state.moves;
    return refused == 0 ? phrase("why-moves", state.moves)
                        : phrase("why-moves-less-refused").arg(state.turns).arg(refused).arg(state.moves);
}

/// The turns that the question is about, but for the last, which is told in full.
QString whyPosition(const LessonStep& step, std::span<const Turn> turns)
{
    const auto asked = std::min({std::ssize(step.moves), std::ssize(turns), std::ptrdiff_t{MostListed}});
    if (asked < 2) {
        return turns.empty() ? phrase("why-not-moved") : QString();
    }
    QStringList way;
    for (const Turn& turn : turns.last(asked).first(asked - 1)) {
        const QString direction = Words::direction(turn.action);
        way << (turn.moved() ? phrase("move-to").arg(direction, Words::cell(turn.after.cell))
                             : phrase("why-way-refused").arg(direction));
    }
    return phrase("why-way").arg(way.join(", "));
}

QString whyMode(TurnMode mode)
{
    return std::array{phrase("why-mode-start"), phrase("why-mode-valid"), phrase("why-mode-invalid"),
                      phrase("why-mode-blocked")}[static_cast<int>(mode)];
}

QString whyObservation(const Maze& maze, const State& state, Cell cell)
{
    if (cell == state.cell) {
        return phrase("why-sees-player").arg(Words::cell(cell));
    }
    return (canStandOn(maze, state.at(cell)) ? phrase("why-sees-open") : phrase("why-sees-shut"))
        .arg(Words::cell(cell));
}

} // namespace

QString AnswerText::lastTurn(const GameModel& game)
{
    if (game.turns().empty()) {
        return {};
    }
    const Turn& turn = game.turns().back();
    return sentences({TurnText::describe(turn, game.hiddenCells()),
                      game.rules().scoring ? Words::sentence(ScoreText::rewardWithReason(turn)) : QString(),
                      game.isRunning() ? QString() : Words::sentence(TurnText::status(game.state()))});
}

QString AnswerText::ofGame(const LessonStep& step, const GameModel& game)
{
    const GameState& state = game.state();
    const std::vector<Turn> turns = game.turns().turns(0, game.turns().size());
    switch (step.question) {
    case Question::Position:
        return sentences({whyPosition(step, turns), lastTurn(game)});
    case Question::Moves:
        return whyMoves(state);
    case Question::Cost:
        return whyCost(turns);
    case Question::Total:
        return whyTotal(turns);
    case Question::Mode:
        return sentences({lastTurn(game), whyMode(state.mode)});
    case Question::Observation:
        return whyObservation(*game.maze(), state.here, step.cell);
    case Question::Valid:
        return phrase("why-valid");
    case Question::Reward:
        return lastTurn(game);
    default:
        break;
    }
    if (state.status == Status::Lose) {
        return TurnText::whyLost(*game.maze(), game.rules(), state);
    }
    return state.status == Status::Win ? lastTurn(game)
                                       : phrase("why-goes-on").arg(Words::cell(state.here.cell));
}

QString AnswerText::ofRoutes(Question question, const Maze& maze, const Guide& guide, const State& state)
{
    const QString here = Words::cell(state.cell);
    const std::optional<Cost> cost = guide.costFrom(state);
    if (!cost) {
        return tr("As things stand now, no route from %1 wins.").arg(here);
    }
    if (cost == Cost(0)) {
        return tr("The game is won already.");
    }
    if (question == Question::Winnable) {
        return tr("From %1 these moves still win: %2.")
            .arg(here, firstOf(Words::directions(guide.routeFrom(state))));
    }
    QStringList byFirstMove;
    for (const Action action : validActions(maze, state)) {
        const Move move = transition(maze, state, action);
        if (const std::optional<Cost> rest = guide.costFrom(move.after); rest && move.cost + *rest == *cost) {
            //: An item in a list. %1 is a number of routes, and %2 the direction in which they begin.
            byFirstMove << tr("%1 with %2")
                               .arg(Words::number(guide.countRoutes(move.after, MaxCountedRoutes)),
                                    Words::direction(action));
        }
    }
    return tr("Count the best routes from %1 by how they begin: %2.").arg(here, Words::list(byFirstMove));
}

QString AnswerText::ofBestMove(const Policy& plan, const State& state)
{
    const std::optional<ActionValues> values = plan.valuesAt(state);
    if (!values) {
        return {};
    }
    QStringList worths;
    for (const Action action : plan.actions()) {
        //: An item in a list. %1 is a reward, and %2 a direction.
        worths << tr("%1 for %2")
                      .arg(TrainingText::value((*values)[plan.actions().numberOf(action)]),
                           Words::direction(action));
    }
    return tr("From %1 the fox can expect %2. The highest is best.")
        .arg(Words::cell(state.cell), Words::list(worths));
}

QString AnswerText::ofSearch(Question question, const SearchRecord& search, const Maze& maze)
{
    const int last = search.lastStep();
    if (question == Question::RouteCost) {
        const Route route = search.routeAt(last);
        const TurnLog walk = TurnLog::of(maze, classicRules(), maze.start(), route);
        return sentences(
            {route.empty() ? QString() : tr("It goes %1.").arg(firstOf(Words::directions(route))),
             whyCost(walk.turns(0, walk.size())), SearchText::result(search, leastCostOf(maze))});
    }
    QStringList cells;
    for (int step = 1; step <= search.expandedAfter(last); ++step) {
        cells << Words::cell(search.takenAt(step).state.cell);
    }
    return sentences({tr("In their order, it expands %1.").arg(firstOf(cells)),
                      search.wins() ? tr("Then it takes the exit, which does not count.")
                                    : SearchText::result(search, leastCostOf(maze))});
}

} // namespace mazewright

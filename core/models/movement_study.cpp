#include "core/models/movement_study.h"

#include "core/analysis/figures/insight.h"
#include "core/analysis/proof/prover.h"
#include "core/analysis/routes/solution.h"
#include "core/models/report_marks.h"
#include "core/rules/names.h"
#include "core/text/movement_text.h"
#include "core/text/piece_text.h"
#include "core/text/problem_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <algorithm>
#include <map>

namespace mazewright {

namespace {

/// Up to this, in the units of `proofWork`, the findings come with the verdict.
constexpr std::int64_t MaxStudyWorkAtOnce = 20'000;
/// A longer route is a line without numbers, and a much longer one a tint.
constexpr std::size_t MostNumberedMoves = 60;
constexpr std::size_t MostLinedCells = 20'000;

Marks marksOfRoute(const TileMap& map, const Route& route)
{
    const std::vector<Cell> cells = cellsAlong(map, {map.start()}, route);
    if (cells.size() > MostLinedCells) {
        return {RegionMark{MarkRole::ShortestRoute, CellSet::of(map.size(), cells)}};
    }
    Marks marks{PathMark{MarkRole::ShortestRoute, cells}};
    // A route may come back to a cell with another heading, and then the cell shows both numbers.
    std::map<Cell, QStringList> numbers;
    State state{map.start()};
    for (std::size_t index = 0; route.size() <= MostNumberedMoves && index < route.size(); ++index) {
        state = transition(map, state, route[index]).after;
        numbers[state.cell] << QString::number(index + 1);
    }
    for (const auto& [cell, texts] : numbers) {
        marks.emplace_back(BadgeMark{MarkRole::ShortestRoute, cell, texts.join(',')});
    }
    return marks;
}

} // namespace

MovementStudy::MovementStudy(const MapModel& map)
    : m_map(map), m_job([this](Findings findings) {
          m_findings = std::move(findings);
          emit changed();
      })
{
    // These come before reportChanged, so nobody who hears of the new map can find the old findings.
    connect(&map, &MapModel::edited, this, [this] { m_findings.reset(); });
    connect(&map, &MapModel::replaced, this, [this] { m_findings.reset(); });
    connect(&map, &MapModel::reportChanged, this, &MovementStudy::followReport);
}

MovementStudy::Findings MovementStudy::find(const Report& report, const std::stop_token& stop)
{
    const TileMap& map = *report.tiles;
    std::vector<State> firstStates(map.size().cellCount());
    const auto noteArrival = [&](State state) { firstStates[map.size().indexOf(state.cell)] = state; };
    Findings findings{movesToEachCell(map, stop, noteArrival), std::move(firstStates)};
    for (int index = 0; index < map.size().cellCount(); ++index) {
        findings.reachedCells += findings.moves.at(map.size().cellAt(index)) ? 1 : 0;
    }
    if (report.maze) {
        findings.solution = solutionOf(*report.maze, stop);
    }
    return findings;
}

void MovementStudy::followReport()
{
    m_job.cancel();
    const std::optional<Report>& report = m_map.report();
    if (report && report->tiles && proofWork(*report->tiles) <= MaxStudyWorkAtOnce) {
        m_findings = find(*report, {});
    } else if (report && report->tiles) {
        m_job.start([snapshot = *report](const std::stop_token& stop) { return find(snapshot, stop); });
    }
    emit changed();
}

QString MovementStudy::headline() const
{
    const std::optional<Report>& report = m_map.report();
    const QString verdict = !report          ? tr("checking…")
                            : !report->tiles ? tr("invalid map")
                            : !report->maze  ? tr("no way to the exit")
                            : !m_findings    ? tr("it can be won")
                                             : Words::moves(std::ssize(m_findings->solution->route));
    return tr("%1: %2").arg(title(), verdict);
}

QString MovementStudy::reach() const
{
    return tr("The fox can get to %1 of the %n open cell(s).", nullptr,
              m_map.report()->tiles->openCells().count())
        .arg(Words::number(m_findings->reachedCells));
}

QString MovementStudy::cause() const
{
    return ProblemText::describe(m_map.report()->problems.front());
}

StatusText MovementStudy::status() const
{
    const std::optional<Report>& report = m_map.report();
    if (!report) {
        return {Tone::Plain, tr("Checking…"), {}};
    }
    if (!report->maze) {
        const QString why = Words::sentence(cause());
        return {Tone::Bad, report->tiles ? tr("No way to the exit") : tr("Invalid map"),
                m_findings ? why + ' ' + reach() : why};
    }
    if (!m_findings) {
        return {Tone::Good, tr("It can be won"), tr("Looking for the best route…")};
    }
    const Solution& best = *m_findings->solution;
    const QString routes = best.routes == MaxCountedRoutes
                               ? tr("There are over a billion best routes.")
                               : tr("There are %n best route(s).", nullptr, best.routes);
    const QString cost =
        report->maze->hasCosts() ? tr("The least cost is %1.").arg(Words::cost(best.cost)) + ' ' : QString();
    return {Tone::Good, tr("Exit in %n move(s)", nullptr, std::ssize(best.route)),
            cost + routes + ' ' + reach()};
}

StatusText MovementStudy::statusBeside(const MovementStudy& other) const
{
    StatusText text = status();
    if (m_findings && other.m_findings) {
        // A cause is worth keeping, but the figures of a route give way.
        text.message = differenceFrom(other);
        if (!m_findings->solution) {
            text.message += ' ' + tr("Under “%1”: %2.").arg(title(), cause());
        }
    }
    return text;
}

QString MovementStudy::differenceFrom(const MovementStudy& other) const
{
    const auto nameOf = [](const MovementStudy& study) { return "“" + study.title() + "”"; };
    const auto movesOf = [](const MovementStudy& study) {
        return std::ssize(study.m_findings->solution->route);
    };
    const std::optional<Solution>& mine = m_findings->solution;
    const std::optional<Solution>& theirs = other.m_findings->solution;
    if (m_map.draft().movement() == other.m_map.draft().movement()) {
        return tr("Both move in the same way. Change the first to see a difference.");
    }
    if (!mine && !theirs) {
        return tr("Neither reaches the exit: %1 gets to %n cell(s), and %2 to %3.", nullptr,
                  m_findings->reachedCells)
            .arg(nameOf(*this), nameOf(other), Words::number(other.m_findings->reachedCells));
    }
    const bool isAhead = !theirs || (mine && movesOf(*this) <= movesOf(other));
    const MovementStudy& ahead = isAhead ? *this : other;
    const MovementStudy& behind = isAhead ? other : *this;
    const qsizetype moves = movesOf(ahead);
    if (!mine || !theirs) {
        return tr("%1 reaches the exit in %n move(s), and %2 never does.", nullptr, moves)
            .arg(nameOf(ahead), nameOf(behind));
    }
    if (movesOf(ahead) < movesOf(behind)) {
        return tr("%1 takes %n move(s), which is %2 fewer than %3.", nullptr, moves)
            .arg(nameOf(ahead), Words::number(movesOf(behind) - movesOf(ahead)), nameOf(behind));
    }
    if (mine->cost != theirs->cost) {
        return tr("Both take %n move(s), which cost %1 under %2 and %3 under %4.", nullptr, moves)
            .arg(Words::cost(mine->cost), nameOf(*this), Words::cost(theirs->cost), nameOf(other));
    }
    return tr("Both take %n move(s).", nullptr, moves) + ' ' +
           tr("%1 gets to %n cell(s), and %2 to %3.", nullptr, m_findings->reachedCells)
               .arg(nameOf(*this), nameOf(other), Words::number(other.m_findings->reachedCells));
}

std::optional<State> MovementStudy::stateOn(Cell cell) const
{
    if (!m_findings || !m_map.report()->tiles->isOpen(cell)) {
        return std::nullopt;
    }
    const TileMap& map = *m_map.report()->tiles;
    const State state = m_findings->moves.at(cell)
                            ? m_findings->firstStates[map.size().indexOf(cell)].at(cell)
                            : startingAt(map, cell);
    return canStandOn(map, state) && endingAt(map, state) != Ending::Loss ? std::optional(state)
                                                                          : std::nullopt;
}

std::vector<Move> MovementStudy::movesFrom(Cell cell) const
{
    std::vector<Move> moves;
    if (const std::optional<State> state = stateOn(cell)) {
        const TileMap& map = *m_map.report()->tiles;
        // Where some steps go to a side, people wonder about the other sides too.
        const Movement& movement = map.movement();
        for (const Action step : movement.sideCount() > 0 ? movement.actions() : movement.steps()) {
            moves.push_back(transition(map, *state, step));
        }
    }
    return moves;
}

QString MovementStudy::describeProbe(Cell probed) const
{
    const std::optional<State> state = stateOn(probed);
    if (!state) {
        return m_findings ? tr("No step begins on %1: %2")
                                .arg(Words::cell(probed), PieceText::content(m_map.draft(), probed))
                          : QString();
    }
    const QString place = PieceText::state(*m_map.report()->tiles, *state);
    return (m_findings->moves.at(probed) ? tr("%1, from %2") : tr("%1, from %2, out of reach"))
        .arg(title(), place);
}

std::vector<TableRow> MovementStudy::stepsFrom(Cell probed) const
{
    std::vector<TableRow> rows;
    for (const Move& move : movesFrom(probed)) {
        const QString allowed =
            (move.length > 1 ? tr("Yes, slides to %1") : tr("Yes, to %1")).arg(Words::cell(move.met));
        const QString effect = TurnText::effects(move).join(' ');
        const QString verdict = !move.moved()      ? tr("No: %1").arg(TurnText::refusal(move))
                                : effect.isEmpty() ? allowed
                                                   : Words::sentence(allowed) + ' ' + effect;
        rows.push_back({{Words::direction(move.action), verdict}, move.moved() ? Tone::Good : Tone::Bad});
    }
    return rows;
}

Marks MovementStudy::marks(std::optional<Cell> probed) const
{
    const std::optional<Report>& report = m_map.report();
    Marks marks = report && !report->maze ? marksFor(*report) : Marks();
    if (!m_findings) {
        return marks;
    }
    // The numbers take the place of the tint on what is reached.
    std::erase_if(marks, [](const Mark& mark) { return std::holds_alternative<RegionMark>(mark); });
    marks.insert(marks.begin(), FieldMark{MarkRole::Distance, m_findings->moves});
    if (m_findings->solution) {
        std::ranges::move(marksOfRoute(*report->tiles, m_findings->solution->route),
                          std::back_inserter(marks));
    }
    if (!probed) {
        return marks;
    }
    marks.emplace_back(CellsMark{MarkRole::Cursor, {*probed}});
    for (const Move& move : movesFrom(*probed)) {
        if (move.moved()) {
            marks.emplace_back(CellsMark{MarkRole::ValidAction, {move.after.cell}});
            marks.emplace_back(BadgeMark{MarkRole::ValidAction, move.after.cell, "✓"});
        } else if (move.obstacle != Obstacle::Outside && move.obstacle != Obstacle::Movement) {
            marks.emplace_back(BadgeMark{MarkRole::Refused, move.target, toQString(nameOf(move.obstacle))});
        }
    }
    return marks;
}

} // namespace mazewright

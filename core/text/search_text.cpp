#include "core/text/search_text.h"

#include "core/text/piece_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

namespace {

QString entryTaken(Algorithm algorithm, const SearchRecord::Entry& entry, const QString& place)
{
    switch (algorithm) {
    case Algorithm::Bfs:
        return SearchText::tr("It takes %1, the oldest entry.").arg(place);
    case Algorithm::Dfs:
        return SearchText::tr("It takes %1, the newest entry.").arg(place);
    case Algorithm::Dijkstra:
        return SearchText::tr("It takes %1, which has the least g, %2.").arg(place, Words::cost(entry.g));
    case Algorithm::Greedy:
        return SearchText::tr("It takes %1, which has the least h, %2.").arg(place, Words::cost(entry.h));
    default:
        return SearchText::tr("It takes %1, which has the least g + h, %2 + %3.")
            .arg(place, Words::cost(entry.g), Words::cost(entry.h));
    }
}

QString wallStep(const SearchRecord& search, int step, const QString& place)
{
    if (step == search.lastStep()) {
        return (search.wins() ? SearchText::tr("It arrives on the exit at %1.")
                              : SearchText::tr("It has come round to %1, and can get no further."))
            .arg(place);
    }
    const auto way = std::ranges::find_if(search.order(), [&](Action action) {
        return search.outcomeAt(step, action) == SearchRecord::Outcome::Added;
    });
    return (search.algorithm() == Algorithm::LeftHand
                ? SearchText::tr("From %1 it goes %2, the open way that is furthest to its left.")
                : SearchText::tr("From %1 it goes %2, the open way that is furthest to its right."))
        .arg(place, Words::direction(*way));
}

} // namespace

QString SearchText::title(Algorithm algorithm)
{
    return std::array{tr("Breadth first"), tr("Depth first"), tr("Dijkstra"), tr("Greedy"), tr("A*"),
                      tr("Left hand"),     tr("Right hand")}[static_cast<int>(algorithm)];
}

QString SearchText::algorithmNames()
{
    QStringList names;
    std::ranges::transform(AlgorithmNames, std::back_inserter(names), toQString);
    return Words::alternatives(names);
}

QString SearchText::rule(Algorithm algorithm)
{
    return std::array{
        tr("It always takes the oldest entry."),         tr("It always takes the newest entry."),
        tr("It always takes the least cost so far, g."), tr("It always takes the least distance to E, h."),
        tr("It always takes the least g + h."),          tr("It keeps its left hand on the wall."),
        tr("It keeps its right hand on the wall.")}[static_cast<int>(algorithm)];
}

QString SearchText::step(const SearchRecord& search, int step)
{
    if (step == 0) {
        return tr("It begins with S alone. %1").arg(rule(search.algorithm()));
    }
    const SearchRecord::Entry entry = search.takenAt(step);
    const QString place = PieceText::state(search.map(), entry.state);
    if (followsWall(search.algorithm())) {
        return wallStep(search, step, place);
    }
    QStringList added;
    for (const Action action : search.order()) {
        if (search.outcomeAt(step, action) == SearchRecord::Outcome::Added) {
            added << Words::cell(transition(search.map(), entry.state, action).after.cell);
        }
    }
    QStringList sentences{entryTaken(search.algorithm(), entry, place)};
    if (step == search.lastStep() && search.wins()) {
        sentences << tr("That wins.");
    } else if (added.isEmpty()) {
        sentences << tr("It adds nothing.");
    } else {
        sentences << tr("It adds %1.").arg(Words::list(added));
    }
    if (const int dropped = search.droppedAt(step); dropped > 0) {
        sentences << tr("It dropped %n entries that were expanded already.", nullptr, dropped);
    }
    return sentences.join(' ');
}

std::vector<TableRow> SearchText::actions(const SearchRecord& search, int step)
{
    using enum SearchRecord::Outcome;
    std::vector<TableRow> rows;
    for (const Action action : search.order()) {
        const SearchRecord::Entry from =
            step > 0 ? search.takenAt(step) : SearchRecord::Entry{.state = {search.map().start()}};
        const Move move = transition(search.map(), from.state, action);
        const QString cell = Words::cell(move.after.cell);
        const SearchRecord::Outcome outcome = step > 0 ? search.outcomeAt(step, action) : NotTried;
        const QString text =
            outcome == Added
                ? (move.gained != 0 ? tr("%1 is added with more held, g = %2") : tr("%1 is added, g = %2"))
                      .arg(cell)
                      .arg(Words::cost(from.g + move.cost))
            : outcome == Expanded ? tr("%1 was expanded before").arg(cell)
            : outcome == Falls
                ? (move.fell() ? tr("%1 is a pit, which loses") : tr("the chaser catches the fox at %1"))
                      .arg(cell)
            : outcome == Refused ? TurnText::refusal(move)
                                 : "–";
        rows.push_back({{Words::direction(action), text},
                        outcome == Added                         ? Tone::Good
                        : outcome == Falls || outcome == Refused ? Tone::Bad
                                                                 : Tone::Muted});
    }
    return rows;
}

QString SearchText::result(const SearchRecord& search, Cost leastCost)
{
    if (!search.wins() && followsWall(search.algorithm()) && !search.map().movement().isWalking()) {
        return tr("It knows only Left, Up, Right and Down, and with those it never met the exit.");
    }
    if (!search.wins()) {
        return followsWall(search.algorithm())
                   ? tr("It came round to where it had been, and never met the exit.")
                   : tr("Its frontier ran empty.");
    }
    const Cost cost = search.takenAt(search.lastStep()).g;
    if (cost == leastCost) {
        return tr("No route is better than the one that it found.");
    }
    return search.map().hasCosts()
               ? tr("Its route costs %1, but the best costs %2.")
                     .arg(Words::cost(cost), Words::cost(leastCost))
               : tr("Its route takes %n move(s), but the best takes %1.", nullptr, cost.roundedDown())
                     .arg(Words::cost(leastCost));
}

QString SearchText::estimate(const SearchRecord& search)
{
    if (search.algorithm() == Algorithm::AStar && !search.map().movement().isWalking()) {
        const QString sentence = tr("For A*, h is the least that these steps cost from there to E if nothing "
                                    "is in the way, so that it is never too high.");
        return hasShortcuts(search.map()) ? sentence + ' ' + tr("Sliding and portals count for nothing.")
                                          : sentence;
    }
    if (search.algorithm() == Algorithm::AStar && hasShortcuts(search.map())) {
        return tr(
            "For A*, h counts the steps to E through any wall, but none onto ice or between portals, so "
            "that it is never too high.");
    }
    return tr("h is the distance to E in rows and columns.");
}

} // namespace mazewright

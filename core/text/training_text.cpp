#include "core/text/training_text.h"

#include "core/analysis/states/state_space.h"
#include "core/rules/turn_log.h"
#include "core/text/plurals.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

QString TrainingText::title(const AgentKind& kind)
{
    return kind.isOnPolicy                        ? tr("SARSA table")
           : kind.name == AgentKinds.front().name ? tr("Q-learning table")
                                                  : tr("Deep Q-network");
}

QString TrainingText::route(const Maze& maze, const Route& greedy, const Route& best)
{
    const Turn found = TurnLog::of(maze, classicRules(), maze.start(), greedy).back();
    const Turn least = TurnLog::of(maze, classicRules(), maze.start(), best).back();
    if (found.status != Status::Win) {
        return tr("From S it does not arrive.");
    }
    if (found.costSoFar == least.costSoFar) {
        return tr("From S it takes %n move(s), a best route.", nullptr, found.moves);
    }
    return maze.hasCosts()
               ? tr("From S its route costs %1, but the best costs %2.")
                     .arg(Words::cost(found.costSoFar), Words::cost(least.costSoFar))
               : tr("From S it takes %n move(s), but the shortest route takes %1.", nullptr, found.moves)
                     .arg(Words::number(least.moves));
}

QString TrainingText::whyNotJudged()
{
    return tr("with slipping a learner is judged by the plan, whose values do not settle within its budget; "
              "choose a "
              "lower discount");
}

QString TrainingText::whyTooLarge(const AgentKind& kind, const Maze& maze)
{
    if (countStatesUpTo(kind.maxStates, maze)) {
        return {};
    }
    if (!maze.isFixedBoard()) {
        return tr("the %1 takes up to %n state(s), and the pieces that change this level's board give it "
                  "more",
                  nullptr, kind.maxStates)
            .arg(title(kind));
    }
    const Size size = maze.size();
    if (maze.movement().hasHeading()) {
        //: %1 is the learner, %2 and %3 are numbers, and %4 is such as "5 headings".
        return tr("the %1 takes up to %n state(s), and this level has %2: %3 for each of its %4", nullptr,
                  kind.maxStates)
            .arg(title(kind), Words::number(maze.stateCount()),
                 Words::number(size.cellCount() << maze.heldBits()),
                 tr("%n heading(s)", nullptr, maze.movement().headingCount()));
    }
    if (maze.heldBits() > 0) {
        //: %1 is the learner, %2 is a number, and %3 is such as "64 cells".
        return tr("the %1 takes up to %n state(s), and this level has %2: its %3, doubled for each key "
                  "letter and gem",
                  nullptr, kind.maxStates)
            .arg(title(kind), Words::number(maze.stateCount()), tr("%n cell(s)", nullptr, size.cellCount()));
    }
    return tr("the %1 takes maps of up to %n cell(s), and this %2 map has %3", nullptr, kind.maxStates)
        .arg(title(kind), Words::size(size), Words::number(size.cellCount()));
}

QString TrainingText::effort(const Trainer::Progress& progress)
{
    return tr("%1 episode(s)", nullptr, pluralCount(progress.episodes))
               .arg(Words::number(progress.episodes)) +
           ", " +
           tr("%1 update(s)", nullptr, pluralCount(progress.updates)).arg(Words::number(progress.updates));
}

QString TrainingText::share(double solvedShare)
{
    return tr("%1%").arg(static_cast<int>(solvedShare * 100));
}

QString TrainingText::value(double number)
{
    return QString::number(number, 'f', 3);
}

std::vector<TableRow> TrainingText::explain(const Trainer::Step& step, const Tuning& tuning)
{
    const QString reward = TurnText::reward(step.reward);
    std::vector<TableRow> entries{
        {{tr("Turn"), (step.wasRandom ? tr("%1 from %2, at random") : tr("%1 from %2, its best"))
                          .arg(Words::direction(step.action), Words::cell(step.from.cell))}},
        {{tr("Reward"), !step.total ? reward
                        : step.status == Status::NotOver
                            ? tr("%1, and the episode is out of turns").arg(reward)
                        : step.status == Status::Win ? tr("%1, and the episode is won").arg(reward)
                                                     : tr("%1, and the episode is lost").arg(reward)}}};
    if (step.applied != step.action) {
        entries.front().fields.last() += "; " + tr("it slipped %1").arg(Words::direction(step.applied));
    }
    if (const std::optional<TableUpdate>& update = step.update) {
        entries.push_back({{tr("Target"), tr("%1 + %2 × %3 = %4")
                                              .arg(reward, QString::number(tuning.discount),
                                                   value(update->next), value(update->target))}});
        entries.push_back({{tr("Error"), tr("%1 − (%2) = %3")
                                             .arg(value(update->target), value(update->before),
                                                  value(update->target - update->before))}});
        entries.push_back(
            {{tr("New Q"), tr("%1 + %2 × %3 = %4")
                               .arg(value(update->before), QString::number(tuning.learningRate),
                                    value(update->target - update->before), value(update->after))}});
    }
    return entries;
}

} // namespace mazewright

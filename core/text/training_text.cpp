#include "core/text/training_text.h"

#include "core/analysis/states/state_space.h"
#include "core/rules/turn_log.h"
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
        return tr("From S it takes %1, a best route.").arg(Words::moves(found.moves));
    }
    return maze.hasCosts() ? tr("From S its route costs %1, but the best costs %2.")
                                 .arg(Words::cost(found.costSoFar), Words::cost(least.costSoFar))
                           : tr("From S it takes %1, but the shortest route takes %2.")
                                 .arg(Words::moves(found.moves), Words::number(least.moves));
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
        return tr("the %1 takes up to %2 states, and the pieces that change this level's board give it more")
            .arg(title(kind), Words::number(kind.maxStates));
    }
    const Size size = maze.size();
    if (maze.movement().hasHeading()) {
        return tr("the %1 takes up to %2 states, and this level has %3: %4 for each of its %5 headings")
            .arg(title(kind), Words::number(kind.maxStates), Words::number(maze.stateCount()),
                 Words::number(size.cellCount() << maze.heldBits()),
                 Words::number(maze.movement().headingCount()));
    }
    if (maze.heldBits() > 0) {
        return tr("the %1 takes up to %2 states, and this level has %3: its %4 cells, doubled for each key "
                  "letter and gem")
            .arg(title(kind), Words::number(kind.maxStates), Words::number(maze.stateCount()),
                 Words::number(size.cellCount()));
    }
    return tr("the %1 takes maps of up to %2 cells, and this %3 map has %4")
        .arg(title(kind), Words::number(kind.maxStates), Words::size(size), Words::number(size.cellCount()));
}

QString TrainingText::effort(const Trainer::Progress& progress)
{
    return Words::counted(progress.episodes, tr("1 episode"), tr("%1 episodes")) + ", " +
           Words::counted(progress.updates, tr("1 update"), tr("%1 updates"));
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
        entries.front().fields.last() += tr("; slipped %1").arg(Words::direction(step.applied));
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

#include "core/lessons/lesson_text.h"

#include "core/text/movement_text.h"
#include "core/text/piece_text.h"
#include "core/text/score_text.h"
#include "core/text/search_text.h"
#include "core/text/words.h"

namespace mazewright {

QString LessonText::moves(const Route& route)
{
    return Words::directions(route).join(", ");
}

QString LessonText::question(const LessonStep& step)
{
    if (step.question == Question::Choice) {
        return tr("Choose an answer.");
    }
    const QString search = step.searches.empty() ? QString() : SearchText::title(step.searches.back());
    const QString asked =
        QStringList{tr("Where will you be?"),
                    tr("What is the move count?"),
                    tr("What is the last reward?"),
                    tr("What is the total reward?"),
                    tr("What is the mode?"),
                    tr("Is the game still on, won or lost?"),
                    tr("Which number does the agent see for %1?").arg(Words::cell(step.cell)),
                    tr("Is this map valid?"),
                    tr("What has the walk cost in all?"),
                    tr("Can the level still be won?"),
                    tr("How many different best routes lead from here to the exit?"),
                    tr("Which move is best here?"),
                    QString(),
                    tr("How many cells will %1 expand?").arg(search),
                    tr("%1 finds a route. What will it cost?").arg(search)}[static_cast<int>(step.question)];
    //: %1 is a list of moves, and %2 a whole question.
    return step.moves.empty() ? asked : tr("After %1: %2").arg(moves(step.moves), asked);
}

QString LessonText::cellToReach(const LessonStep& step, const Movement& movement)
{
    return (movement.isWalking() ? tr("Walk to %1.") : tr("Get to %1.")).arg(Words::cell(step.cell));
}

QStringList LessonText::choices(const LessonStep& step, const ActionList& actions)
{
    switch (step.question) {
    case Question::Choice: {
        QStringList texts;
        std::ranges::transform(step.choices, std::back_inserter(texts), &LessonChoice::text);
        return texts;
    }
    case Question::Mode: // the words that a student's program meets
        return {toQString(nameOf(TurnMode::Start)), toQString(nameOf(TurnMode::Valid)),
                toQString(nameOf(TurnMode::Invalid)), toQString(nameOf(TurnMode::Blocked))};
    case Question::Status:
        return {tr("still on"), tr("won"), tr("lost")};
    case Question::Observation:
        return {"0", "0.5", "1"};
    case Question::Valid:
        return {tr("valid"), tr("not valid")};
    case Question::Winnable:
        return {tr("yes"), tr("no")};
    case Question::Best:
        return Words::directions({actions.begin(), actions.end()});
    default:
        return {};
    }
}

QString LessonText::task(const LessonStep& step)
{
    const QString doing = QStringList{
        QString(), tr("Shows %1").arg(moves(step.moves)), tr("Press %1").arg(moves(step.moves)),
        tr("Walk to %1").arg(Words::cell(step.cell)), question(step)}[static_cast<int>(step.task)];
    return (scene(step) + ' ' + doing).trimmed();
}

QString LessonText::scene(const LessonStep& step)
{
    QStringList changes;
    if (step.map) {
        const QString title = PieceText::field(step.map->header().get(), "title");
        changes << tr("Map: %1, %2.")
                       .arg(title.isEmpty() ? Words::size(step.map->extent()) : title,
                            MovementText::title(step.map->movement()));
    }
    if (step.rules) {
        changes << tr("%1 rules.").arg(ScoreText::title(*step.rules));
    }
    return changes.isEmpty() && step.resets ? tr("From the start.") : changes.join(' ');
}

} // namespace mazewright

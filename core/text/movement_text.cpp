#include "core/text/movement_text.h"

#include "core/map/route.h"
#include "core/text/words.h"

#include <algorithm>

namespace mazewright {

namespace {

QStringList namesOfSteps(const Movement& movement)
{
    QStringList names;
    for (const Action step : movement.steps()) {
        names << Words::step(step);
    }
    return names;
}

QString titleOfSteps(const Movement& movement)
{
    if (movement.named()) {
        return MovementText::title(*movement.named());
    }
    if (movement.sideCount() == movement.steps().size()) {
        return MovementText::tr("Only %1").arg(Words::list(namesOfSteps(movement)));
    }
    return MovementText::tr("Steps %1").arg(toQString(movement.toText()).section(',', 0, 0));
}

/// As it follows the steps in a movement's title: "King, wrap round".
QString titleWithinList(MovementOption option)
{
    return std::array{MovementText::tr("slide"),         MovementText::tr("wrap round"),
                      MovementText::tr("no going back"), MovementText::tr("no left turn"),
                      MovementText::tr("no right turn"), MovementText::tr("cut corners"),
                      MovementText::tr("cost by length")}[static_cast<int>(option)];
}

QString ruleOfSteps(const Movement& movement)
{
    if (movement.named()) {
        return std::array{
            MovementText::tr("A step goes one cell left, up, right or down."),
            MovementText::tr("A step goes to any of the eight cells around, like a king in chess."),
            MovementText::tr(
                "A step jumps like a knight in chess: two cells one way and one to the side, over "
                "anything between.")}[movement.named() - namedSteps().data()];
    }
    const QString steps =
        MovementText::tr("A step goes %1.").arg(Words::alternatives(namesOfSteps(movement)));
    return std::ranges::any_of(movement.steps(), isLeap)
               ? steps + ' ' + MovementText::tr("A long step jumps over anything between.")
               : steps;
}

} // namespace

QString MovementText::title(const Movement& movement)
{
    QStringList parts{titleOfSteps(movement)};
    for (const MovementOption option : AllMovementOptions) {
        if (movement.has(option)) {
            parts << titleWithinList(option);
        }
    }
    return parts.join(", ");
}

QString MovementText::title(const NamedSteps& steps)
{
    return std::array{tr("Walk"), tr("King"), tr("Knight")}[&steps - namedSteps().data()];
}

QString MovementText::title(MovementOption option)
{
    return std::array{tr("Slide"),         tr("Wrap round"),  tr("No going back"), tr("No left turn"),
                      tr("No right turn"), tr("Cut corners"), tr("Cost by length")}[static_cast<int>(option)];
}

QString MovementText::rule(MovementOption option)
{
    return std::array{tr("A move slides on, until it is stopped or comes onto the exit or a piece."),
                      tr("A step over an edge comes in at the opposite edge."),
                      tr("A step may not go straight back."),
                      tr("A step may not turn left, or go straight back."),
                      tr("A step may not turn right, or go straight back."),
                      tr("A diagonal step may cut the corner of a wall."),
                      tr("A move costs the straight length of its step.")}[static_cast<int>(option)];
}

QString MovementText::rule(const Movement& movement)
{
    QStringList sentences{ruleOfSteps(movement)};
    if (movement.mindsCorners()) {
        sentences << tr("A diagonal step may not cut the corner of a wall.");
    }
    for (const MovementOption option : AllMovementOptions) {
        if (movement.has(option)) {
            sentences << rule(option);
        }
    }
    return sentences.join(' ');
}

QString MovementText::describe(const MovementError& error)
{
    const QString word = Words::excerpt(toQString(error.word));
    switch (error.kind) {
    case MovementError::Kind::Empty:
        return tr("there are no steps and no option; give some, such as “king, wrap”");
    case MovementError::Kind::NoStep:
        return tr("“%1” is no step, which goes at most %n row(s) and %n column(s) and has no opposite "
                  "letters",
                  nullptr, LongestStep)
            .arg(word);
    case MovementError::Kind::RepeatedStep:
        return tr("the step “%1” is given twice").arg(word);
    case MovementError::Kind::TooManySteps:
        return tr("there are more than %n step(s)", nullptr, Movement::MaxSteps);
    case MovementError::Kind::StepsNotFirst:
        return tr("the steps “%1” must be the first item, and have only spaces between them").arg(word);
    case MovementError::Kind::UnknownWord:
        break;
    }
    QStringList options;
    for (const MovementOption option : AllMovementOptions) {
        options << toQString(nameOf(option));
    }
    return tr("“%1” is not walk, king, knight or steps such as “R D”, nor one of the options %2, which "
              "follow after "
              "commas")
        .arg(word, Words::list(options));
}

} // namespace mazewright

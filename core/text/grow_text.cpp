#include "core/text/grow_text.h"

#include "core/generate/generator.h"
#include "core/generate/grow.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QString>

namespace mazewright {

QString GrowText::describe(const GrowError& error)
{
    const QString number = Words::number(error.number);
    const QString where = Words::cell(error.move.after.cell);
    switch (error.kind) {
    case GrowError::Kind::ChangingBoard:
        return tr("a maze cannot be grown around crates, pads, switches, bars, cracked floor or a chaser, as "
                  "new walls would change what they do");
    case GrowError::Kind::NotWalking:
        return tr("only a walker's maze can be grown, and this level has another movement; grow it under "
                  "walking, and then set the movement");
    case GrowError::Kind::RouteRefused:
        return tr("move %1 of the route is refused: %2").arg(number, TurnText::refusal(error.move));
    case GrowError::Kind::RouteTouchesItself:
        return tr("move %1 of the route, to %2, touches an earlier part of it and leaves no room for a wall")
            .arg(number, where);
    case GrowError::Kind::RouteGoesOn:
        return tr("the route wins with move %1, but goes on").arg(number);
    case GrowError::Kind::RouteDoesNotWin:
        return tr("the route ends at %1 without winning").arg(where);
    case GrowError::Kind::OutOfAttempts:
        break;
    }
    return tr("none of %n attempt(s) could be won as asked: the pieces may need more room or fewer walls",
              nullptr, GeneratorAttempts);
}

QString GrowText::whyCramped(GrowInto into)
{
    return into == GrowInto::Floor
               ? tr("the floor is too narrow for a maze: a false branch needs it at least 3 cells wide")
               : tr("the walls are too thin for a maze: a false branch needs them at least 3 cells thick");
}

} // namespace mazewright

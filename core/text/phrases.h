#pragma once

#include <QCoreApplication>
#include <QString>

#include <algorithm>
#include <array>
#include <string_view>

namespace mazewright {

struct Phrase {
    std::string_view name;
    /// It has %1, %2 and so on where words are put in, and %n where a count is.
    const char* pattern;

    bool hasCount() const { return std::string_view(pattern).find("%n") != std::string_view::npos; }
    QString text(int count = -1) const
    {
        return QCoreApplication::translate("Phrases", pattern, nullptr, count);
    }
};

/// The wording that a web page needs too. Every page carries this table, so that it says what the window
/// says. A sentence that only the program needs stays in its own `tr()`.
inline constexpr auto Phrases = std::to_array<Phrase>({
    // Small words
    {"moves", QT_TRANSLATE_N_NOOP("Phrases", "%n move(s)")},
    //: The end of a list of nouns. %1 is all but the last, with commas between them.
    {"and", QT_TRANSLATE_NOOP("Phrases", "%1 and %2")},
    //: The last item of a list that is cut short. %1 is a number.
    {"and-more", QT_TRANSLATE_NOOP("Phrases", "%1 more")},

    // What the player did in a turn
    //: %1 is a direction, and %2 a cell.
    {"moved", QT_TRANSLATE_NOOP("Phrases", "Moved %1 to %2.")},
    //: %1 is a direction, and %2 a cell.
    {"moved-to-exit", QT_TRANSLATE_NOOP("Phrases", "Moved %1 to the exit %2.")},
    //: %1 is a direction, and %2 a cell.
    {"moved-over-edge", QT_TRANSLATE_NOOP("Phrases", "Moved %1 over the edge to %2.")},
    //: %1 is a direction, and %2 a cell.
    {"moved-over-edge-to-exit", QT_TRANSLATE_NOOP("Phrases", "Moved %1 over the edge to the exit %2.")},
    //: %1 is a direction, and %2 a cell.
    {"slid", QT_TRANSLATE_NOOP("Phrases", "Slid %1 to %2.")},
    //: %1 is a direction, and %2 a cell.
    {"slid-to-exit", QT_TRANSLATE_NOOP("Phrases", "Slid %1 to the exit %2.")},
    //: %1 is a direction, and %2 a cell.
    {"slid-over-edge", QT_TRANSLATE_NOOP("Phrases", "Slid %1 over the edge to %2.")},
    //: %1 is a direction, and %2 a cell.
    {"slid-over-edge-to-exit", QT_TRANSLATE_NOOP("Phrases", "Slid %1 over the edge to the exit %2.")},
    //: %1 is a direction, and %2 a cell.
    {"jumped", QT_TRANSLATE_NOOP("Phrases", "Jumped %1 to %2.")},
    //: %1 is a direction, and %2 a cell.
    {"jumped-to-exit", QT_TRANSLATE_NOOP("Phrases", "Jumped %1 to the exit %2.")},
    //: %1 is a direction, and %2 a cell.
    {"jumped-over-edge", QT_TRANSLATE_NOOP("Phrases", "Jumped %1 over the edge to %2.")},
    //: %1 is a direction, and %2 a cell.
    {"jumped-over-edge-to-exit", QT_TRANSLATE_NOOP("Phrases", "Jumped %1 over the edge to the exit %2.")},
    //: %1 and %2 are directions, and %3 is a cell.
    {"slipped", QT_TRANSLATE_NOOP("Phrases", "Meant %1, but slipped %2 to %3.")},
    //: %1 and %2 are directions, and %3 is a cell.
    {"slipped-to-exit", QT_TRANSLATE_NOOP("Phrases", "Meant %1, but slipped %2 to the exit %3.")},
    {"waited", QT_TRANSLATE_NOOP("Phrases", "Waited at %1.")},

    // What the pieces did
    {"pushed-crate", QT_TRANSLATE_NOOP("Phrases", "Pushed a crate to %1.")},
    {"pushed-crate-onto-pad", QT_TRANSLATE_NOOP("Phrases", "Pushed a crate onto the pad at %1.")},
    {"pushed-crate-into-pit",
     QT_TRANSLATE_NOOP("Phrases", "Pushed a crate into the pit at %1, and filled it.")},
    {"slid-crate", QT_TRANSLATE_NOOP("Phrases", "The crate slid to %1.")},
    {"slid-crate-onto-pad", QT_TRANSLATE_NOOP("Phrases", "The crate slid onto the pad at %1.")},
    {"slid-crate-into-pit",
     QT_TRANSLATE_NOOP("Phrases", "The crate slid into the pit at %1, and filled it.")},
    {"slid-crate-into-fog", QT_TRANSLATE_NOOP("Phrases", "The crate slid into the fog.")},
    {"broke-floor", QT_TRANSLATE_NOOP("Phrases", "The floor at %1 broke, and is now a pit.")},
    {"picked-up-gem", QT_TRANSLATE_NOOP("Phrases", "Picked up a gem.")},
    //: %1 is such as "key a".
    {"picked-up-key", QT_TRANSLATE_NOOP("Phrases", "Picked up %1.")},
    {"fell", QT_TRANSLATE_NOOP("Phrases", "Fell into a pit.")},
    {"fell-to-start", QT_TRANSLATE_NOOP("Phrases", "Fell into a pit, and went back to the start.")},
    //: %1 is such as "portal 1", and %2 is a cell.
    {"took-portal", QT_TRANSLATE_NOOP("Phrases", "Jumped through %1 to %2.")},
    //: %1 is "mud", and %2 a number.
    {"waded", QT_TRANSLATE_NOOP("Phrases", "Waded into %1, which costs %2.")},
    {"threw-switch", QT_TRANSLATE_NOOP("Phrases", "The switch opened the shut bars and shut the open ones.")},
    {"exit-lacks-crates", QT_TRANSLATE_NOOP("Phrases", "The exit stays shut until every pad has a crate.")},
    {"exit-lacks-gems", QT_TRANSLATE_NOOP("Phrases", "The exit stays shut until you have every gem.")},
    //: %1 is such as "door A".
    {"passed-door", QT_TRANSLATE_NOOP("Phrases", "Went through %1.")},
    {"chaser-caught", QT_TRANSLATE_NOOP("Phrases", "The chaser caught you.")},
    {"chaser-in-fog", QT_TRANSLATE_NOOP("Phrases", "The chaser is somewhere in the fog.")},
    {"chaser-stuck", QT_TRANSLATE_NOOP("Phrases", "The chaser is stuck at %1.")},
    //: %1 is a list of directions, and %2 a cell.
    {"chaser-went", QT_TRANSLATE_NOOP("Phrases", "The chaser went %1 to %2.")},

    // Why a turn was refused
    //: %1 is a direction. %2 is a complete statement, such as "(2, 5) is a wall".
    {"refused", QT_TRANSLATE_NOOP("Phrases", "Cannot move %1: %2.")},
    //: %1 and %2 are directions. %3 is a complete statement, such as "(2, 5) is a wall".
    {"refused-after-slip", QT_TRANSLATE_NOOP("Phrases", "Meant %1, but slipped %2 and stayed: %3.")},
    {"is-outside", QT_TRANSLATE_NOOP("Phrases", "%1 is outside the map")},
    {"is-wall", QT_TRANSLATE_NOOP("Phrases", "%1 is a wall")},
    //: %1 is a cell, and %2 such as "key a".
    {"door-needs-key", QT_TRANSLATE_NOOP("Phrases", "the door at %1 needs %2")},
    //: %1 is a cell, and %2 a direction.
    {"gate-points", QT_TRANSLATE_NOOP("Phrases", "the one-way gate at %1 points %2")},
    {"bars-are-shut", QT_TRANSLATE_NOOP("Phrases", "the bars at %1 are shut")},
    {"chaser-stands", QT_TRANSLATE_NOOP("Phrases", "the chaser stands at %1")},
    {"no-such-step", QT_TRANSLATE_NOOP("Phrases", "this level's movement has no such step")},
    {"turns-left", QT_TRANSLATE_NOOP("Phrases", "it would turn left after going %1")},
    {"turns-right", QT_TRANSLATE_NOOP("Phrases", "it would turn right after going %1")},
    {"turns-back", QT_TRANSLATE_NOOP("Phrases", "it would go straight back after going %1")},
    {"cuts-wall", QT_TRANSLATE_NOOP("Phrases", "it would cut the corner of the wall at %1")},
    {"cuts-door", QT_TRANSLATE_NOOP("Phrases", "it would cut the corner of the locked door at %1")},
    {"cuts-bars", QT_TRANSLATE_NOOP("Phrases", "it would cut the corner of the shut bars at %1")},
    {"crate-needs-side",
     QT_TRANSLATE_NOOP("Phrases", "the crate at %1 can be pushed only by a step Left, Up, Right or Down")},
    {"crate-at-edge", QT_TRANSLATE_NOOP("Phrases", "the crate at %1 stands at the edge of the map")},
    {"crate-meets-player", QT_TRANSLATE_NOOP("Phrases", "you stand in the way of the crate at %1")},
    {"crate-meets-item",
     QT_TRANSLATE_NOOP("Phrases", "the crate at %1 cannot go onto the cell of a key or a gem")},
    //: %1 and %3 are cells, and %2 is the name of a tile, such as "wall".
    {"crate-is-stopped", QT_TRANSLATE_NOOP("Phrases", "the crate at %1 is stopped by the %2 at %3")},

    // How a game stands
    {"playing", QT_TRANSLATE_NOOP("Phrases", "Playing")},
    {"won", QT_TRANSLATE_N_NOOP("Phrases", "Won in %n move(s)")},
    {"lost", QT_TRANSLATE_NOOP("Phrases", "Lost")},
    {"invalid-map", QT_TRANSLATE_NOOP("Phrases", "Invalid map")},
    {"lost-to-chaser", QT_TRANSLATE_NOOP("Phrases", "The chaser caught you at %1.")},
    {"lost-in-pit", QT_TRANSLATE_NOOP("Phrases", "You fell into the pit at %1.")},
    {"lost-under-crate",
     QT_TRANSLATE_NOOP("Phrases", "You fell into the pit at %1, and a crate stands on the start.")},
    {"lost-below-minimum", QT_TRANSLATE_NOOP("Phrases", "Your total of %1 fell below the minimum of %2.")},
    //: %1 is a sentence on why the game was lost.
    {"lost-but-may-undo", QT_TRANSLATE_NOOP("Phrases", "%1 Undo takes the move back.")},
    {"shortest-route",
     QT_TRANSLATE_N_NOOP("Phrases", "The shortest possible is %n move(s): a perfect route!")},
    {"longer-route", QT_TRANSLATE_N_NOOP("Phrases", "The shortest possible is %n move(s), %1 fewer.")},
    {"cheapest-route", QT_TRANSLATE_NOOP("Phrases", "It cost %1, the least possible: a perfect route!")},
    {"dearer-route", QT_TRANSLATE_NOOP("Phrases", "It cost %1. The cheapest route costs %2.")},
    {"star-count", QT_TRANSLATE_N_NOOP("Phrases", "%1 of %n star(s)")},
    {"all-stars", QT_TRANSLATE_NOOP("Phrases", "All three stars!")},
    {"one-star-with-help", QT_TRANSLATE_NOOP("Phrases", "A hint or a pasted route earns one star.")},
    {"two-stars-allow-moves", QT_TRANSLATE_N_NOOP("Phrases", "Two stars allow %n move(s).")},
    {"two-stars-allow-cost", QT_TRANSLATE_NOOP("Phrases", "Two stars allow a cost of %1.")},
    {"three-stars-need-moves", QT_TRANSLATE_N_NOOP("Phrases", "Three stars need %n move(s).")},
    {"three-stars-need-cost", QT_TRANSLATE_NOOP("Phrases", "Three stars need a cost of %1.")},
    //: %1 is a list of keys and gems, or "nothing".
    {"holding", QT_TRANSLATE_NOOP("Phrases", "Holding %1.")},
    {"nothing", QT_TRANSLATE_NOOP("Phrases", "nothing")},
    {"gems", QT_TRANSLATE_N_NOOP("Phrases", "%n gem(s)")},
    {"gems-missing", QT_TRANSLATE_N_NOOP("Phrases", "%n gem(s) still missing.")},
    {"pads-with-crate", QT_TRANSLATE_NOOP("Phrases", "Pads with a crate: %1 of %2.")},

    // Rewards
    //: %1 is a reward, and %2 what earned it, such as "a new cell".
    {"reward-for", QT_TRANSLATE_NOOP("Phrases", "%1 for %2")},
    {"for-exit", QT_TRANSLATE_NOOP("Phrases", "the treasure")},
    {"for-blocked", QT_TRANSLATE_NOOP("Phrases", "being walled in")},
    {"for-invalid", QT_TRANSLATE_NOOP("Phrases", "a refused move")},
    {"for-caught", QT_TRANSLATE_NOOP("Phrases", "being caught")},
    {"for-pit", QT_TRANSLATE_NOOP("Phrases", "a pit")},
    {"for-revisit", QT_TRANSLATE_NOOP("Phrases", "a visited cell")},
    {"for-move", QT_TRANSLATE_NOOP("Phrases", "a new cell")},

    // Validation
    {"check-passed", QT_TRANSLATE_NOOP("Phrases", "passed")},
    {"check-failed", QT_TRANSLATE_NOOP("Phrases", "failed")},
    {"check-not-run", QT_TRANSLATE_NOOP("Phrases", "not run")},
    {"map-is-empty", QT_TRANSLATE_NOOP("Phrases", "the map is empty")},
    {"ragged-row", QT_TRANSLATE_N_NOOP("Phrases", "row %1 has %n cell(s), but the map is %2 wide")},
    {"unknown-symbol", QT_TRANSLATE_NOOP("Phrases", "%1 at %2 is not a map symbol (# . S E)")},
    {"unknown-level-symbol",
     QT_TRANSLATE_NOOP(
         "Phrases",
         "%1 at %2 is not a level's symbol (# . S E a-d A-D * < ^ > v ~ 1-9 : O $ _ & ! = - % M)")},
    {"no-start", QT_TRANSLATE_NOOP("Phrases", "there is no start (S)")},
    {"many-starts", QT_TRANSLATE_N_NOOP("Phrases", "there are %n start(s), at %1; a map has one")},
    {"no-exit", QT_TRANSLATE_NOOP("Phrases", "there is no exit (E)")},
    {"many-exits", QT_TRANSLATE_N_NOOP("Phrases", "there are %n exit(s), at %1; a map has one")},
    {"unreachable-exit", QT_TRANSLATE_NOOP("Phrases", "the exit %1 cannot be reached")},
    //: %1 is a complete statement, such as "there is no exit (E)".
    {"movement-is-off", QT_TRANSLATE_NOOP("Phrases", "Movement is off: %1.")},
    {"movement-is-off-for-show",
     QT_TRANSLATE_NOOP(
         "Phrases", "Movement is off: %1. The walls round it are only for show, and Reset takes them away.")},
    {"start-is-beside-exit",
     QT_TRANSLATE_NOOP("Phrases", "The exit cannot be walled in, because the start is one step from it.")},

    // Hints
    {"hint-is-coming", QT_TRANSLATE_NOOP("Phrases", "Looking for a hint… A move calls it off.")},
    {"hint-go", QT_TRANSLATE_NOOP("Phrases", "Hint: go %1, to %2.")},
    //: %1 is a direction, and %2 a cell.
    {"hint-push", QT_TRANSLATE_NOOP("Phrases", "Hint: push the crate at %2 %1.")},
    {"hint-wait", QT_TRANSLATE_NOOP("Phrases", "Hint: wait, with Space.")},
    {"no-hint",
     QT_TRANSLATE_NOOP(
         "Phrases",
         "There is no hint: from here the level has too many states to search. Undo, and ask again.")},
    {"trapped-by-move",
     QT_TRANSLATE_NOOP(
         "Phrases",
         "The level can no longer be won, since you went %1 from %2. Leave trap goes back there.")},
    {"trapped-by-waiting",
     QT_TRANSLATE_NOOP(
         "Phrases", "The level can no longer be won, since you waited at %1. Leave trap goes back there.")},
    {"left-trap", QT_TRANSLATE_NOOP("Phrases", "Back at %1, from where the level can be won.")},

    // Why a click or a key makes no move
    {"cell-in-fog", QT_TRANSLATE_NOOP("Phrases", "That cell is still in the fog.")},
    {"no-straight-line",
     QT_TRANSLATE_NOOP("Phrases",
                       "There is no clear straight line to that cell, and you have not been there.")},
    {"no-move-ends-there",
     QT_TRANSLATE_NOOP("Phrases", "No move ends on that cell. The marked cells are one move away.")},
    {"no-way-back",
     QT_TRANSLATE_NOOP("Phrases",
                       "No way over the cells that you have visited stops there. Undo can take you back.")},
    {"too-far-back", QT_TRANSLATE_NOOP("Phrases", "That cell is too far back for one click.")},
    {"held-key",
     QT_TRANSLATE_NOOP("Phrases", "A held key is one move. Press it again, or add Shift to run.")},

    // What lies around the player
    {"at-cell", QT_TRANSLATE_NOOP("Phrases", "At %1.")},
    //: %1 is a direction and %2 a tile, or %1 is a tile and %2 such as "2 down and 4 right".
    {"seen", QT_TRANSLATE_NOOP("Phrases", "%1: %2.")},
    //: %1 is a direction, %2 a number of cells, and %3 a tile.
    {"seen-after-floor", QT_TRANSLATE_NOOP("Phrases", "%1: %2 floor, then %3.")},
    {"fog", QT_TRANSLATE_NOOP("Phrases", "fog")},
    {"the-edge", QT_TRANSLATE_NOOP("Phrases", "the edge")},
    {"here", QT_TRANSLATE_NOOP("Phrases", "here")},
    {"cells-up", QT_TRANSLATE_NOOP("Phrases", "%1 up")},
    {"cells-down", QT_TRANSLATE_NOOP("Phrases", "%1 down")},
    {"cells-left", QT_TRANSLATE_NOOP("Phrases", "%1 left")},
    {"cells-right", QT_TRANSLATE_NOOP("Phrases", "%1 right")},
    {"open-moves", QT_TRANSLATE_NOOP("Phrases", "Open moves: %1")},
    {"no-open-move", QT_TRANSLATE_NOOP("Phrases", "No move is open")},
    //: An item in a list of moves. %1 is a direction, and %2 a cell.
    {"move-to", QT_TRANSLATE_NOOP("Phrases", "%1 to %2")},
    //: %1 is such as "up-left to (2, 3)", and %2 is a key of the keyboard.
    {"move-with-key", QT_TRANSLATE_NOOP("Phrases", "%1 with key %2")},

    // Lessons
    {"step-of", QT_TRANSLATE_NOOP("Phrases", "Step %1 of %2")},
    {"answering-as", QT_TRANSLATE_NOOP("Phrases", "Answering as %1")},
    //: %1 is a direction.
    {"press", QT_TRANSLATE_NOOP("Phrases", "Press %1.")},
    {"press-in-series", QT_TRANSLATE_NOOP("Phrases", "Press %1 (move %2 of %3).")},
    {"press-to-wait", QT_TRANSLATE_NOOP("Phrases", "Wait: press Space, or click the fox.")},
    {"press-to-wait-in-series",
     QT_TRANSLATE_NOOP("Phrases", "Wait: press Space, or click the fox (move %1 of %2).")},
    {"press-or-click", QT_TRANSLATE_NOOP("Phrases", "Go %1: click that cell, or press its key.")},
    {"press-or-click-in-series",
     QT_TRANSLATE_NOOP("Phrases", "Go %1: click that cell, or press its key (move %2 of %3).")},
    {"other-move", QT_TRANSLATE_NOOP("Phrases", "That was %1. Nothing has changed.")},
    {"no-movement", QT_TRANSLATE_NOOP("Phrases", "Movement is off. %1")},
    {"try-again", QT_TRANSLATE_NOOP("Phrases", "%1 Try this step again.")},
    {"predict-first", QT_TRANSLATE_NOOP("Phrases", "Make your prediction first.")},
    {"needs-cell", QT_TRANSLATE_NOOP("Phrases", "Click a cell, or type its row, a comma and its column.")},
    {"needs-number", QT_TRANSLATE_NOOP("Phrases", "Type a number.")},
    {"right-answer", QT_TRANSLATE_NOOP("Phrases", "Correct! The answer is “%1”.")},
    {"wrong-answer", QT_TRANSLATE_NOOP("Phrases", "You said “%1”, but the answer is “%2”.")},
    {"first-answer-counts", QT_TRANSLATE_NOOP("Phrases", "Only your first answer counts. It was “%1”.")},
    {"score", QT_TRANSLATE_NOOP("Phrases", "%1 of %2 right")},
    {"last-step", QT_TRANSLATE_NOOP("Phrases", "That was the last step.")},

    // Why an answer is what it is
    {"why-not-moved", QT_TRANSLATE_NOOP("Phrases", "The fox has not moved yet.")},
    {"why-way", QT_TRANSLATE_NOOP("Phrases", "Before the last move: %1.")},
    //: An item in a list of moves. %1 is a direction.
    {"why-way-refused", QT_TRANSLATE_NOOP("Phrases", "%1 (refused)")},
    {"why-moves", QT_TRANSLATE_N_NOOP("Phrases", "Since the game began, the fox has made %n move(s).")},
    {"why-moves-less-refused",
     QT_TRANSLATE_NOOP("Phrases", "A refused try is no move. Tries: %1, refused: %2, and %1 − %2 = %3.")},
    //: %1 is a sum, such as "1 + 5", and %2 its result.
    {"why-cost", QT_TRANSLATE_NOOP("Phrases", "The moves cost %1 = %2.")},
    {"why-cost-of-one", QT_TRANSLATE_NOOP("Phrases", "The only move costs %1.")},
    {"why-times", QT_TRANSLATE_NOOP("Phrases", "%1 × %2")},
    {"why-total", QT_TRANSLATE_NOOP("Phrases", "The rewards so far, %1, add up to %2.")},
    {"why-mode-start", QT_TRANSLATE_NOOP("Phrases", "The mode is start until the first turn.")},
    {"why-mode-valid", QT_TRANSLATE_NOOP("Phrases", "The fox moved, so the mode is valid.")},
    {"why-mode-invalid",
     QT_TRANSLATE_NOOP("Phrases", "The fox stayed, but another way is open, so the mode is invalid.")},
    {"why-mode-blocked", QT_TRANSLATE_NOOP("Phrases", "No way at all is open, so the mode is blocked.")},
    {"why-goes-on",
     QT_TRANSLATE_NOOP("Phrases", "The fox is at %1. It has neither won nor lost, so the game goes on.")},
    {"why-sees-player", QT_TRANSLATE_NOOP("Phrases", "The fox stands on %1, and its own cell is 0.5.")},
    {"why-sees-shut", QT_TRANSLATE_NOOP("Phrases", "The fox could not stand on %1, and such a cell is 0.")},
    {"why-sees-open",
     QT_TRANSLATE_NOOP("Phrases", "The fox could stand on %1 but is elsewhere, and such a cell is 1.")},
    {"why-valid", QT_TRANSLATE_NOOP("Phrases", "The map passes every check, and a route from S wins.")},

    // The table of how a turn was decided
    {"row-slip", QT_TRANSLATE_NOOP("Phrases", "Slip")},
    {"row-action", QT_TRANSLATE_NOOP("Phrases", "Action")},
    {"row-target", QT_TRANSLATE_NOOP("Phrases", "Target")},
    {"row-is-step", QT_TRANSLATE_NOOP("Phrases", "A step?")},
    {"row-may-turn", QT_TRANSLATE_NOOP("Phrases", "May turn?")},
    {"row-is-inside", QT_TRANSLATE_NOOP("Phrases", "Inside?")},
    {"row-is-open", QT_TRANSLATE_NOOP("Phrases", "Open?")},
    {"row-is-allowed", QT_TRANSLATE_NOOP("Phrases", "Allowed?")},
    {"row-slide", QT_TRANSLATE_NOOP("Phrases", "Slide")},
    {"row-piece", QT_TRANSLATE_NOOP("Phrases", "Piece")},
    {"row-chaser", QT_TRANSLATE_NOOP("Phrases", "Chaser")},
    {"row-pads", QT_TRANSLATE_NOOP("Phrases", "Pads")},
    {"row-held", QT_TRANSLATE_NOOP("Phrases", "Held")},
    {"row-heading", QT_TRANSLATE_NOOP("Phrases", "Heading")},
    {"row-cost", QT_TRANSLATE_NOOP("Phrases", "Cost")},
    {"row-mode", QT_TRANSLATE_NOOP("Phrases", "Mode")},
    {"row-position", QT_TRANSLATE_NOOP("Phrases", "Position")},
    {"row-moves", QT_TRANSLATE_NOOP("Phrases", "Moves")},
    {"row-reward", QT_TRANSLATE_NOOP("Phrases", "Reward")},
    {"row-valid-now", QT_TRANSLATE_NOOP("Phrases", "Valid now")},
    {"slip-turned", QT_TRANSLATE_NOOP("Phrases", "%1 was meant, and turned into %2")},
    {"action-and-delta", QT_TRANSLATE_NOOP("Phrases", "%1 = %2, delta (%3, %4)")},
    {"action-and-number", QT_TRANSLATE_NOOP("Phrases", "%1 = %2")},
    {"no-action", QT_TRANSLATE_NOOP("Phrases", "none")},
    {"place-from-zero", QT_TRANSLATE_NOOP("Phrases", "%1, from zero %2")},
    {"place-over-the-edge", QT_TRANSLATE_NOOP("Phrases", "%1, over the edge")},
    {"yes", QT_TRANSLATE_NOOP("Phrases", "Yes")},
    {"yes-to-waiting", QT_TRANSLATE_NOOP("Phrases", "Yes, waiting always is")},
    //: %1 is a complete statement, such as "the bars at (2, 5) are shut".
    {"no-because", QT_TRANSLATE_NOOP("Phrases", "No: %1")},
    {"no-off-the-map", QT_TRANSLATE_NOOP("Phrases", "No: it is off the map")},
    {"no-wall", QT_TRANSLATE_NOOP("Phrases", "No: it is a wall")},
    {"not-asked", QT_TRANSLATE_NOOP("Phrases", "Not asked")},
    {"slid-cells", QT_TRANSLATE_N_NOOP("Phrases", "%n cell(s), to %1")},
    {"slid-steps", QT_TRANSLATE_N_NOOP("Phrases", "%n step(s), to %1")},
    //: Both numbers count pads.
    {"pads-filled", QT_TRANSLATE_N_NOOP("Phrases", "%n of %1 have a crate")},
    {"changed-to", QT_TRANSLATE_NOOP("Phrases", "%1 → %2")},
    {"still", QT_TRANSLATE_NOOP("Phrases", "Still %1")},
    {"mode-is-blocked", QT_TRANSLATE_NOOP("Phrases", "%1: no action is valid")},
    {"no-reward", QT_TRANSLATE_NOOP("Phrases", "None under %1")},
    {"reward-times-cost", QT_TRANSLATE_NOOP("Phrases", "%1, × %2")},
    //: %1 is the name of a rulebook, and %2 and %3 are rewards.
    {"reward-elsewhere", QT_TRANSLATE_NOOP("Phrases", "Under %1 this turn gives %2, not %3.")},

    // What an agent sees
    {"observed", QT_TRANSLATE_N_NOOP("Phrases", "observe(): %n number(s), 0.5 at [%1]")},
    {"returned",
     QT_TRANSLATE_NOOP("Phrases", "act(%1) also returned reward %2, status %3, state %4 %5, total %6.")},
});

/// The name of one of the Phrases. Any other name does not compile.
class PhraseName {
public:
    consteval PhraseName(const char* name)
        : m_phrase(&Phrases.at(std::ranges::find(Phrases, name, &Phrase::name) - Phrases.begin()))
    {
    }

    const Phrase& phrase() const { return *m_phrase; }

private:
    const Phrase* m_phrase;
};

inline QString phrase(PhraseName name)
{
    Q_ASSERT(!name.phrase().hasCount());
    return name.phrase().text();
}

/// The phrase in the plural form that suits the count.
inline QString phrase(PhraseName name, int count)
{
    Q_ASSERT(name.phrase().hasCount());
    return name.phrase().text(count);
}

} // namespace mazewright

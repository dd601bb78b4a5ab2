"use strict";

// Chooses the engine's phrases for how a map or a game stands.

/** @param {TileMap} map @param {Problem} problem */
function problemText(map, {check, cells}) {
    const [first] = cells;
    switch (check) {
    case "shape":
        return first
            ? sayCounted("ragged-row", map.rows[first.row].length, first.row + 1, numberText(map.colCount))
            : say("map-is-empty");
    case "symbols":
        return say(map.isLevel ? "unknown-level-symbol" : "unknown-symbol", `“${map.symbolAt(first)}”`,
            cellText(first));
    case "start":
        return first ? sayCounted("many-starts", cells.length, cellsText(cells)) : say("no-start");
    case "exit":
        return first ? sayCounted("many-exits", cells.length, cellsText(cells)) : say("no-exit");
    default:
        return say("unreachable-exit", cellText(first));
    }
}

/**
 * "Playing", "Won in 8 moves" or "Lost".
 * @param {Game} game
 */
function statusText({standing}) {
    if (standing.status === "win") {
        return sayCounted("won", standing.moves);
    }
    return say(standing.status === "lose" ? "lost" : "playing");
}

/** @param {Game} game */
function whyLostText({map, level: {rules}, state, standing}) {
    if (hasChaser(map, state.board, state.cell)) {
        return say("lost-to-chaser", cellText(state.cell));
    }
    if (endingAt(map, state) === "lose") {
        return say(rules.pitSendsBack ? "lost-under-crate" : "lost-in-pit", cellText(state.cell));
    }
    return say("lost-below-minimum", rewardText(standing.total), rewardText(rules.minimum ?? 0));
}

/**
 * A win beside the best possible.
 * @param {Game} game
 */
function comparisonText({level: {par, hasCosts}, standing: {costSoFar}}) {
    const isPerfect = costSoFar < par + CostTolerance;
    if (hasCosts) {
        return say(isPerfect ? "cheapest-route" : "dearer-route", numberText(costSoFar), numberText(par));
    }
    return sayCounted(isPerfect ? "shortest-route" : "longer-route", par, numberText(costSoFar - par));
}

/**
 * What the next star takes, after a win.
 * @param {Game} game
 * @param {number} stars
 */
function nextStarText({map, level: {par, hasCosts}, wasHelped}, stars) {
    if (stars === MaxStars) {
        return say("all-stars");
    }
    if (wasHelped) {
        return say("one-star-with-help");
    }
    const hasFractions = map.options.has("distance") && map.steps.some((step) => !Sides.includes(step));
    const most = hasFractions ? mostCostForTwoStars(par) : Math.floor(mostCostForTwoStars(par));
    if (stars === 1 && most > par) {
        return hasCosts ? say("two-stars-allow-cost", numberText(most))
                        : sayCounted("two-stars-allow-moves", most);
    }
    return hasCosts ? say("three-stars-need-cost", numberText(par))
                    : sayCounted("three-stars-need-moves", par);
}

/** @param {TileMap} map @param {number} held */
function gemsIn(map, held) {
    return map.gems.filter((place) => held & map.itemAt(map.cellAt(place))).length;
}

/**
 * "key a, key c and 2 gems", or "nothing".
 * @param {TileMap} map
 * @param {number} held
 */
function heldText(map, held) {
    const items =
        map.keyLetters.filter((letter) => held & map.keyBit(letter)).map((letter) => words.tiles[letter]);
    if (gemsIn(map, held) > 0) {
        items.push(sayCounted("gems", gemsIn(map, held)));
    }
    return listText(items) || say("nothing");
}

/**
 * What is held and what is missing, and the pads. Empty on a map that has none of those.
 * @param {Game} game
 */
function inventoryText({map, state}) {
    const missing = gemsIn(map, ~state.held);
    return sentences(
        map.keyLetters.length + map.gems.length > 0 ? say("holding", heldText(map, state.held)) : "",
        missing > 0 ? sayCounted("gems-missing", missing) : "",
        map.pads.length > 0
            ? say("pads-with-crate", map.pads.length - emptyPads(map, state.board), map.pads.length)
            : "");
}

/**
 * "2 down and 4 right".
 * @param {Cell} from
 * @param {Cell} to
 */
function bearingText(from, to) {
    const [down, right] = [to.row - from.row, to.col - from.col];
    const parts = [
        down === 0 ? "" : say(down > 0 ? "cells-down" : "cells-up", Math.abs(down)),
        right === 0 ? "" : say(right > 0 ? "cells-right" : "cells-left", Math.abs(right)),
    ];
    return listText(parts.filter(Boolean)) || say("here");
}

/**
 * What lies on one side of the player.
 * @param {Game} game
 * @param {Action} side
 */
function sideText(game, side) {
    const {map, state} = game;
    let floors = 0;
    let end = targetOf(state.cell, side);
    for (; !game.isInFog(end) && symbolNow(map, state, end) === "."; end = targetOf(end, side)) {
        ++floors;
    }
    const inSight = map.contains(end) ? words.tiles[symbolNow(map, state, end)] : say("the-edge");
    const what = game.isInFog(end) ? say("fog") : inSight;
    return floors === 0 ? say("seen", words.actions[side], what)
                        : say("seen-after-floor", words.actions[side], numberText(floors), what);
}

/**
 * For a player who does not see the board: each side, and then the nearest of each thing that matters.
 * @param {Game} game
 */
function surroundingsText(game) {
    const {map, state} = game;
    const distanceTo = (/** @type {Cell} */ {row, col}) =>
        Math.abs(row - state.cell.row) + Math.abs(col - state.cell.col);

    const things = [...map.cellsWith(/[Ea-d*_&!]/g), ...cellsOfMovers(map, state.board)]
                       .filter((cell) => isSameCell(cell, map.exit) || !game.isInFog(cell))
                       .sort((one, other) => distanceTo(one) - distanceTo(other) ||
                               map.placeOf(one) - map.placeOf(other));
    const bearings = [..."Eabcd*$_!M"].map((symbol) => {
        const nearest = things.find((cell) => symbolNow(map, state, cell) === symbol);
        return nearest ? say("seen", capitalised(words.tiles[symbol]), bearingText(state.cell, nearest)) : "";
    });
    return sentences(
        say("at-cell", cellText(state.cell)), ...Sides.map((side) => sideText(game, side)), ...bearings);
}

/**
 * The moves that the board marks, for a screen reader. Empty for a walker, who needs no marks.
 * @param {Game} game
 */
function openMovesText(game) {
    if (game.map.isWalking || !game.isRunning) {
        return "";
    }
    const moves = landingsOf(game).map(({step, cell}) => {
        const move = say("move-to", words.actions[step], cellText(cell));
        return Sides.includes(step) ? move : say("move-with-key", move, game.level.movement.keys[step]);
    });
    return sentence(moves.length === 0 ? say("no-open-move") : say("open-moves", moves.join("; ")));
}

/**
 * The moves or the cost beside the par, or after a win its stars, and any total.
 * @param {Game} game
 * @param {number} stars
 */
function figuresText({level, standing}, stars) {
    const spent = level.hasCosts ? `cost ${numberText(standing.costSoFar)}` : movesText(standing.moves);
    const figures = stars > 0 ? [starRow(stars)] : [spent, `par ${numberText(level.par)}`];
    return [...figures, ...(level.rules.rewards ? [`total ${rewardText(standing.total)}`] : [])].join(" · ");
}

/**
 * How to make the first move, with a finger or with the keys.
 * @param {TileMap} map
 */
function adviceFor(map) {

    if (!map.isWalking) {
        return isTouched() ? "Tap a marked cell." : "Click a marked cell, or press its key.";
    }
    return isTouched() ? "Drag the fox, swipe to run, or tap the arrows."
                       : "Use the arrow keys, with Shift to run.";
}

/**
 * The hint must have an action or turns to keep.
 * @param {Game} game
 * @param {Hint} hint
 */
function hintText({map, state, turns}, {action, turnsToKeep = 0}) {
    if (!action) {
        const fatal = turns[turnsToKeep];
        const where = cellText(fatal.before.cell);
        return fatal.action === Wait ? say("trapped-by-waiting", where)
                                     : say("trapped-by-move", words.actions[fatal.action], where);
    }
    const {push, after} = transition(map, state, action);
    return action === Wait ? say("hint-wait")
                           : say(push ? "hint-push" : "hint-go", words.actions[action], cellText(after.cell));
}

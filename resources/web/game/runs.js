"use strict";

// What a tap, a drag or a run asks for, as core/rules/runs.cpp has it. These only plan: each action is then
// an ordinary turn.

const MaxRunMoves = 5000;

/** @param {Action} action */
function opposite(action) {
    return actionWith({row: -stepOf(action).row, col: -stepOf(action).col});
}

/** @param {Cell} one @param {Cell} other */
function stepsBetween(one, other) {
    return Math.abs(one.row - other.row) + Math.abs(one.col - other.col);
}

/**
 * Whether the player loses hold of the fox.
 * @param {Move} move
 */
function losesHold(move) {
    return move.length > 1 || jumped(move) || move.ending === "lose" || move.push !== null;
}

/**
 * Whether anything but the chaser has changed.
 * @param {Move} move
 */
function changedBoard({before: {board: before}, after: {board: after}}) {
    return after.crates !== before.crates || after.broken !== before.broken ||
        after.isSwitched !== before.isSwitched;
}

/**
 * A move that needs no thought: it changes nothing, is not chased or in mud, and has a way straight back.
 * @param {TileMap} map
 * @param {Move} move
 */
function isRoutine(map, move) {
    return !move.obstacle && !losesHold(move) && !changedBoard(move) && move.chase.length === 0 &&
        move.symbol !== ":" &&
        isSameCell(transition(map, move.after, opposite(move.action)).after.cell, move.before.cell);
}

/**
 * Follows the corridor round its bends for as long as there is nothing to decide.
 * @param {Game} game
 * @param {Action} first
 */
function corridorRun({map, state}, first) {
    const run = [first];
    let move = transition(map, state, first);
    // A ring without a junction ends where it began.
    const isAtAnEnd = () => move.after.held !== move.before.held || isSameCell(move.after.cell, map.exit) ||
        isSameCell(move.after.cell, state.cell);
    while (isRoutine(map, move) && !isAtAnEnd() && run.length < MaxRunMoves) {
        const back = opposite(move.action);
        const onward = validActions(map, move.after).filter((action) => action !== back);
        if (onward.length !== 1) {
            break;
        }
        move = transition(map, move.after, onward[0]);
        if (isRoutine(map, move)) {
            run.push(move.action);
        }
    }
    return run;
}

/**
 * Where each valid move would end. Fog stays as thick as it is: a move into it is marked where its first step
 * comes down, whether or not it would be refused there.
 * @param {Game} game
 * @returns {{step: Action, cell: Cell}[]}
 */
function landingsOf(game) {
    if (!game.isRunning || game.map.isWalking) {
        return [];
    }
    return game.map.steps.flatMap((step) => {
        const {obstacle, target, after} = transition(game.map, game.state, step);
        if (game.isInFog(target)) {
            return obstacle === "turn" ? [] : [{step, cell: target}];
        }
        return obstacle ? [] : [{step, cell: game.isInFog(after.cell) ? target : after.cell}];
    });
}

/**
 * The one step that a tap asks for, which may be one that is refused. With a chaser, a tap on the fox waits.
 * @param {Game} game
 * @param {Cell} cell
 */
function stepAskedFor(game, cell) {
    const {map, state} = game;
    if (map.hasChaser && isSameCell(cell, state.cell)) {
        return Wait;
    }
    const marked = landingsOf(game).find((landing) => isSameCell(landing.cell, cell));
    if (marked || game.isInFog(cell)) {
        return marked?.step;
    }
    const moves = map.steps.map((step) => transition(map, state, step));
    const passing = moves.find((move) => pathOf(map, move).some((passed) => isSameCell(passed, cell)));
    return (passing ?? moves.find((move) => isSameCell(move.target, cell)))?.action;
}

/**
 * For a walker. Empty unless moves in one direction lead to the cell or past it, without a fall or a jump
 * before it.
 * @param {Game} game
 * @param {Cell} to
 */
function straightWalk({map, state}, to) {
    const side =
        actionWith({row: Math.sign(to.row - state.cell.row), col: Math.sign(to.col - state.cell.col)});
    const walk = [];
    let here = state;
    while (Sides.includes(side)) {
        const move = transition(map, here, side);
        walk.push(side);
        if (pathOf(map, move).slice(0, move.length).some((cell) => isSameCell(cell, to))) {
            return walk;
        }
        if (move.obstacle || jumped(move) || move.ending === "lose") {
            break;
        }
        here = move.after;
    }
    return [];
}

/**
 * The cheapest way back to a cell, which enters only visited cells and changes nothing.
 * @param {Game} game
 * @param {Cell} to
 * @returns {Action[] | "none" | "too many states"}
 */
function walkBack(game, to) {
    // So few states can be searched without holding up the page.
    const MaxStates = 20000;
    const isAllowed = (/** @type {Move} */ move) =>
        !changedBoard(move) && pathOf(game.map, move).every((cell) => game.hasBeenOn(cell));
    const found =
        cheapestRoute(game.map, game.state, (state) => isSameCell(state.cell, to), isAllowed, MaxStates);
    return typeof found === "string" ? found : found.map((move) => move.action);
}

/**
 * A walker follows a finger: each move comes nearer to it. A slide, a jump, a push or a fall is made only if
 * the finger is on it. A wall is never walked into, but a door or a gate under the finger is, so that its
 * refusal is explained.
 * @param {Game} game
 * @param {Cell} finger
 */
function walkTowards({map, state}, finger) {
    // A finger that is further ahead has not traced the way.
    const MaxMoves = 16;
    /** @type {Action[]} */
    let best = [];
    let leastGap = stepsBetween(state.cell, finger);
    const seen = new Set();
    const queue = [{here: state, walked: best}];
    for (const {here, walked} of queue) {
        for (const side of Sides) {
            const move = transition(map, here, side);
            const gap = stepsBetween(move.target, finger);
            const walk = [...walked, side];
            if (move.obstacle || losesHold(move)) {
                const isPiece = move.obstacle !== "wall" && move.obstacle !== "outside";
                if (isPiece &&
                    [move.target, ...pathOf(map, move).slice(0, move.length)].some(
                        (cell) => isSameCell(cell, finger))) {
                    return walk;
                }
            } else if (gap < stepsBetween(here.cell, finger) && !seen.has(map.placeOf(move.target))) {
                seen.add(map.placeOf(move.target));
                if (gap < leastGap) {
                    leastGap = gap;
                    best = walk;
                }
                if (gap > 0 && move.ending === "not_over" && walk.length < MaxMoves) {
                    queue.push({here: move.after, walked: walk});
                }
            }
        }
    }
    return best;
}

"use strict";

// What a move does, as core/map/transition.cpp and core/map/movers.cpp have it.

/**
 * @typedef {"" | "movement" | "turn" | "outside" | "wall" | "locked" | "bars" | "one-way" | "corner" |
 *     "chaser" | "crate"} Obstacle
 */

/**
 * What one action does from one state.
 * @typedef {object} Move
 * @property {Action} action
 * @property {State} before
 * @property {State} after
 * @property {Obstacle} obstacle Empty unless the move is refused.
 * @property {Status} ending
 * @property {Cell} target Where the first step comes down, or would.
 * @property {Cell} met The cell of the piece that refused the move or took effect.
 * @property {string} symbol The ground there. If a crate cannot be pushed, it is what stops the crate.
 * @property {number} length How often the step is made. Zero in a refusal or a wait.
 * @property {number} cost
 * @property {{end: Cell, length: number, ground: string} | null} push
 * @property {Cell[]} chase Where the chaser stood, and then its steps. Empty if it had no turn.
 */

/**
 * What keeps the player out of a cell, from whichever side.
 * @param {TileMap} map
 * @param {State} state
 * @param {Cell} cell
 * @returns {Obstacle}
 */
function obstacleAt(map, state, cell) {
    const ground = groundAt(map, state.board, cell);
    if (Kinds.get(ground) === "door") {
        return state.held & map.keyBit(ground) ? "" : "locked";
    }
    if (ground === "=") {
        return "bars";
    }
    return ground === "#" ? "wall" : "";
}

/**
 * Whether the symbol is a gate, and some part of the step goes against its arrow.
 * @param {string} symbol
 * @param {Action} action
 */
function pointsAgainst(symbol, action) {
    if (Kinds.get(symbol) !== "one-way") {
        return false;
    }
    const arrow = stepOf(arrowOf(symbol));
    return arrow.row * stepOf(action).row + arrow.col * stepOf(action).col < 0;
}

/**
 * Why one step is refused, and the cell that is to blame. It may be a move's first, or part of a slide.
 * @param {TileMap} map
 * @param {Move} move
 * @param {Cell} from
 * @param {Cell} to
 * @returns {[Obstacle, Cell] | null}
 */
function refusalOfStep(map, {before, action}, from, to) {
    const obstacle = map.contains(to) ? obstacleAt(map, before, to) : "outside";
    if (obstacle) {
        return [obstacle, to];
    }
    const gate = [to, from].find((cell) => pointsAgainst(map.symbolAt(cell), action));
    if (gate) {
        return ["one-way", gate];
    }
    if (isDiagonal(action) && !map.options.has("cut-corners")) {
        const corner = [{row: from.row, col: to.col}, {row: to.row, col: from.col}].find(
            (cell) => obstacleAt(map, before, cell));
        if (corner) {
            return ["corner", corner];
        }
    }
    if (hasChaser(map, before.board, to)) {
        return ["chaser", to];
    }
    return hasCrate(map, before.board, to) ? ["crate", to] : null;
}

/** @param {TileMap} map @param {Move} move @returns {[Obstacle, Cell] | null} */
function refusalOfFirstStep(map, move) {
    const {cell, heading} = move.before;
    if (!map.steps.includes(move.action)) {
        return ["movement", cell];
    }
    const turning = heading ? turningBetween(heading, move.action) : "ahead";
    if (turning === "back" || map.options.has(`no-${turning}`)) {
        return ["turn", cell];
    }
    return refusalOfStep(map, move, cell, move.target);
}

/**
 * Repeats the move's step for as long as it comes down on slippery ground.
 * @param {TileMap} map
 * @param {Move} move
 */
function slide(map, move) {
    const isSlippery = (/** @type {Cell} */ cell) => {
        const ground = groundAt(map, move.before.board, cell);
        return ground === "~" || (map.options.has("slide") && ground === "." && !isSameCell(cell, map.exit));
    };
    // A slide that wraps would otherwise go round for ever.
    while (isSlippery(move.met) && !isSameCell(move.met, move.before.cell)) {
        const next = map.landingOf(move.met, move.action);
        if (refusalOfStep(map, move, move.met, next)) {
            return;
        }
        move.met = next;
        ++move.length;
    }
}

/** @param {Place[]} places @param {Place} place */
function withPlace(places, place) {
    return [...places, place].sort((one, other) => one - other);
}

/** @param {Move} move @param {Partial<Board>} changes */
function changeBoard(move, changes) {
    move.after = {...move.after, board: {...move.after.board, ...changes}};
}

/**
 * Pushes the crate on the move's target, unless that is refused.
 * @param {TileMap} map
 * @param {Move} move
 */
function pushCrate(map, move) {
    const {board, cell: player} = move.before;
    const isFree = (/** @type {Cell} */ cell) => "._~O".includes(groundAt(map, board, cell)) &&
        !hasCrate(map, board, cell) && !hasChaser(map, board, cell) && !isSameCell(cell, player);
    let end = targetOf(move.target, move.action);
    if (!Sides.includes(move.action) || !isFree(end)) {
        return;
    }
    let length = 1;
    while (groundAt(map, board, end) === "~" && isFree(targetOf(end, move.action))) {
        end = targetOf(end, move.action);
        ++length;
    }
    move.push = {end, length, ground: groundAt(map, board, end)};
    const others = board.crates.filter((place) => place !== map.placeOf(move.target));
    if (move.push.ground === "O") {
        changeBoard(move, {crates: others, filled: withPlace(board.filled, map.placeOf(end))});
    } else {
        changeBoard(move, {crates: withPlace(others, map.placeOf(end))});
    }
}

/**
 * The chaser's part of a turn that has not ended the game.
 * @param {TileMap} map
 * @param {Move} move
 */
function moveChaser(map, move) {
    const ChaserSteps = 2;
    const {board, cell: player} = move.after;
    if (!map.hasChaser) {
        return;
    }
    const isFree = (/** @type {Cell} */ cell) =>
        !"#ABCD=O".includes(groundAt(map, board, cell)) && !hasCrate(map, board, cell);
    let chaser = map.cellAt(board.chaser);
    move.chase = [chaser];
    while (move.chase.length <= ChaserSteps) {
        const across = {row: chaser.row, col: chaser.col + Math.sign(player.col - chaser.col)};
        const upOrDown = {row: chaser.row + Math.sign(player.row - chaser.row), col: chaser.col};
        const next = [across, upOrDown].find((cell) => !isSameCell(cell, chaser) && isFree(cell));
        if (!next) {
            break;
        }
        chaser = next;
        move.chase.push(chaser);
    }
    changeBoard(move, {chaser: map.placeOf(chaser)});
    if (isSameCell(chaser, player)) {
        move.ending = "lose";
    }
}

/**
 * What the cell on which a move ends does, and what becomes of the one that it left.
 * @param {TileMap} map
 * @param {Move} move
 */
function takeEffect(map, move) {
    const {before, met, action} = move;
    const ground = groundAt(map, before.board, met);
    const twin = Kinds.get(ground) === "portal" &&
        map.portals.find((other) => map.symbolAt(other) === ground && !isSameCell(other, met));
    const lengthOfStep = map.options.has("distance") ? Math.hypot(stepOf(action).row, stepOf(action).col) : 1;
    move.symbol = "SE".includes(map.symbolAt(met)) ? map.symbolAt(met) : ground;
    move.cost = lengthOfStep * (ground === ":" ? MudCost : 1);
    move.after = {
        cell: twin || met,
        held: before.held | map.itemAt(met),
        heading: map.hasHeading ? action : "",
        board: move.after.board
    };
    if (groundAt(map, before.board, before.cell) === "%" && !isSameCell(move.after.cell, before.cell)) {
        changeBoard(move, {broken: withPlace(before.board.broken, map.placeOf(before.cell))});
    }
    if (ground === "!") {
        changeBoard(move, {isSwitched: !before.board.isSwitched});
    }
}

/** @param {TileMap} map @param {Move} move */
function symbolOfRefusal(map, {before: {board}, action, obstacle, met}) {
    if (obstacle !== "crate" || !Sides.includes(action)) {
        return groundAt(map, board, met);
    }
    const beyond = targetOf(met, action);
    if (hasCrate(map, board, beyond)) {
        return "$";
    }
    return hasChaser(map, board, beyond) ? "M" : groundAt(map, board, beyond);
}

/**
 * The only code that knows what a move does.
 * @param {TileMap} map
 * @param {State} state
 * @param {Action} action One of the map's.
 */
function transition(map, state, action) {
    const target = map.landingOf(state.cell, action);
    /** @type {Move} */
    const move = {
        action,
        before: state,
        after: state,
        obstacle: "",
        ending: "not_over",
        target,
        met: target,
        symbol: ".",
        length: 0,
        cost: 0,
        push: null,
        chase: [],
    };
    if (action === Wait) {
        move.cost = 1;
        moveChaser(map, move);
        return move;
    }
    const refusal = refusalOfFirstStep(map, move);
    if (refusal?.[0] === "crate") {
        pushCrate(map, move);
    }
    if (refusal && !move.push) {
        [move.obstacle, move.met] = refusal;
        move.symbol = symbolOfRefusal(map, move);
        return move;
    }
    move.length = 1;
    if (!move.push) {
        slide(map, move);
    }
    takeEffect(map, move);
    move.ending = endingAt(map, move.after);
    if (move.ending === "not_over") {
        moveChaser(map, move);
    }
    return move;
}

/**
 * Into a pit, whether or not the rules let that end the game.
 * @param {Move} move
 */
function fell(move) {
    return !move.obstacle && move.symbol === "O";
}

/**
 * Through a portal, or from a pit back to the start.
 * @param {Move} move
 */
function jumped(move) {
    return !move.obstacle && !isSameCell(move.after.cell, move.met);
}

/**
 * Each cell that the move entered, a portal's twin last.
 * @param {TileMap} map
 * @param {Move} move
 */
function pathOf(map, move) {
    const cells = [];
    let cell = move.before.cell;
    for (let passed = 0; passed < move.length; ++passed) {
        cell = map.landingOf(cell, move.action);
        cells.push(cell);
    }
    return jumped(move) ? [...cells, move.after.cell] : cells;
}

/** @param {TileMap} map @param {State} state */
function validActions(map, state) {
    return map.actions.filter((action) => !transition(map, state, action).obstacle);
}

/**
 * The number that an agent sees for a cell.
 * @param {TileMap} map
 * @param {State} state
 * @param {Cell} cell
 */
function observationAt(map, state, cell) {
    if (isSameCell(cell, state.cell)) {
        return "0.5";
    }
    return obstacleAt(map, state, cell) || hasCrate(map, state.board, cell) ? "0" : "1";
}

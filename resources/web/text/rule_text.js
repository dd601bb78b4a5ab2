"use strict";

// The table of how a turn was decided, as core/text/rule_text.cpp has it.

/** @typedef {[label: string, value: string, tone?: Tone]} TableRow */

/** @param {Cell} cell @param {boolean} isPlain */
function placeText(cell, isPlain) {
    return isPlain ? cellText(cell) : say("place-from-zero", cellText(cell), `[${cell.row}, ${cell.col}]`);
}

/**
 * The questions about the cell on which the first step comes down.
 * @param {TileMap} map
 * @param {Turn} turn
 * @returns {TableRow[]}
 */
function checksOfCell(map, turn) {
    if (turn.obstacle === "outside") {
        return [[say("row-is-inside"), say("no-off-the-map"), "bad"], [say("row-is-open"), say("not-asked")]];
    }
    /** @type {TableRow[]} */
    const rows = [[say("row-is-inside"), say("yes"), "good"]];
    if (turn.obstacle === "wall") {
        return [...rows, [say("row-is-open"), say("no-wall"), "bad"]];
    }
    rows.push([say("row-is-open"), say("yes"), "good"]);
    if (turn.obstacle) {
        rows.push([say("row-is-allowed"), say("no-because", refusalText(map, turn)), "bad"]);
    }
    return rows;
}

/**
 * The questions about the first step, as far as they are asked.
 * @param {TileMap} map
 * @param {Turn} turn
 * @returns {TableRow[]}
 */
function checksOf(map, turn) {
    if (turn.action === Wait) {
        return [[say("row-is-allowed"), say("yes-to-waiting"), "good"]];
    }
    /** @type {TableRow[]} */
    const rows = [];
    for (const {obstacle,
             question,
             isAsked} of [{obstacle: "movement", question: say("row-is-step"), isAsked: !map.isWalking},
             {obstacle: "turn", question: say("row-may-turn"), isAsked: map.hasHeading},
    ]) {
        if (turn.obstacle === obstacle) {
            return [...rows, [question, say("no-because", refusalText(map, turn)), "bad"]];
        }
        if (isAsked) {
            rows.push([question, say("yes"), "good"]);
        }
    }
    return [...rows, ...checksOfCell(map, turn)];
}

/**
 * A row that does not apply has an empty value.
 * @param {Game} game
 * @param {Turn} turn
 * @returns {TableRow[]}
 */
function eventsOf(game, turn) {
    const {map, level} = game;
    const {held, heading, board} = turn.after;
    const slid = sayCounted(
        Sides.includes(turn.action) ? "slid-cells" : "slid-steps", turn.length, cellText(turn.met));
    return [
        [say("row-slide"), turn.length > 1 ? slid : ""],
        [say("row-piece"), sentences(...effectsOf(game, turn))],
        [say("row-chaser"), chaseText(game, turn)],
        [
            say("row-pads"),
            map.pads.length > 0
                ? sayCounted("pads-filled", map.pads.length - emptyPads(map, board), map.pads.length)
                : ""
        ],
        [say("row-held"), map.keyLetters.length + map.gems.length > 0 ? heldText(map, held) : ""],
        [say("row-heading"), heading && words.actions[heading]],
        [
            say("row-cost"),
            level.hasCosts
                ? say("changed-to", numberText(turn.costSoFar - turn.cost), numberText(turn.costSoFar))
                : ""
        ],
    ];
}

/** @param {Game} game @param {Turn} turn */
function rewardOfTurnText({map, level: {rules}}, turn) {
    if (!rules.rewards) {
        return say("no-reward", rules.name);
    }
    const reward = rewardWithReason(map, turn);
    return turn.cost > 1 ? say("reward-times-cost", reward, numberText(turn.cost)) : reward;
}

/**
 * In plain words it has no numbers from zero, no delta, no mode, and no reward where the rules give none.
 * @param {Game} game
 * @param {Turn} turn
 * @returns {TableRow[]}
 */
function decisionOf(game, turn, isPlain = false) {
    const {map} = game;
    const {action, intended, mode, moves, target} = turn;
    const withSign = (/** @type {number} */ delta) => (delta > 0 ? "+" : "") + delta;
    const modeText = mode === "blocked" ? say("mode-is-blocked", mode) : mode;
    const isOverTheEdge = !isSameCell(target, targetOf(turn.before.cell, action));
    /** @type {TableRow[]} */
    const rows = [
        [
            say("row-slip"),
            intended === action ? "" : say("slip-turned", words.actions[intended], words.actions[action]),
            "warning"
        ],
        [
            say("row-action"),
            isPlain ? words.actions[action]
                    : say("action-and-delta", words.actions[action], map.actions.indexOf(action),
                          withSign(stepOf(action).row), withSign(stepOf(action).col))
        ],
        [
            say("row-target"),
            isOverTheEdge ? say("place-over-the-edge", placeText(target, isPlain))
                          : placeText(target, isPlain)
        ],
        ...checksOf(map, turn),
        ...eventsOf(game, turn),
        [say("row-mode"), isPlain ? "" : modeText],
        [say("row-position"), placeText(turn.after.cell, isPlain)],
        [say("row-moves"), turn.obstacle ? say("still", moves) : say("changed-to", moves - 1, moves)],
        [say("row-reward"), isPlain && !game.level.rules.rewards ? "" : rewardOfTurnText(game, turn)],
    ];
    return rows.filter(([, value]) => value);
}

/**
 * The whole table for a game as it stands.
 * @param {Game} game
 * @param {boolean} isPlain
 * @returns {TableRow[]}
 */
function decisionTable(game, isPlain) {
    const {map, state, lastTurn} = game;
    const nameOf = (/** @type {Action} */ action) => isPlain
        ? words.actions[action]
        : say("action-and-number", words.actions[action], map.actions.indexOf(action));
    /** @type {TableRow[]} */
    const rows = lastTurn ? decisionOf(game, lastTurn, isPlain) : [
        [say("row-mode"), isPlain ? "" : game.standing.mode],
        [say("row-position"), placeText(state.cell, isPlain)]
    ];
    rows.push([say("row-valid-now"), validActions(map, state).map(nameOf).join(", ") || say("no-action")]);
    return rows.filter(([, value]) => value);
}

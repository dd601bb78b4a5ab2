"use strict";

// Chooses the engine's phrases for a turn, as core/text/turn_text.cpp does.

/**
 * Whether the move went over an edge of the map.
 * @param {TileMap} map
 * @param {Move} move
 */
function wrapped(map, {before: {cell}, action, length}) {
    return !map.contains(
        {row: cell.row + stepOf(action).row * length, col: cell.col + stepOf(action).col * length});
}

/**
 * The name of the phrase for a move that went as it was meant to.
 * @param {TileMap} map
 * @param {Move} move
 */
function arrivalPhrase(map, move) {
    const wins = move.ending === "win";
    if (move.length > 1) {
        if (wrapped(map, move)) {
            return wins ? "slid-over-edge-to-exit" : "slid-over-edge";
        }
        return wins ? "slid-to-exit" : "slid";
    }
    if (!Sides.includes(move.action) && !isDiagonal(move.action)) {
        if (wrapped(map, move)) {
            return wins ? "jumped-over-edge-to-exit" : "jumped-over-edge";
        }
        return wins ? "jumped-to-exit" : "jumped";
    }
    if (wrapped(map, move)) {
        return wins ? "moved-over-edge-to-exit" : "moved-over-edge";
    }
    return wins ? "moved-to-exit" : "moved";
}

/** @param {Game} game @param {NonNullable<Move["push"]>} push */
function pushText(game, {end, length, ground}) {
    if (game.isInFog(end)) {
        return say("slid-crate-into-fog");
    }
    if (ground === "O") {
        return say(length > 1 ? "slid-crate-into-pit" : "pushed-crate-into-pit", cellText(end));
    }
    if (ground === "_") {
        return say(length > 1 ? "slid-crate-onto-pad" : "pushed-crate-onto-pad", cellText(end));
    }
    return say(length > 1 ? "slid-crate" : "pushed-crate", cellText(end));
}

/**
 * What the piece on which a move ends has done. Empty for nothing.
 * @param {TileMap} map
 * @param {Move} move
 */
function groundText(map, move) {
    const name = words.tiles[move.symbol];
    if (move.obstacle) {
        return "";
    }
    if (move.after.held !== move.before.held) {
        return move.symbol === "*" ? say("picked-up-gem") : say("picked-up-key", name);
    }
    if (fell(move)) {
        return say(jumped(move) ? "fell-to-start" : "fell");
    }
    if (jumped(move)) {
        return say("took-portal", name, cellText(move.after.cell));
    }
    if (move.symbol === "E" && move.ending !== "win") {
        return say(emptyPads(map, move.after.board) > 0 ? "exit-lacks-crates" : "exit-lacks-gems");
    }
    switch (Kinds.get(move.symbol)) {
    case "mud":
        return say("waded", name, numberText(move.cost));
    case "switch":
        return say("threw-switch");
    case "door":
        return say("passed-door", name);
    default:
        return "";
    }
}

/**
 * What the pieces did on a move, as sentences.
 * @param {Game} game
 * @param {Move} move
 */
function effectsOf(game, move) {
    const brokeFloor = move.after.board.broken !== move.before.board.broken;
    return [
        move.push ? pushText(game, move.push) : "",
        brokeFloor ? say("broke-floor", cellText(move.before.cell)) : "",
        groundText(game.map, move),
    ].filter(Boolean);
}

/**
 * Empty if the chaser had no turn.
 * @param {Game} game
 * @param {Move} move
 */
function chaseText(game, {obstacle, after, chase}) {
    if (!obstacle && hasChaser(game.map, after.board, after.cell)) {
        return say("chaser-caught");
    }
    if (chase.length === 0) {
        return "";
    }
    const end = chase[chase.length - 1];
    if (game.isInFog(end)) {
        return say("chaser-in-fog");
    }
    const sides = chase.slice(1).map(
        ({row, col}, index) =>
            words.actions[actionWith({row: row - chase[index].row, col: col - chase[index].col})]);
    return sides.length === 0 ? say("chaser-stuck", cellText(end))
                              : say("chaser-went", listText(sides), cellText(end));
}

/** @param {TileMap} map @param {Move} move */
function stoppedCrateText(map, {action, before, met, symbol}) {
    const beyond = targetOf(met, action);
    if (!Sides.includes(action)) {
        return say("crate-needs-side", cellText(met));
    }
    if (!map.contains(beyond)) {
        return say("crate-at-edge", cellText(met));
    }
    if (isSameCell(beyond, before.cell)) {
        return say("crate-meets-player", cellText(met));
    }
    if (map.itemAt(beyond) !== 0 && symbol !== "M") {
        return say("crate-meets-item", cellText(met));
    }
    return say("crate-is-stopped", cellText(met), words.tiles[symbol], cellText(beyond));
}

/**
 * Why a move was refused: "(2, 5) is a wall".
 * @param {TileMap} map
 * @param {Move} move
 */
function refusalText(map, move) {
    const {symbol, before: {heading}} = move;
    const where = cellText(move.met);
    switch (move.obstacle) {
    case "wall":
        return say("is-wall", where);
    case "locked":
        return say("door-needs-key", where, words.tiles[symbol.toLowerCase()]);
    case "one-way":
        return say("gate-points", where, words.actions[arrowOf(symbol)]);
    case "bars":
        return say("bars-are-shut", where);
    case "chaser":
        return say("chaser-stands", where);
    case "crate":
        return stoppedCrateText(map, move);
    case "movement":
        return say("no-such-step");
    case "turn":
        return say({left: "turns-left",
            right: "turns-right",
            back: "turns-back",
            ahead: ""}[turningBetween(heading, move.action)],
            words.actions[heading]);
    case "corner":
        return say({"#": "cuts-wall", "=": "cuts-bars"}[symbol] ?? "cuts-door", where);
    default:
        return say("is-outside", where);
    }
}

/**
 * "Moved Right to (2, 3)." or "Cannot move Right: (2, 5) is a wall."
 * @param {Game} game
 * @param {Turn} turn
 */
function turnText(game, turn) {
    const hasSlipped = turn.intended !== turn.action;
    const [intended, direction] = [words.actions[turn.intended], words.actions[turn.action]];
    if (turn.obstacle) {
        const refusal = refusalText(game.map, turn);
        return hasSlipped ? say("refused-after-slip", intended, direction, refusal)
                          : say("refused", direction, refusal);
    }
    if (turn.action === Wait) {
        return sentences(say("waited", cellText(turn.before.cell)), chaseText(game, turn));
    }
    const arrival = hasSlipped
        ? say(turn.ending === "win" ? "slipped-to-exit" : "slipped", intended, direction, cellText(turn.met))
        : say(arrivalPhrase(game.map, turn), direction, cellText(turn.met));
    return sentences(arrival, ...effectsOf(game, turn), chaseText(game, turn));
}

/**
 * "-0.04 for a new cell".
 * @param {TileMap} map
 * @param {Turn} turn
 */
function rewardWithReason(map, {rule, reward, after}) {
    const reasons = {
        exit: "for-exit",
        blocked: "for-blocked",
        invalid: "for-invalid",
        revisit: "for-revisit",
        move: "for-move",
        pit: "for-pit"
    };
    const isCaught = rule === "pit" && hasChaser(map, after.board, after.cell);
    return say("reward-for", rewardText(reward), say(isCaught ? "for-caught" : reasons[rule]));
}

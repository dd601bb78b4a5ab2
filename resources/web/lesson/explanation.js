"use strict";

// The views that stand under a step of a lesson, apart from the history.

/** @param {HTMLElement} parent @param {TableRow[]} rows */
function addTable(parent, rows) {
    const table = addElement(parent, "dl");
    for (const [label, value, tone] of rows) {
        addElement(table, "dt", label);
        addElement(table, "dd", value, tone);
    }
}

/**
 * @param {HTMLElement} parent
 * @param {Verdict[]} [verdicts] Without them, all have passed.
 */
function addChecks(parent, verdicts) {
    addTable(parent, words.checks.map((title, index) => {
        const verdict = verdicts ? verdicts[index] : true;
        if (verdict === null) {
            return [title, say("check-not-run")];
        }
        return verdict ? [title, say("check-passed"), "good"] : [title, say("check-failed"), "bad"];
    }));
}

/**
 * How the last turn was decided.
 * @param {HTMLElement} parent
 * @param {Game} game
 * @param {boolean} isPlain
 * @param {Rulebook} [otherRules]
 */
function addDecision(parent, game, isPlain, otherRules) {
    const turn = game.lastTurn;
    addTable(parent, decisionTable(game, isPlain));
    if (turn && otherRules && !isPlain) {
        const reward = rewardFor(otherRules, turn.rule, turn.cost);
        addElement(parent, "p",
            reward === turn.reward
                ? ""
                : say("reward-elsewhere", otherRules.name, rewardText(reward), rewardText(turn.reward)),
            "quiet");
    }
}

/**
 * What an agent sees: the numbers around the fox as a grid, and the beginning of the flat array.
 * @param {HTMLElement} parent
 * @param {Game} game
 */
function addObservation(parent, game) {
    const [Reach, MaxListed] = [10, 64];
    const {map, state, lastTurn: turn} = game;
    const count = map.rowCount * map.colCount;
    const valueAt = (/** @type {Cell} */ cell) => game.isInFog(cell) ? "?" : observationAt(map, state, cell);
    const box = addElement(parent, "div");
    box.id = "observation";
    const table = addElement(box, "table");
    for (let row = Math.max(state.cell.row - Reach, 0);
        row < Math.min(state.cell.row + Reach + 1, map.rowCount); ++row) {
        const line = addElement(table, "tr");
        for (let col = Math.max(state.cell.col - Reach, 0);
            col < Math.min(state.cell.col + Reach + 1, map.colCount); ++col) {
            const value = valueAt({row, col});
            addElement(line, "td", value, {"0": "wall", "0.5": "player", "1": "", "?": ""}[value]);
        }
    }
    const flat = Array.from({length: Math.min(count, MaxListed)}, (_, place) => valueAt(map.cellAt(place)));
    addElement(parent, "p", sayCounted("observed", count, map.placeOf(state.cell)));
    addElement(parent, "p", `[${flat.join(", ")}${count > MaxListed ? ", …" : ""}]`, "quiet");
    if (turn) {
        addElement(parent, "p",
            say("returned", map.actions.indexOf(turn.intended), rewardText(turn.reward), turn.status,
                cellText(turn.after.cell), turn.mode, rewardText(turn.total)));
    }
}

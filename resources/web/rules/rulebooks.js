"use strict";

// Slips, rewards and stars, as core/rules/game.cpp and core/rules/stars.h have them.

/**
 * Rewards are whole hundredths, so that totals are exact.
 * @typedef {object} Rulebook
 * @property {string} name
 * @property {string} text The name and any changes, as in a level's field.
 * @property {Record<"exit" | "invalid" | "revisit" | "move" | "pit", number>} [rewards]
 * @property {number} [minimum] The game is lost once its total is below this.
 * @property {number} slip
 * @property {boolean} pitSendsBack
 */

/** @typedef {"exit" | "blocked" | "invalid" | "revisit" | "move" | "pit"} RewardRule */

/**
 * @typedef {object} Standing How a game stands.
 * @property {State} after
 * @property {"start" | "valid" | "invalid" | "blocked"} mode
 * @property {Status} status
 * @property {number} moves
 * @property {number} costSoFar
 * @property {number} total
 */

/** @typedef {Move & Standing & {intended: Action, rule: RewardRule, reward: number}} Turn */

/**
 * The first number of SplitMix64 from that seed.
 * @param {bigint} seed
 */
function splitMix(seed) {
    let mixed = BigInt.asUintN(64, seed + 0x9E3779B97F4A7C15n);
    mixed = BigInt.asUintN(64, (mixed ^ mixed >> 30n) * 0xBF58476D1CE4E5B9n);
    mixed = BigInt.asUintN(64, (mixed ^ mixed >> 27n) * 0x94D049BB133111EBn);
    return mixed ^ mixed >> 31n;
}

/**
 * What an action turns into. Nothing but the seed and the number of the turn decides that.
 * @param {TileMap} map
 * @param {Rulebook} rules
 * @param {Action} intended
 * @param {number} seed
 * @param {number} turnsBefore
 */
function appliedAction(map, {slip}, intended, seed, turnsBefore) {
    const draw =
        slip > 0 ? Number(splitMix(splitMix(BigInt(seed)) ^ BigInt(turnsBefore)) >> 11n) / 2 ** 53 : 1;
    if (draw >= slip) {
        return intended;
    }
    // The first half of the slip's chance goes right, and the second left.
    const {row, col} = stepOf(intended);
    const turned = actionWith(draw < slip / 2 ? {row: col, col: -row} : {row: -col, col: row});
    return map.steps.includes(turned) ? turned : intended;
}

/**
 * `transition`, and then the way back to the start if the rules have one after a fall.
 * @param {TileMap} map
 * @param {Rulebook} rules
 * @param {State} state
 * @param {Action} action
 */
function moveUnder(map, rules, state, action) {
    const move = transition(map, state, action);
    if (rules.pitSendsBack && fell(move) && !hasCrate(map, move.after.board, map.start)) {
        move.ending = "not_over";
        move.after = {...move.after, cell: map.start, heading: ""};
        moveChaser(map, move);
    }
    return move;
}

/** @param {TileMap} map @param {Move} move @param {boolean} isRevisit @returns {RewardRule} */
function ruleFor(map, move, isRevisit) {
    if (move.obstacle) {
        return validActions(map, move.after).length === 0 ? "blocked" : "invalid";
    }
    if (move.ending === "win") {
        return "exit";
    }
    if (fell(move) || hasChaser(map, move.after.board, move.after.cell)) {
        return "pit";
    }
    return isRevisit ? "revisit" : "move";
}

/**
 * As C++ rounds: a half goes away from zero.
 * @param {number} value
 */
function rounded(value) {
    return Math.sign(value) * Math.round(Math.abs(value));
}

/** @param {Rulebook} rules @param {RewardRule} rule @param {number} cost */
function rewardFor({rewards, minimum}, rule, cost) {
    const BlockedBelowMinimum = 100;
    if (!rewards) {
        return 0;
    }
    if (rule === "blocked") {
        return minimum === undefined ? rewards.invalid : minimum - BlockedBelowMinimum;
    }
    return rule === "move" || rule === "revisit" ? rounded(rewards[rule] * cost) : rewards[rule];
}

/**
 * The turn that a move makes under a rulebook.
 * @param {TileMap} map
 * @param {Rulebook} rules
 * @param {Standing} before
 * @param {Move} move
 * @param {Action} intended
 * @param {boolean} isRevisit Whether the move ends on a cell that was visited since something was last picked
 *     up.
 * @returns {Turn}
 */
function turnOf(map, rules, before, move, intended, isRevisit) {
    const rule = ruleFor(map, move, isRevisit);
    const reward = rewardFor(rules, rule, move.cost);
    const total = before.total + reward;
    return {
        ...move,
        intended,
        rule,
        reward,
        total,
        mode: rule === "blocked" || rule === "invalid" ? rule : "valid",
        status: total < (rules.minimum ?? -Infinity) ? "lose" : move.ending,
        moves: before.moves + (move.obstacle ? 0 : 1),
        costSoFar: before.costSoFar + move.cost,
    };
}

const MaxStars = 3;

/** Costs that are lengths are added up in floating point, so two that are this near are equal. */
const CostTolerance = 1e-6;

/** @param {number} par */
function mostCostForTwoStars(par) {
    return par + par / 4;
}

/** @param {number} cost @param {number} par @param {boolean} wasHelped */
function starsFor(cost, par, wasHelped) {
    if (wasHelped || cost > mostCostForTwoStars(par) + CostTolerance) {
        return 1;
    }
    return cost > par + CostTolerance ? 2 : MaxStars;
}

"use strict";

// This folder is the one place where the rules are written a second time, and web_rules_test holds it to the
// engine. It knows neither the page nor any sentence. This file has cells, steps and routes.

/** @typedef {{row: number, col: number}} Cell Counted from zero. */
/** @typedef {number} Place A cell's number, row by row. */
/** @typedef {string} Action A letter for each cell of the step, such as "R" or "UUL". Waiting is "W". */

const Sides = ["L", "U", "R", "D"];
const Wait = "W";

/** @type {Map<Action, Cell>} */
const stepsOfActions = new Map();

/**
 * The rows and the columns that an action goes.
 * @param {Action} action
 * @returns {Cell}
 */
function stepOf(action) {
    let step = stepsOfActions.get(action);
    if (!step) {
        const count = (/** @type {string} */ letter) => action.split(letter).length - 1;
        step = {row: count("D") - count("U"), col: count("R") - count("L")};
        stepsOfActions.set(action, step);
    }
    return step;
}

/** @param {Cell} step @returns {Action} */
function actionWith({row, col}) {
    return (row < 0 ? "U" : "D").repeat(Math.abs(row)) + (col < 0 ? "L" : "R").repeat(Math.abs(col));
}

/** @param {Action} action */
function isDiagonal(action) {
    return Math.abs(stepOf(action).row) === 1 && Math.abs(stepOf(action).col) === 1;
}

/** @param {Cell} cell @param {Action} action @returns {Cell} */
function targetOf(cell, action) {
    const step = stepOf(action);
    return {row: cell.row + step.row, col: cell.col + step.col};
}

/** @param {Cell} one @param {Cell} other */
function isSameCell(one, other) {
    return one.row === other.row && one.col === other.col;
}

/** @param {Action} last @param {Action} next */
function turningBetween(last, next) {
    // These are the cross product and the dot product of the two steps.
    const leftwards = stepOf(last).row * stepOf(next).col - stepOf(last).col * stepOf(next).row;
    const onwards = stepOf(last).row * stepOf(next).row + stepOf(last).col * stepOf(next).col;
    if (leftwards !== 0) {
        return leftwards > 0 ? "left" : "right";
    }
    return onwards > 0 ? "ahead" : "back";
}

/**
 * Such as "RR(DR)".
 * @param {Action[]} route
 */
function toLetters(route) {
    return route.map((action) => action.length > 1 ? `(${action})` : action).join("");
}

/**
 * Null if the text is no route.
 * @param {string} text
 * @returns {Action[] | null}
 */
function parseRoute(text) {
    const words = text.toUpperCase().match(/\([LURD]+\)|[^\s,;]/g) ?? [];
    const route = words.map((word) => word.length > 1 ? actionWith(stepOf(word)) : word);
    return route.every((action) => /^([LURD]+|W)$/.test(action)) ? route : null;
}

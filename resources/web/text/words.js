"use strict";

// The names, numbers and lists that messages take as arguments. The wording is the engine's.

const words = pageData.words;

/**
 * The engine's phrase of that name, with the words put in for %1, %2 and so on.
 * @param {string} name
 * @param {...(string | number)} fillings
 */
function say(name, ...fillings) {
    return filledIn(words.phrases[name], fillings);
}

/**
 * The same for a phrase with a count in place of %n, in the plural form that suits the count.
 * @param {string} name
 * @param {number} count
 * @param {...(string | number)} fillings
 */
function sayCounted(name, count, ...fillings) {
    const {one, other} = words.plurals[name];
    return filledIn((count === 1 ? one : other).replace(/%n/g, numberText(count)), fillings);
}

/**
 * @param {string} pattern
 * @param {(string | number)[]} fillings
 */
function filledIn(pattern, fillings) {
    return pattern.replace(/%(\d)/g, (_, number) => String(fillings[number - 1]));
}

/**
 * "(2, 5)", counted from one.
 * @param {Cell} cell
 */
function cellText({row, col}) {
    return `(${row + 1}, ${col + 1})`;
}

/**
 * "12,345", with two decimals unless it is whole.
 * @param {number} value
 */
function numberText(value) {
    const decimals = Math.abs(value - Math.round(value)) < CostTolerance ? 0 : 2;
    return value.toFixed(decimals).replace(/\B(?=(\d{3})+(\.|$))/g, ",");
}

/**
 * "+1.00", "-0.04".
 * @param {number} hundredths
 */
function rewardText(hundredths) {
    return (hundredths > 0 ? "+" : "") + (hundredths / 100).toFixed(2);
}

/**
 * "8 moves", as a label by itself.
 * @param {number} count
 */
function movesText(count) {
    return sayCounted("moves", count);
}

/**
 * "a, b and c".
 * @param {string[]} items
 */
function listText(items) {
    return items.length < 2 ? items.join("")
                            : say("and", items.slice(0, -1).join(", "), items[items.length - 1]);
}

/**
 * "(2, 2), (2, 6), (3, 1) and 3 more".
 * @param {Cell[]} cells
 */
function cellsText(cells) {
    const MaxNamed = 3;
    const named = cells.slice(0, MaxNamed).map(cellText);
    return listText(
        cells.length > MaxNamed ? [...named, say("and-more", numberText(cells.length - MaxNamed))] : named);
}

/** @param {string} text */
function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * With a capital and a full stop.
 * @param {string} clause
 */
function sentence(clause) {
    return capitalised(/[.!]$/.test(clause) ? clause : `${clause}.`);
}

/**
 * Joins those that are not empty.
 * @param {...string} parts
 */
function sentences(...parts) {
    return parts.filter(Boolean).join(" ");
}

/**
 * "★★☆".
 * @param {number} stars
 */
function starRow(stars) {
    return "★".repeat(stars) + "☆".repeat(MaxStars - stars);
}

"use strict";

// A map, and what is on its cells in a state, as core/map/tile_map.h and core/map/board_now.h have it.

/**
 * What the pieces have changed. The lists are in reading order, and the chaser's place is -1 if there is
 * none.
 * @typedef {{crates: Place[], broken: Place[], filled: Place[], chaser: Place, isSwitched: boolean}} Board
 */

/**
 * All that decides what a move does. A state and its board never change, so they may be shared.
 * @typedef {object} State
 * @property {Cell} cell
 * @property {number} held A bit for each key letter that the map has, and then one for each gem.
 * @property {Action} heading The last step where some turn is forbidden, and otherwise empty.
 * @property {Board} board
 */

/** @typedef {"not_over" | "win" | "lose"} Status */

const KindsOfSymbols = {
    "#": "wall",
    ".": "floor",
    "S": "start",
    "E": "exit",
    "abcd": "key",
    "ABCD": "door",
    "<^>v": "one-way",
    "*": "gem",
    "~": "ice",
    ":": "mud",
    "O": "pit",
    "123456789": "portal",
    "$&": "crate",
    "_": "pad",
    "!": "switch",
    "=": "shut bars",
    "-": "open bars",
    "%": "cracked floor",
    "M": "chaser",
};

/** The same, for each symbol by itself. */
const Kinds =
    new Map(Object.entries(KindsOfSymbols).flatMap(([all, kind]) => [...all].map((one) => [one, kind])));

const MudCost = 5;

/**
 * The side to which a one-way gate points.
 * @param {string} gate
 */
function arrowOf(gate) {
    return Sides["<^>v".indexOf(gate)];
}

/**
 * A level's cells and its movement. It never changes. The map may be invalid, and then only `validate` takes
 * it.
 */
class TileMap {
    /** @param {Level} level */
    constructor({text, movement}) {
        this.isLevel = text.startsWith("mazewright level");
        this.rows = text.slice(this.isLevel ? text.indexOf("\n\n") + 2 : 0).split("\n").slice(0, -1);
        this.rowCount = this.rows.length;
        this.colCount = this.rows.reduce((widest, row) => Math.max(widest, row.length), 0);
        this.start = this.cellsWith(/S/g)[0];
        this.exit = this.cellsWith(/E/g)[0];
        this.pads = this.cellsWith(/[_&]/g);
        this.portals = this.cellsWith(/[1-9]/g);
        this.gems = this.placesWith(/\*/g);
        this.keyLetters = [..."abcd"].filter((letter) => this.rows.some((row) => row.includes(letter)));
        this.gemBits = (2 ** this.gems.length - 1) << this.keyLetters.length;
        /** @type {Board} */
        this.firstBoard = {
            crates: this.placesWith(/[$&]/g),
            broken: [],
            filled: [],
            chaser: this.placesWith(/M/g)[0] ?? -1,
            isSwitched: false,
        };
        this.hasChaser = this.firstBoard.chaser >= 0;

        this.steps = movement.steps;
        this.options = new Set(movement.options);
        this.actions = [...new Set([...Sides, ...this.steps, ...(this.hasChaser ? [Wait] : [])])];
        this.hasHeading = ["no-back", "no-left", "no-right"].some((option) => this.options.has(option));
        this.isWalking = this.steps.length === Sides.length &&
            Sides.every((side) => this.steps.includes(side)) && !this.options.has("slide") &&
            !this.options.has("wrap") && !this.hasHeading;
        this.isPlain = this.isWalking && this.rows.every((row) => !/[^#.SE]/.test(row));
    }

    /** @param {RegExp} symbols @returns {Cell[]} */
    cellsWith(symbols) {
        return this.rows.flatMap(
            (text, row) => [...text.matchAll(symbols)].map((match) => ({row, col: match.index ?? 0})));
    }

    /** @param {RegExp} symbols */
    placesWith(symbols) {
        return this.cellsWith(symbols).map((cell) => this.placeOf(cell));
    }

    /** @param {Cell} cell */
    contains({row, col}) {
        return row >= 0 && row < this.rowCount && col >= 0 && col < this.colCount;
    }

    /**
     * A cell outside the map has a place that nothing is ever on.
     * @param {Cell} cell
     * @returns {Place}
     */
    placeOf(cell) {
        return this.contains(cell) ? cell.row * this.colCount + cell.col : NaN;
    }

    /** @param {Place} place @returns {Cell} */
    cellAt(place) {
        return {row: Math.floor(place / this.colCount), col: place % this.colCount};
    }

    /**
     * As in the text. All is wall outside, and a cell that a short row lacks is empty.
     * @param {Cell} cell
     */
    symbolAt(cell) {
        return this.contains(cell) ? this.rows[cell.row].charAt(cell.col) : "#";
    }

    /** @param {string} symbol */
    isTile(symbol) {
        return Kinds.has(symbol) && (this.isLevel || "#.SE".includes(symbol));
    }

    /**
     * For a key or its door. Zero if the map has no such key.
     * @param {string} symbol
     */
    keyBit(symbol) {
        const number = this.keyLetters.indexOf(symbol.toLowerCase());
        return number < 0 ? 0 : 1 << number;
    }

    /**
     * The bit of the key or the gem that lies on the cell, or zero.
     * @param {Cell} cell
     */
    itemAt(cell) {
        const symbol = this.symbolAt(cell);
        if (symbol === "*") {
            return 1 << (this.keyLetters.length + this.gems.indexOf(this.placeOf(cell)));
        }
        return Kinds.get(symbol) === "key" ? this.keyBit(symbol) : 0;
    }

    /**
     * Whether the cell's key or gem has been taken, or its door unlocked.
     * @param {Cell} cell
     * @param {number} held
     */
    isSpent(cell, held) {
        const symbol = this.symbolAt(cell);
        return (held & (Kinds.get(symbol) === "door" ? this.keyBit(symbol) : this.itemAt(cell))) !== 0;
    }

    /**
     * Whether one of the steps leads from one cell to the other, without going over an edge.
     * @param {Cell} from
     * @param {Cell} to
     */
    hasStepBetween(from, to) {
        return this.steps.some((step) => isSameCell(targetOf(from, step), to));
    }

    /**
     * Where a step comes down. Unless it wraps, that may be off the map.
     * @param {Cell} from
     * @param {Action} action
     */
    landingOf(from, action) {
        const target = targetOf(from, action);
        const wrapped = (/** @type {number} */ value, /** @type {number} */ count) =>
            (value % count + count) % count;
        return this.options.has("wrap")
            ? {row: wrapped(target.row, this.rowCount), col: wrapped(target.col, this.colCount)}
            : target;
    }

    /**
     * The state of a game that begins on the cell, where it picks up what lies there.
     * @param {Cell} cell
     * @returns {State}
     */
    startingAt(cell) {
        return {cell, held: this.itemAt(cell), heading: "", board: this.firstBoard};
    }
}

/**
 * Equal states have the same key.
 * @param {State} state
 */
function keyOf({cell, held, heading, board}) {
    return [
        cell.row, cell.col, held, heading, board.crates, board.broken, board.filled, board.chaser,
        +board.isSwitched
    ].join(" ");
}

/**
 * What lies under any crate or chaser. The start, the exit and a filled pit are floor.
 * @param {TileMap} map
 * @param {Board} board
 * @param {Cell} cell
 */
function groundAt(map, board, cell) {
    const symbol = map.symbolAt(cell);
    switch (symbol) {
    case "S":
    case "E":
    case "$":
    case "M":
        return ".";
    case "&":
        return "_";
    case "=":
    case "-":
        return (symbol === "=") === board.isSwitched ? "-" : "=";
    case "%":
    case "O":
        if (symbol === "%" && !board.broken.includes(map.placeOf(cell))) {
            return symbol;
        }
        return board.filled.includes(map.placeOf(cell)) ? "." : "O";
    default:
        return symbol;
    }
}

/** @param {TileMap} map @param {Board} board @param {Cell} cell */
function hasCrate(map, board, cell) {
    return board.crates.includes(map.placeOf(cell));
}

/** @param {TileMap} map @param {Board} board @param {Cell} cell */
function hasChaser(map, board, cell) {
    return board.chaser === map.placeOf(cell);
}

/** @param {TileMap} map @param {Board} board */
function emptyPads(map, board) {
    return map.pads.filter((pad) => !hasCrate(map, board, pad)).length;
}

/** @param {TileMap} map @param {State} state @returns {Status} */
function endingAt(map, {cell, held, board}) {
    if (hasChaser(map, board, cell) || groundAt(map, board, cell) === "O") {
        return "lose";
    }
    const wins = isSameCell(cell, map.exit) && (~held & map.gemBits) === 0 && emptyPads(map, board) === 0;
    return wins ? "win" : "not_over";
}

/**
 * As a map's text would have the cell now, with floor for what has been picked up or unlocked.
 * @param {TileMap} map
 * @param {State} state
 * @param {Cell} cell
 */
function symbolNow(map, {held, board}, cell) {
    const ground = groundAt(map, board, cell);
    if (hasChaser(map, board, cell)) {
        return "M";
    }
    if (hasCrate(map, board, cell)) {
        return ground === "_" ? "&" : "$";
    }
    if (map.isSpent(cell, held)) {
        return ".";
    }
    return "SE".includes(map.symbolAt(cell)) ? map.symbolAt(cell) : ground;
}

/**
 * The cells of the crates, and of any chaser.
 * @param {TileMap} map
 * @param {Board} board
 */
function cellsOfMovers(map, {crates, chaser}) {
    return (map.hasChaser ? [...crates, chaser] : crates).map((place) => map.cellAt(place));
}

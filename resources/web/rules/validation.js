"use strict";

// The five checks that a map must pass before it is played.

const Unreached = -1;

/**
 * The fewest moves from one cell of a plain map to each other, by place.
 * @param {TileMap} map
 * @param {Cell} origin
 */
function distancesFrom(map, origin) {
    // A map may have millions of cells, so this makes no object for each. A cell is visited once it has its
    // distance.
    const {rows, rowCount, colCount} = map;
    const distances = new Int32Array(rowCount * colCount).fill(Unreached);
    const queue = new Int32Array(rowCount * colCount);
    let queued = 0;
    /** @param {number} row @param {number} col @param {number} distance */
    const visit = (row, col, distance) => {
        const place = row * colCount + col;
        const isInside = row >= 0 && row < rowCount && col >= 0 && col < colCount;
        if (isInside && distances[place] === Unreached && rows[row][col] !== "#") {
            distances[place] = distance;
            queue[queued] = place;
            ++queued;
        }
    };
    visit(origin.row, origin.col, 0);
    const steps = Sides.map(stepOf);
    for (let next = 0; next < queued; ++next) {
        const place = queue[next];
        for (const step of steps) {
            visit(Math.floor(place / colCount) + step.row, place % colCount + step.col, distances[place] + 1);
        }
    }
    return distances;
}

/**
 * A breadth-first search of the states that games get into.
 * @param {TileMap} map
 */
function searchFindsWin(map) {
    const queue = [map.startingAt(map.start)];
    const visited = new Set([keyOf(queue[0])]);
    for (const state of queue) {
        for (const action of map.actions) {
            const {obstacle, ending, after} = transition(map, state, action);
            if (ending === "win") {
                return true;
            }
            if (!obstacle && ending === "not_over" && !visited.has(keyOf(after))) {
                visited.add(keyOf(after));
                queue.push(after);
            }
        }
    }
    return false;
}

/**
 * The moves of a route from the start, until the game ends.
 * @param {TileMap} map
 * @param {string} route
 */
function movesAlong(map, route) {
    /** @type {Move[]} */
    const moves = [];
    let state = map.startingAt(map.start);
    for (const action of parseRoute(route) ?? []) {
        if (endingAt(map, state) === "not_over" && map.actions.includes(action)) {
            moves.push(transition(map, state, action));
            state = moves[moves.length - 1].after;
        }
    }
    return moves;
}

/** @typedef {{check: "shape" | "symbols" | "start" | "exit" | "reachable", cells: Cell[]}} Problem */

/**
 * The first check that the map fails, or null if it is valid.
 * @param {TileMap} map
 * @param {string} [route] The engine's, where a search would take too long.
 * @returns {Problem | null}
 */
function validate(map, route) {
    const shortRow = map.rows.findIndex((row) => row.length < map.colCount);
    if (map.colCount === 0 || shortRow >= 0) {
        return {check: "shape", cells: shortRow < 0 ? [] : [{row: shortRow, col: 0}]};
    }
    const strays = map.cellsWith(/[^#.]/g).filter((cell) => !map.isTile(map.symbolAt(cell)));
    if (strays.length > 0) {
        return {check: "symbols", cells: strays};
    }
    const starts = map.cellsWith(/S/g);
    if (starts.length !== 1) {
        return {check: "start", cells: starts};
    }
    const exits = map.cellsWith(/E/g);
    if (exits.length !== 1) {
        return {check: "exit", cells: exits};
    }
    return canBeWon(map, route) ? null : {check: "reachable", cells: exits};
}

/** @param {TileMap} map @param {string} [route] */
function canBeWon(map, route) {
    if (map.isPlain) {
        return distancesFrom(map, map.start)[map.placeOf(map.exit)] !== Unreached;
    }
    return route ? movesAlong(map, route).pop()?.ending === "win" : searchFindsWin(map);
}

/**
 * A plain map with a wall on each side of its exit. Null if the start is one of those cells.
 * @param {Level} level
 */
function withIsolatedExit(level) {
    const map = new TileMap(level);
    const around = Sides.map((side) => targetOf(map.exit, side)).filter((cell) => map.contains(cell));
    if (around.some((cell) => isSameCell(cell, map.start))) {
        return null;
    }
    const rows = [...map.rows];
    for (const {row, col} of around) {
        rows[row] = `${rows[row].slice(0, col)}#${rows[row].slice(col + 1)}`;
    }
    return new TileMap({...level, text: `${rows.join("\n")}\n`});
}

"use strict";

/**
 * The glide of the fox, a pushed crate and the chaser through the latest turns. It is for the eye alone: the
 * game is already past them.
 */
class Motion {
    /**
     * @param {TileMap} map
     * @param {Turn[]} turns At least one.
     */
    constructor(map, turns) {
        const [FirstStepMs, LaterStepMs, LongestMs] = [110, 35, 450];
        this.map = map;
        this.lastTurn = turns[turns.length - 1];
        this.path = [turns[0].before.cell, ...turns.flatMap((turn) => pathOf(map, turn))];
        this.began = performance.now();
        this.duration = Math.min(
            FirstStepMs + LaterStepMs * (this.path.length + this.lastTurn.chase.length - 2), LongestMs);
    }

    /** From 0 to 1. */
    get progress() {
        return Math.min((performance.now() - this.began) / this.duration, 1);
    }

    get player() {
        return this.along(this.path, (from, to) => this.map.hasStepBetween(from, to));
    }

    /**
     * Where to draw a crate or the chaser that the game has on that cell.
     * @param {Cell} cell
     */
    mover(cell) {
        const {push, target, chase} = this.lastTurn;
        if (push && isSameCell(cell, push.end)) {
            return this.along([target, push.end], () => true);
        }
        return chase.length > 0 && isSameCell(cell, chase[chase.length - 1]) ? this.along(chase, () => true)
                                                                             : cell;
    }

    /**
     * Between two cells that are not joined, as with a portal, it jumps.
     * @private
     * @param {Cell[]} cells
     * @param {(from: Cell, to: Cell) => boolean} areJoined
     * @returns {Cell}
     */
    along(cells, areJoined) {
        const distance = (cells.length - 1) * this.progress;
        const [from, to] = [cells[Math.floor(distance)], cells[Math.ceil(distance)]];
        const share = distance % 1;
        return areJoined(from, to)
            ? {row: from.row + (to.row - from.row) * share, col: from.col + (to.col - from.col) * share}
            : to;
    }
}

"use strict";

/** @typedef {{x: number, y: number}} Point In CSS pixels, from the corner of the board. */

/** Which part of a map the board shows, and how large. */
class Camera {
    /** @param {TileMap} map */
    constructor(map) {
        this.map = map;
        this.width = 0;
        this.height = 0;
        /** The corner of the first cell. */
        this.x = 0;
        this.y = 0;
        /** The side of a cell. */
        this.cell = 1;
        /** The side that the user has zoomed to. It is zero until they do. */
        this.chosenCell = 0;
        /** If the whole map would have smaller cells, the view begins close up. */
        this.smallestWholeCell = 0;
        /** The room for the rulers. */
        this.left = 8 + 7 * String(map.rowCount).length;
        this.top = 17;
    }

    /** The side of a cell at which the whole map fits. */
    get fittingCell() {
        const Largest = 96;
        const Margin = 10;
        const {map} = this;
        return Math.max(Math.min((this.width - this.left - Margin) / map.colCount,
                            (this.height - this.top - Margin) / map.rowCount, Largest),
            0.01);
    }

    get isMapLarge() {
        return this.fittingCell < this.smallestWholeCell;
    }

    get showsWholeMap() {
        return this.cell <= this.fittingCell;
    }

    /**
     * The middle of a cell, which may lie between two while the fox glides.
     * @param {Cell} cell
     * @returns {Point}
     */
    pointOf({row, col}) {
        return {x: this.x + (col + 0.5) * this.cell, y: this.y + (row + 0.5) * this.cell};
    }

    /** @param {Point} point @returns {Cell} */
    cellAt({x, y}) {
        return {row: Math.floor((y - this.y) / this.cell), col: Math.floor((x - this.x) / this.cell)};
    }

    /** The first and the last cell of the map that are in view. */
    cellsInView() {
        const first = this.cellAt({x: 0, y: 0});
        const last = this.cellAt({x: this.width, y: this.height});
        return [
            {row: Math.max(first.row, 0), col: Math.max(first.col, 0)},
            {row: Math.min(last.row, this.map.rowCount - 1), col: Math.min(last.col, this.map.colCount - 1)},
        ];
    }

    /**
     * It stays on the map, and a side that fits is centred.
     * @param {number} right
     * @param {number} down
     */
    pan(right, down) {
        const limited = (/** @type {number} */ corner, /** @type {number} */ ruler,
            /** @type {number} */ room, /** @type {number} */ extent) => extent <= room - ruler
            ? (ruler + room - extent) / 2
            : Math.min(ruler, Math.max(room - extent, corner));
        this.x = limited(this.x + right, this.left, this.width, this.map.colCount * this.cell);
        this.y = limited(this.y + down, this.top, this.height, this.map.rowCount * this.cell);
    }

    /**
     * What lies at the point stays there.
     * @param {number} factor
     * @param {Point} point
     */
    zoom(factor, point) {
        const Largest = 128;
        const before = this.cell;
        this.chosenCell =
            Math.max(Math.min(Math.max(this.chosenCell || before, this.fittingCell) * factor, Largest),
                this.fittingCell);
        this.updateCell();
        const growth = this.cell / before - 1;
        this.pan((this.x - point.x) * growth, (this.y - point.y) * growth);
    }

    /**
     * Pans as little as keeps the cell away from the edges.
     * @param {Cell} cell
     */
    follow(cell) {
        const Margin = 0.35;
        const {x, y} = this.pointOf(cell);
        const gap = (/** @type {number} */ at, /** @type {number} */ room) =>
            Math.min(Math.max(at, room * Margin), room * (1 - Margin)) - at;
        this.pan(gap(x, this.width), gap(y, this.height));
    }

    /** @param {number} width @param {number} height */
    resize(width, height) {
        this.width = width;
        this.height = height;
        this.updateCell();
        this.pan(0, 0);
    }

    /** From the whole map it goes back to the usual size. */
    toggleWholeMap() {
        this.chosenCell = this.showsWholeMap ? 0 : Number.MIN_VALUE;
        this.updateCell();
    }

    /**
     * Unless a cell is tiny, its side is a whole number of the device's pixels, which leaves no seams.
     * @private
     */
    updateCell() {
        const CloseUp = 32;
        const wanted = Math.max(this.chosenCell || (this.isMapLarge ? CloseUp : 0), this.fittingCell);
        const pixels = wanted * devicePixelRatio;
        this.cell = pixels < 4 ? wanted : Math.floor(pixels) / devicePixelRatio;
    }
}

"use strict";

/**
 * A picture of a whole map with about a pixel for each cell. It is the minimap, and the board where cells
 * are tiny.
 */
class Overview {
    /** @param {Scene} scene @param {Record<string, string>} colours */
    constructor({map, isTinted}, colours) {
        const LargestSide = 1024;
        this.map = map;
        this.colours = colours;
        /** So many cells go to a pixel. */
        this.stride = Math.ceil(Math.max(map.rowCount, map.colCount) / LargestSide);
        const [width, height] =
            [Math.ceil(map.colCount / this.stride), Math.ceil(map.rowCount / this.stride)];
        this.ground = newCanvas(width, height);
        this.paintGround(isTinted);
        /** The ground, as far as the fog lets it be seen. */
        this.picture = newCanvas(width, height);
        /**
         * @type {{member: Place}[] | null | undefined} The cells that it shows: null for all, and undefined
         *     before it is painted.
         */
        this.shown = undefined;
        /** @type {HTMLCanvasElement | null} */
        this.small = null;
    }

    /** @param {Game | null} game */
    followFog(game) {
        const seen = game?.isFoggy ? game.seen.additions : null;
        const context = contextOf(this.picture);
        if (!seen) {
            if (this.shown !== null) {
                context.drawImage(this.ground, 0, 0);
                this.shown = null;
                this.small = null;
            }
            return;
        }
        const last = (this.shown?.length ?? 0) - 1;
        if (!this.shown || this.shown[last] !== seen[last]) {
            context.fillStyle = this.colours.fog;
            context.fillRect(0, 0, this.picture.width, this.picture.height);
            this.shown = [];
        }
        for (const sighting of seen.slice(this.shown.length)) {
            const {row, col} = this.map.cellAt(sighting.member);
            context.fillStyle = this.colourOf(this.map.symbolAt({row, col}));
            context.fillRect(Math.floor(col / this.stride), Math.floor(row / this.stride), 1, 1);
            this.shown.push(sighting);
            this.small = null;
        }
    }

    /**
     * The picture at the size of the minimap. It is kept, as shrinking it takes longer than the rest of a
     * frame.
     * @param {number} width
     * @param {number} height
     */
    shrunkTo(width, height) {
        if (this.small?.width !== width || this.small.height !== height) {
            this.small = newCanvas(width, height);
            const context = contextOf(this.small);
            context.imageSmoothingQuality = "high";
            context.drawImage(this.picture, 0, 0, width, height);
        }
        return this.small;
    }

    /** @private @param {string} symbol */
    colourOf(symbol) {
        return symbol === "#" ? this.colours.wall : this.colours[symbol] ?? this.colours.floor;
    }

    /** @private @param {Scene["isTinted"]} isTinted */
    paintGround(isTinted) {
        const {map, stride, ground} = this;
        const image = new ImageData(ground.width, ground.height);
        const pixels = new DataView(image.data.buffer);
        const numbers =
            new Map(Object.values(this.colours).map((colour) => [colour, parseInt(colour.slice(1), 16)]));
        for (let y = 0; y < ground.height; ++y) {
            for (let x = 0; x < ground.width; ++x) {
                // A regular choice among the cells would beat against the maze's own lattice.
                const hash = scatterOf({row: y, col: x});
                const cell = {
                    row: y * stride + (hash >>> 16) % stride,
                    col: x * stride + (hash >>> 24) % stride
                };
                const colour = isTinted?.(cell) ? this.colours.reached : this.colourOf(map.symbolAt(cell));
                pixels.setUint32(4 * (y * ground.width + x), numbers.get(colour) ?? 0);
            }
        }
        contextOf(ground).putImageData(image, 0, 0);
    }
}

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * A corner of the board that hides neither the fox nor the exit.
 * @param {Camera} camera
 * @param {Cell[]} keptClear
 * @returns {Box}
 */
function minimapBox(camera, keptClear) {
    const Gap = 10;
    const {map} = camera;
    const scale = Math.min(Math.max(Math.min(camera.width, camera.height) * 0.26, 64), 150) /
        Math.max(map.rowCount, map.colCount);
    const [width, height] =
        [Math.max(Math.round(map.colCount * scale), 12), Math.max(Math.round(map.rowCount * scale), 12)];
    const corners = [camera.top + Gap, camera.height - height - Gap].flatMap(
        (y) => [camera.width - width - Gap, camera.left + Gap].map((x) => ({x, y, width, height})));
    return corners.find(
               (box) => keptClear.every((cell) => !isInBox(camera.pointOf(cell), box, camera.cell))) ??
        corners[0];
}

/** @param {Point} point @param {Box} box */
function isInBox({x, y}, box, margin = 0) {
    return x > box.x - margin && x < box.x + box.width + margin && y > box.y - margin &&
        y < box.y + box.height + margin;
}

/**
 * The whole map, with the part in view, the exit and the fox.
 * @param {MarkPainter} painter
 * @param {Overview} overview
 * @param {Box} box
 * @param {Cell | undefined} player
 */
function paintMinimap(painter, overview, box, player) {
    const {context, camera, colours} = painter;
    const {map} = camera;
    const pointOf = (/** @type {Cell} */ {row, col}) =>
        ({x: box.x + col / map.colCount * box.width, y: box.y + row / map.rowCount * box.height});
    context.fillStyle = "#fff";
    context.fillRect(box.x - 2, box.y - 2, box.width + 4, box.height + 4);
    context.drawImage(overview.shrunkTo(Math.round(box.width * devicePixelRatio),
                          Math.round(box.height * devicePixelRatio)),
        box.x, box.y, box.width, box.height);
    const [first, last] = camera.cellsInView();
    const [from, to] = [pointOf(first), pointOf({row: last.row + 1, col: last.col + 1})];
    context.strokeStyle = colours.text;
    context.lineWidth = 1;
    context.strokeRect(from.x, from.y, to.x - from.x, to.y - from.y);
    for (const {cell, letter, colour} of [{cell: map.exit, letter: "E", colour: colours.exit},
             {cell: player, letter: "P", colour: colours.player}]) {
        if (cell) {
            painter.paintBadge(letter, pointOf({row: cell.row + 0.5, col: cell.col + 0.5}), 13, colour);
        }
    }
}

/**
 * Where the exit is out of view, a sign on the board's edge points to it.
 * @param {MarkPainter} painter
 */
function paintWayToExit(painter) {
    const Inset = 24;
    const {camera, colours} = painter;
    const exit = camera.pointOf(camera.map.exit);
    const view = {
        x: camera.left,
        y: camera.top,
        width: camera.width - camera.left,
        height: camera.height - camera.top
    };
    if (isInBox(exit, view)) {
        return;
    }
    const middle = {x: view.x + view.width / 2, y: view.y + view.height / 2};
    const way = {row: exit.y - middle.y, col: exit.x - middle.x};
    const share =
        Math.min((view.width / 2 - Inset) / Math.abs(way.col), (view.height / 2 - Inset) / Math.abs(way.row));
    const sign = {x: middle.x + way.col * share, y: middle.y + way.row * share};
    painter.paintPointer([[1, 0], [0.3, -0.42], [0.3, 0.42]], sign, way, 22, colours.exit);
    painter.paintBadge("E", sign, 22, colours.exit);
}

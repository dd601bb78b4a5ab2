"use strict";

/**
 * Something on the board that is neither the map nor the player.
 * @typedef {object} Mark
 * @property {"tint" | "outline" | "path" | "arrow" | "badge" | "cross"} kind
 * @property {string} colour
 * @property {Cell[]} cells
 * @property {string[]} [labels] One for each cell.
 * @property {Action} [action] Where an arrow points.
 */

/** Draws marks and rulers, in CSS pixels. */
class MarkPainter {
    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Camera} camera
     * @param {Record<string, string>} colours
     */
    constructor(context, camera, colours) {
        this.context = context;
        this.camera = camera;
        this.colours = colours;
        /** A mark never shrinks below this, so it can be found on the largest map. */
        this.side = Math.max(camera.cell, 14);
    }

    /** @param {Mark[]} marks @param {Mark["kind"][]} kinds */
    paintAll(marks, kinds) {
        marks.filter(({kind}) => kinds.includes(kind)).forEach((mark) => this.paint(mark));
    }

    /** @param {Mark} mark */
    paint(mark) {
        const {context} = this;
        context.lineCap = "round";
        context.lineJoin = "round";
        if (mark.kind === "path") {
            this.paintPath(mark);
            return;
        }
        mark.cells.forEach((cell, index) => {
            const point = this.camera.pointOf(cell);
            if (this.isInView(point)) {
                context.fillStyle = mark.colour;
                context.strokeStyle = mark.colour;
                this.paintOnCell(mark, point, mark.labels?.[index] ?? "");
            }
        });
    }

    /**
     * @param {string} text
     * @param {Point} point
     * @param {number} size
     * @param {string} colour
     * @param {number} [widest] A wider text is squeezed.
     */
    paintLabel(text, {x, y}, size, colour, widest) {
        const {context} = this;
        context.font = `bold ${size}px system-ui, sans-serif`;
        context.textAlign = "center";
        context.textBaseline = "middle";
        context.fillStyle = colour;
        context.fillText(text, x, y + size * 0.05, widest);
    }

    /**
     * A disc with a label.
     * @param {string} text
     * @param {Point} point
     * @param {number} size
     * @param {string} colour
     */
    paintBadge(text, point, size, colour) {
        const {context} = this;
        context.beginPath();
        context.ellipse(
            point.x, point.y, size / 2 * Math.max(1, text.length / 2), size / 2, 0, 0, 2 * Math.PI);
        context.fillStyle = colour;
        context.fill();
        context.strokeStyle = "#fff";
        context.lineWidth = 1.5;
        context.stroke();
        this.paintLabel(text, point, size * 0.66, "#fff");
    }

    /**
     * A shape that points right, turned to point along a step.
     * @param {number[][]} shape In units of `size`.
     * @param {Point} point
     * @param {Cell} step
     * @param {number} size
     * @param {string} colour
     */
    paintPointer(shape, point, step, size, colour) {
        const {context} = this;
        context.save();
        context.translate(point.x, point.y);
        context.rotate(Math.atan2(step.row, step.col));
        context.beginPath();
        shape.forEach(([x, y]) => context.lineTo(x * size, y * size));
        context.closePath();
        context.strokeStyle = "#fff";
        context.lineWidth = 2;
        context.stroke();
        context.fillStyle = colour;
        context.fill();
        context.restore();
    }

    /**
     * They lie beside the map, or along the board's edges where the map goes on.
     * @param {Cell | undefined} player
     */
    paintRulers(player) {
        const {context, camera, colours} = this;
        const [first, last] = camera.cellsInView();
        const right = Math.max(camera.x, camera.left);
        const bottom = Math.max(camera.y, camera.top);
        context.fillStyle = colours.backdrop;
        context.fillRect(0, 0, right - 2, camera.height);
        context.fillRect(0, 0, camera.width, bottom - 2);
        const strideFor = (/** @type {number} */ room) => [1, 2, 5, 10, 20, 50, 100, 200, 500].find(
                                                              (stride) => stride * camera.cell >= room) ??
            1000;
        const [rowStride, colStride] = [strideFor(13), strideFor(3 + 7 * String(camera.map.colCount).length)];
        for (let row = first.row; row <= last.row; ++row) {
            const {y} = camera.pointOf({row, col: 0});
            if ((row + 1) % rowStride === 0 && y > bottom) {
                this.paintLabel(String(row + 1), {x: right - camera.left / 2 - 1, y}, 11,
                    row === player?.row ? colours.player : colours.muted);
            }
        }
        for (let col = first.col; col <= last.col; ++col) {
            const {x} = camera.pointOf({row: 0, col});
            if ((col + 1) % colStride === 0 && x > right) {
                this.paintLabel(String(col + 1), {x, y: bottom - camera.top / 2 - 1}, 11,
                    col === player?.col ? colours.player : colours.muted);
            }
        }
    }

    /** @private @param {Point} point */
    isInView({x, y}) {
        return x > -this.side && y > -this.side && x < this.camera.width + this.side &&
            y < this.camera.height + this.side;
    }

    /** @private @param {Mark} mark @param {Point} point @param {string} label */
    paintOnCell({kind, colour, action = Wait}, point, label) {
        const Arrow = [[0.26, 0], [0, -0.2], [0, -0.07], [-0.22, -0.07], [-0.22, 0.07], [0, 0.07], [0, 0.2]];
        const Hourglass = [[-0.15, -0.2], [0.15, -0.2], [-0.15, 0.2], [0.15, 0.2]];
        const {context, side, camera: {cell}} = this;
        const {x, y} = point;
        if (kind === "tint") {
            // An opaque colour is made a tint, and any other is one already.
            context.globalAlpha = colour.endsWith("ff") ? 0.35 : 1;
            context.fillRect(x - cell / 2, y - cell / 2, cell, cell);
            context.globalAlpha = 1;
            this.paintFigure(label, point, 0.36);
        } else if (kind === "outline") {
            context.lineWidth = Math.max(side * 0.07, 2);
            context.strokeRect(x - side * 0.43, y - side * 0.43, side * 0.86, side * 0.86);
        } else if (kind === "arrow") {
            this.paintPointer(action === Wait ? Hourglass : Arrow, {x, y: y - (label ? side * 0.12 : 0)},
                stepOf(action), side * (label ? 0.9 : 1.3), colour);
            this.paintFigure(label, {x, y: y + side * 0.3}, 0.26);
        } else if (kind === "badge") {
            this.paintBadge(
                label, {x: x - side * 0.22, y: y + side * 0.22}, Math.max(side * 0.4, 15), colour);
        } else {
            this.paintCross(point, colour);
        }
    }

    /**
     * A number with a pale rim, as a piece may lie under it. It is left out where it could not be read.
     * @private
     * @param {string} text
     * @param {Point} point
     * @param {number} share Of a cell's side.
     */
    paintFigure(text, point, share) {
        const {context, camera: {cell}} = this;
        if (text && cell >= 18) {
            const size = Math.max(cell * share, 9);
            const widest = cell * 0.85;
            this.paintLabel(text, point, size, "#fff", widest);
            context.strokeStyle = "#fff";
            context.lineWidth = 3;
            context.strokeText(text, point.x, point.y + size * 0.05, widest);
            this.paintLabel(text, point, size, this.colours.text, widest);
        }
    }

    /** @private @param {Point} point @param {string} colour */
    paintCross({x, y}, colour) {
        const {context, side} = this;
        context.beginPath();
        for (const slope of [-1, 1]) {
            context.moveTo(x - side * 0.17, y - slope * side * 0.17);
            context.lineTo(x + side * 0.17, y + slope * side * 0.17);
        }
        for (const {ink, width} of [{ink: "#fff", width: 0.17}, {ink: colour, width: 0.09}]) {
            context.strokeStyle = ink;
            context.lineWidth = side * width;
            context.stroke();
        }
    }

    /**
     * Two cells that no step joins have a jump between them, which is left blank.
     * @private
     * @param {Mark} mark
     */
    paintPath({cells, colour}) {
        const {context, camera} = this;
        context.beginPath();
        for (let index = 1; index < cells.length; ++index) {
            const [from, to] = [camera.pointOf(cells[index - 1]), camera.pointOf(cells[index])];
            if ((this.isInView(from) || this.isInView(to)) &&
                camera.map.hasStepBetween(cells[index - 1], cells[index])) {
                context.moveTo(from.x, from.y);
                context.lineTo(to.x, to.y);
            }
        }
        context.globalAlpha = 0.6;
        context.strokeStyle = colour;
        context.lineWidth = Math.max(camera.cell * 0.11, 1.5);
        context.stroke();
        context.globalAlpha = 1;
    }
}

/**
 * The trail, a refusal, and the moves that a movement offers.
 * @param {Game} game
 * @param {Record<string, string>} colours
 * @param {boolean} offersMoves
 * @returns {Mark[]}
 */
function marksOfGame(game, colours, offersMoves) {
    const MaxTrailTurns = 1000;
    const {map, lastTurn} = game;
    const latest = game.turns.slice(-MaxTrailTurns);
    /** @type {Mark[]} */
    const marks = [{
        kind: "path",
        colour: colours.trail,
        cells: [(latest[0]?.before ?? game.state).cell, ...latest.flatMap((turn) => pathOf(map, turn))]
    }];
    if (lastTurn?.obstacle) {
        const {row, col} = lastTurn.obstacle === "corner" ? lastTurn.met : lastTurn.target;
        // A cell outside the map is marked on its edge.
        const cell = {
            row: Math.min(Math.max(row, -0.4), map.rowCount - 0.6),
            col: Math.min(Math.max(col, -0.4), map.colCount - 0.6)
        };
        marks.push({kind: "cross", colour: colours.bad, cells: [cell]});
    }
    const landings = offersMoves ? landingsOf(game) : [];
    const cells = landings.map(({cell}) => cell);
    // On a small map that wraps, several moves may end on one cell.
    const labels = cells.map((cell) => landings.filter((each) => isSameCell(each.cell, cell))
                                 .map(({step}) => game.level.movement.keys[step])
                                 .join(" "));
    marks.push({kind: "outline", colour: colours.good, cells});
    marks.push(isTouched() ? {kind: "tint", colour: colours.good, cells}
                           : {kind: "badge", colour: colours.good, cells, labels});
    return marks;
}

/* exported Board */
"use strict";

/** Draws a game from the pictures that the program has made of its cells. */
class Board {
    constructor(canvas, art, onReady) {
        this.canvas = canvas;
        this.art = art;
        this.showsWholeMap = false;
        this.atlas = new Image();
        this.atlas.onload = onReady;
        this.atlas.src = art.url;
    }

    /** Where a cell lies that is so many cells from a turn's beginning, in the turn's direction. */
    static along(turn, cells) {
        const [rows, cols] = [[0, -1], [-1, 0], [0, 1], [1, 0]][turn.action];
        return {row: turn.before.row + rows * cells, col: turn.before.col + cols * cells};
    }

    /** In CSS pixels a cell. */
    fittingCell(level) {
        const margin = 8;
        return Math.min((this.canvas.clientWidth - margin) / level.cols, (this.canvas.clientHeight - margin) / level.rows);
    }

    isTooSmallWhole(level) {
        return this.fittingCell(level) < 15;
    }

    drawLook(context, look, x, y, size) {
        const {side, columns} = this.art;
        context.imageSmoothingQuality = "high";
        context.drawImage(this.atlas, look % columns * side, Math.floor(look / columns) * side, side, side, x, y, size, size);
    }

    /** Null without fog. */
    static seenCells(game) {
        const {sight, rows, cols, exit} = game.level;
        if (!sight) {
            return null;
        }
        const seen = new Uint8Array(rows * cols);
        const lookedFrom = new Set();
        const lookFrom = ({row, col}) => {
            if (!lookedFrom.has(row * cols + col)) {
                lookedFrom.add(row * cols + col);
                for (let each = Math.max(row - sight, 0); each <= Math.min(row + sight, rows - 1); ++each) {
                    seen.fill(1, each * cols + Math.max(col - sight, 0), each * cols + Math.min(col + sight + 1, cols));
                }
            }
        };
        lookFrom(game.stateAt(0));
        for (const turn of game.turns) {
            for (let cells = 1; cells <= turn.length; ++cells) {
                lookFrom(Board.along(turn, cells));
            }
            lookFrom(turn.after);
        }
        seen[exit] = 1;
        return seen;
    }

    draw(game) {
        const {canvas} = this;
        const {level, state} = game;
        const scale = window.devicePixelRatio;
        canvas.width = Math.round(canvas.clientWidth * scale);
        canvas.height = Math.round(canvas.clientHeight * scale);
        const wanted = scale * (this.isTooSmallWhole(level) && !this.showsWholeMap ? 30 : Math.min(this.fittingCell(level), this.art.side));
        // Whole pixels leave no seams.
        const cell = wanted < 2 ? wanted : Math.floor(wanted);
        const offset = (room, cells, player) => Math.round(
            cells * cell <= room ? (room - cells * cell) / 2 : Math.min(0, Math.max(room - cells * cell, room / 2 - (player + 0.5) * cell)));
        const view = {cell, x: offset(canvas.width, level.cols, state.col), y: offset(canvas.height, level.rows, state.row)};
        const context = canvas.getContext("2d");
        this.drawCells(context, game, view);

        context.save();
        context.setTransform(cell, 0, 0, cell, view.x + cell / 2, view.y + cell / 2);
        Board.drawTurns(context, game);
        context.restore();
        const size = Math.max(cell, 16 * scale);
        this.drawLook(context, this.art.players[state.ending], view.x + (state.col + 0.5) * cell - size / 2, view.y + (state.row + 0.5) * cell - size / 2, size);
    }

    drawCells(context, game, {cell, x, y}) {
        const {level} = game;
        const seen = Board.seenCells(game);
        const {held} = game.state;
        const changed = new Map(level.spent.filter(([, bit]) => held & bit).map(([place, , look]) => [place, look]));
        // Where cells are smaller than pixels, one for each pixel is enough.
        const stride = Math.ceil(1 / cell);
        context.fillStyle = "#7d8494";
        for (let row = Math.max(0, Math.floor(-y / cell)); row < level.rows && y + row * cell < this.canvas.height; row += stride) {
            for (let col = Math.max(0, Math.floor(-x / cell)); col < level.cols && x + col * cell < this.canvas.width; col += stride) {
                const place = row * level.cols + col;
                if (seen && !seen[place]) {
                    context.fillRect(x + col * cell, y + row * cell, cell * stride, cell * stride);
                } else {
                    this.drawLook(context, changed.has(place) ? changed.get(place) : level.looks[place], x + col * cell, y + row * cell, cell * stride);
                }
            }
        }
    }

    /** The trail, and a cross where the last move was refused. The unit is a cell. */
    static drawTurns(context, game) {
        context.lineCap = "round";
        context.lineWidth = 0.13;
        context.strokeStyle = "#e8772aa0";
        context.beginPath();
        for (const turn of game.turns) {
            const end = Board.along(turn, turn.length);
            context.moveTo(turn.before.col, turn.before.row);
            context.lineTo(end.col, end.row);
        }
        context.stroke();
        if (game.last && game.last.length === 0) {
            const {row, col} = Board.along(game.last, 0.7);
            context.beginPath();
            for (const slope of [-0.17, 0.17]) {
                context.moveTo(col - 0.17, row - slope);
                context.lineTo(col + 0.17, row + slope);
            }
            for (const [colour, width] of [["#fff", 0.17], ["#b4232f", 0.09]]) {
                context.strokeStyle = colour;
                context.lineWidth = width;
                context.stroke();
            }
        }
    }
}

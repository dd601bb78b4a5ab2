"use strict";

/**
 * A hash of a cell, whose high bits look random.
 * @param {Cell} cell
 */
function scatterOf({row, col}) {
    return Math.imul(Math.imul(row, 0x9E3779B1) ^ Math.imul(col, 0x85EBCA6B), 0xC2B2AE35) >>> 0;
}

/** The sprites that the program has painted, and the pictures of whole cells that are made of them. */
class Art {
    /** @param {ArtData} data */
    constructor(data) {
        this.data = data;
        this.colours = data.colours;
        this.sheet = new Image();
        this.sheet.src = data.url;
        /** @type {Map<string, HTMLCanvasElement>} By the size and the layers. */
        this.pictures = new Map();
    }

    /**
     * One that the sheet lacks, such as a key that has been taken, draws nothing.
     * @param {CanvasRenderingContext2D} context
     * @param {string} name
     * @param {number} x
     * @param {number} y
     * @param {number} size
     */
    drawSprite(context, name, x, y, size) {
        const {side, columns, sprites} = this.data;
        if (name in sprites) {
            context.imageSmoothingQuality = "high";
            context.drawImage(this.sheet, sprites[name] % columns * side,
                Math.floor(sprites[name] / columns) * side, side, side, x, y, size, size);
        }
    }

    /** @param {string[]} sprites @param {string} colour @param {number} size */
    onFloor(sprites, colour, size) {
        const picture = newCanvas(size, size);
        const context = contextOf(picture);
        context.fillStyle = colour;
        context.fillRect(0, 0, size, size);
        sprites.forEach((name) => this.drawSprite(context, name, 0, 0, size));
        return picture;
    }

    /**
     * The ground of a cell, without any crate or chaser if there is a state.
     * @param {TileMap} map
     * @param {State | null} state
     * @param {Cell} cell
     * @param {number} size In pixels.
     */
    pictureOf(map, state, cell, size) {
        // Zooming would otherwise fill the memory with the pictures of each size.
        const MaxPictures = 600;
        const floor = (cell.row + cell.col) % 2 === 0 ? this.colours.floor : this.colours.otherFloor;
        const layers = this.layersOf(map, state, cell);
        const key = `${size} ${floor} ${layers}`;
        let picture = this.pictures.get(key);
        if (!picture) {
            picture = this.onFloor(layers, floor, size);
            if (this.pictures.size >= MaxPictures) {
                this.pictures.clear();
            }
            this.pictures.set(key, picture);
        }
        return picture;
    }

    /**
     * The names of a cell's sprites, the lowest first.
     * @private
     * @param {TileMap} map
     * @param {State | null} state
     * @param {Cell} cell
     */
    layersOf(map, state, cell) {
        const symbol = map.symbolAt(cell);
        const decoration = scatterOf(cell) >>> 29;
        let walls = 0;
        for (let bit = 0; bit < (symbol === "#" ? 9 : 3); ++bit) {
            walls |= Number(map.rows[cell.row + Math.floor(bit / 3) - 1]?.[cell.col + bit % 3 - 1] === "#")
                << bit;
        }
        if (symbol === "#") {
            return [`wall ${this.data.wallPatterns[walls]} ${decoration % 2}`];
        }
        if (!map.isTile(symbol)) {
            return [symbol ? "stray" : "missing"];
        }
        const plain = decoration < 2 ? "tuft" : "";
        const ground = state && !"SE".includes(symbol) ? Art.groundSprite(map, state, cell) : symbol;
        return [`shadow ${walls}`, ground === "." ? plain : ground];
    }

    /** @private @param {TileMap} map @param {State} state @param {Cell} cell */
    static groundSprite(map, {held, board}, cell) {
        const ground = groundAt(map, board, cell);
        if (board.filled.includes(map.placeOf(cell))) {
            return "O spent";
        }
        return map.isSpent(cell, held) || (ground === "!" && board.isSwitched) ? `${ground} spent` : ground;
    }
}

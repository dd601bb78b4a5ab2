"use strict";

/**
 * What a board shows.
 * @typedef {object} Scene
 * @property {TileMap} map
 * @property {State | null} state Without one, the pieces are drawn as they were painted.
 * @property {Game | null} game Without one there is no fox and no fog.
 * @property {Mark[]} marks
 * @property {(cell: Cell) => boolean} [isTinted] For what the start can reach. It must stay the same for one
 * map.
 */

/** Draws a scene on a canvas. It knows no rule. */
class BoardView {
    /** @param {HTMLElement} canvas @param {Art} art */
    constructor(canvas, art) {
        this.canvas = /** @type {HTMLCanvasElement} */ (canvas);
        this.art = art;
        /** @type {{scene: Scene, camera: Camera, overview?: Overview} | null} */
        this.shown = null;
        /** @type {Motion | null} */
        this.motion = null;
        /** @type {Box | null} */
        this.minimap = null;
        /** It stops following the fox while the user looks elsewhere. */
        this.isFollowing = true;
        this.isFrameDue = false;
        new ResizeObserver(() => {
            this.isFollowing = true;
            this.draw();
        }).observe(canvas);
    }

    get camera() {
        return this.shown?.camera;
    }

    /**
     * @param {Scene} scene
     * @param {Turn[]} [newTurns] They are animated.
     */
    show(scene, newTurns = []) {
        this.shown = this.shown?.scene.map === scene.map ? {...this.shown, scene}
                                                         : {scene, camera: new Camera(scene.map)};
        // What is only looked at is shown whole. In fog there is little to see of the whole.
        const smallestToPlay = scene.game?.level.sight ? 24 : 15;
        this.shown.camera.smallestWholeCell = scene.game ? smallestToPlay : 0;
        const isAnimated = newTurns.some((turn) => !turn.obstacle) &&
            !matchMedia("(prefers-reduced-motion: reduce)").matches;
        this.motion = isAnimated ? new Motion(scene.map, newTurns) : null;
        this.isFollowing = true;
        this.measure();
        this.drawSoon();
    }

    /** @param {(camera: Camera) => void} change */
    look(change) {
        if (this.camera) {
            change(this.camera);
            this.isFollowing = false;
            this.drawSoon();
        }
    }

    /** @param {number} factor */
    zoomOnPlayer(factor) {
        this.look((camera) =>
                      camera.zoom(factor, camera.pointOf(this.shown?.scene.state?.cell ?? {row: 0, col: 0})));
    }

    toggleWholeMap() {
        this.look((camera) => camera.toggleWholeMap());
        this.isFollowing = true;
    }

    /** @private */
    measure() {
        this.camera?.resize(this.canvas.clientWidth, this.canvas.clientHeight);
    }

    /** @private */
    drawSoon() {
        if (!this.isFrameDue) {
            this.isFrameDue = true;
            requestAnimationFrame(() => {
                this.isFrameDue = false;
                this.draw();
            });
        }
    }

    /** @private */
    draw() {
        const {canvas, shown} = this;
        if (!shown || canvas.clientWidth === 0) {
            return;
        }
        const {scene, camera} = shown;
        this.measure();
        if (this.motion?.progress === 1) {
            this.motion = null;
        }
        const player = this.motion?.player ?? scene.game?.state.cell;

        if (this.isFollowing && (player ?? scene.map.exit)) {
            camera.follow(player ?? scene.map.exit);
        }
        const painter = new MarkPainter(this.clearedContext(camera), camera, this.art.colours);
        const overview = () => {
            shown.overview ??= new Overview(scene, this.art.colours);
            shown.overview.followFog(scene.game);
            return shown.overview;
        };
        this.drawGround(painter, scene, overview);
        painter.paintAll(scene.marks, ["path"]);
        this.drawMovers(painter, scene);
        painter.paintAll(scene.marks, ["tint", "outline"]);
        if (scene.game && player) {
            this.drawPlayer(painter, scene.game, player);
        }
        painter.paintAll(scene.marks, ["arrow", "badge", "cross"]);
        painter.paintRulers(scene.game?.state.cell);
        this.minimap = camera.showsWholeMap || !scene.map.exit
            ? null
            : minimapBox(camera, [scene.map.exit, player ?? scene.map.exit]);
        if (this.minimap) {
            paintMinimap(painter, overview(), this.minimap, player);
            paintWayToExit(painter);
        }
        if (this.motion) {
            this.drawSoon();
        }
    }

    /**
     * Its unit is a CSS pixel.
     * @private
     * @param {Camera} camera
     */
    clearedContext({width, height}) {
        const {canvas} = this;
        const pixels = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
        if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) {
            [canvas.width, canvas.height] = pixels;
        }
        const context = contextOf(canvas);
        context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        context.fillStyle = this.art.colours.backdrop;
        context.fillRect(0, 0, width + 1, height + 1);
        return context;
    }

    /** @private @param {MarkPainter} painter @param {Scene} scene @param {() => Overview} overview */
    drawGround(painter, scene, overview) {
        const {context, camera, colours} = painter;
        const {map} = scene;
        const [width, height] = [map.colCount * camera.cell, map.rowCount * camera.cell];
        context.strokeStyle = colours.frame;
        context.lineWidth = 4;
        context.strokeRect(camera.x, camera.y, width, height);
        const isTiny = camera.cell < BoardView.SmallestDrawnCell;
        if (isTiny) {
            context.imageSmoothingEnabled = camera.cell < 2;
            context.drawImage(overview().picture, camera.x, camera.y, width, height);
            context.imageSmoothingEnabled = true;
        } else {
            this.drawCells(painter, scene);
        }
        if (map.exit && (isTiny || scene.game?.isInFog(map.exit))) {
            painter.paintBadge("E", camera.pointOf(map.exit), Math.max(camera.cell * 0.6, 16), colours.exit);
        }
    }

    /** @private @param {MarkPainter} painter @param {Scene} scene */
    drawCells(painter, {map, state, game, isTinted}) {
        const {context, camera, colours} = painter;
        const [first, last] = camera.cellsInView();
        const size = Math.round(camera.cell * devicePixelRatio);
        const [left, top] =
            [Math.round(camera.x * devicePixelRatio), Math.round(camera.y * devicePixelRatio)];
        /** @type {Required<Pick<Mark, "cells" | "labels">>} */
        const strays = {cells: [], labels: []};
        // Here the unit is the device's pixel, so that each picture is copied as it is.
        context.save();
        context.resetTransform();
        for (let row = first.row; row <= last.row; ++row) {
            for (let col = first.col; col <= last.col; ++col) {
                const cell = {row, col};
                const [x, y] = [left + col * size, top + row * size];
                const isInFog = game?.isInFog(cell);
                if (!isInFog) {
                    context.drawImage(this.art.pictureOf(map, state, cell, size), x, y);
                }
                if (isInFog || isTinted?.(cell)) {
                    context.fillStyle = isInFog ? colours.fog : `${colours.reached.slice(0, -2)}59`;
                    context.fillRect(x, y, size, size);
                }
                if (!state && !map.isTile(map.symbolAt(cell))) {
                    strays.cells.push(cell);
                    strays.labels.push(map.symbolAt(cell));
                }
            }
        }
        context.restore();
        painter.paint({kind: "tint", colour: "transparent", ...strays});
    }

    /** @private @param {MarkPainter} painter @param {Scene} scene */
    drawMovers(painter, {map, state, game}) {
        if (!state) {
            return;
        }
        for (const cell of cellsOfMovers(map, state.board)) {
            const isChaser = hasChaser(map, state.board, cell);
            // The fox is drawn over the chaser, so it looms above the one that it has caught.
            const resting =
                isChaser && isSameCell(cell, state.cell) ? {row: cell.row - 0.45, col: cell.col} : cell;
            if (!game?.isInFog(cell)) {
                this.drawToken(painter, symbolNow(map, state, cell), this.motion?.mover(cell) ?? resting,
                    isChaser ? painter.side : painter.camera.cell);
            }
        }
    }

    /** @private @param {MarkPainter} painter @param {Game} game @param {Cell} place */
    drawPlayer(painter, {standing, state}, place) {
        const size = Math.max(painter.camera.cell, 20);
        this.drawToken(painter, `player ${this.motion ? "not_over" : standing.status}`, place, size);
        if (state.heading) {
            const pointer = [[0.66, 0], [0.38, -0.2], [0.44, 0], [0.38, 0.2]];
            painter.paintPointer(
                pointer, painter.camera.pointOf(place), stepOf(state.heading), size, painter.colours.player);
        }
    }

    /**
     * @private
     * @param {MarkPainter} painter
     * @param {string} sprite
     * @param {Cell} place
     * @param {number} size
     */
    drawToken({context, camera}, sprite, place, size) {
        const {x, y} = camera.pointOf(place);
        this.art.drawSprite(context, sprite, x - size / 2, y - size / 2, size);
    }
}

/** In CSS pixels. A smaller cell is a dot of colour. */
BoardView.SmallestDrawnCell = 10;

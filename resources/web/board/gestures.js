"use strict";

/** Turns fingers and the mouse on a board into what they ask for. */
class Gestures {
    /**
     * @param {BoardView} board
     * @param {() => Activity | null} activity Null for a board that is only looked at.
     */
    constructor(board, activity) {
        this.board = board;
        this.activity = activity;
        /** @type {Map<number, Point>} Where each pointer is that is down on the board. */
        this.pointers = new Map();
        /**
         * What the one pointer has begun. It is null from a second finger or a cancelled touch until all have
         * been lifted.
         * @type {{origin: Point, isOnFox: boolean, hasMoved: boolean, lastCell: Cell} | null}
         */
        this.stroke = null;
        const {canvas} = board;
        canvas.addEventListener("pointerdown", (event) => this.press(event));
        canvas.addEventListener("pointermove", (event) => this.move(event));
        canvas.addEventListener("pointerup", (event) => this.release(event));
        canvas.addEventListener("pointercancel", (event) => this.forget(event));
        canvas.addEventListener("wheel", (event) => this.scroll(event), {passive: false});
    }

    /** @private @param {MouseEvent} event @returns {Point} */
    pointOf({clientX, clientY}) {
        const {left, top} = this.board.canvas.getBoundingClientRect();
        return {x: clientX - left, y: clientY - top};
    }

    /** @private @param {PointerEvent} event */
    press(event) {
        const {camera, minimap} = this.board;
        if (!camera || event.button !== 0) {
            return;
        }
        // No other pointer of its kind is down, even if the page never heard that one was lifted.
        if (event.isPrimary) {
            this.pointers.clear();
        }
        const origin = this.pointOf(event);
        const fox = this.activity()?.game?.state.cell;
        const isOnFox = fox !== undefined && isSameCell(camera.cellAt(origin), fox) &&
            !(minimap && isInBox(origin, minimap));
        this.pointers.set(event.pointerId, origin);
        this.stroke = this.pointers.size === 1
            ? {origin, isOnFox, hasMoved: false, lastCell: camera.cellAt(origin)}
            : null;
        this.board.canvas.setPointerCapture(event.pointerId);
    }

    /** @private @param {PointerEvent} event */
    move(event) {
        // A finger that is put down wobbles by so many pixels.
        const Wobble = 10;
        const {stroke, board} = this;
        const before = this.pointers.get(event.pointerId);
        const point = this.pointOf(event);
        if (!before || !board.camera) {
            return;
        }
        this.pointers.set(event.pointerId, point);
        const other = [...this.pointers.values()].find((each) => each !== point);
        if (other) {
            this.pinch(other, before, point);
        }
        if (!stroke) {
            return;
        }
        stroke.hasMoved ||= Math.hypot(point.x - stroke.origin.x, point.y - stroke.origin.y) > Wobble;
        if (stroke.hasMoved && stroke.isOnFox) {
            this.dragFox(board.camera.cellAt(point));
        } else if (stroke.hasMoved && event.pointerType === "mouse") {
            board.look((camera) => camera.pan(point.x - before.x, point.y - before.y));
        }
    }

    /** @private @param {Point} still @param {Point} from @param {Point} to */
    pinch(still, from, to) {
        const spread = (/** @type {Point} */ point) =>
            Math.max(Math.hypot(point.x - still.x, point.y - still.y), 1);
        this.board.look((camera) => {
            camera.zoom(spread(to) / spread(from), {x: (still.x + from.x) / 2, y: (still.y + from.y) / 2});
            camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
        });
    }

    /**
     * A walker follows the finger. Any other fox makes its step when it is dropped.
     * @private
     * @param {Cell} finger
     */
    dragFox(finger) {
        const {stroke} = this;
        const activity = this.activity();
        const game = activity?.game;
        if (!stroke || !game?.map.isWalking || isSameCell(finger, stroke.lastCell)) {
            return;
        }
        stroke.lastCell = finger;
        const walk = walkTowards(game, finger);
        if (walk.length > 0) {
            activity?.walk(walk);
            // After a slide, a jump or a slip the fox is no longer under the finger, which would only pull it
            // back.
            const turn = game.lastTurn;
            this.stroke =
                turn && (turn.length > 1 || jumped(turn) || turn.action !== turn.intended) ? null : stroke;
        }
    }

    /** @private @param {PointerEvent} event */
    release(event) {
        const {stroke, board} = this;
        const activity = this.activity();
        const point = this.pointOf(event);
        const isOurs = this.pointers.has(event.pointerId);
        this.forget(event);
        if (!isOurs || !stroke || !board.camera) {
            return;
        }
        if (!stroke.hasMoved) {
            this.tap(point, board.camera);
        } else if (stroke.isOnFox && activity?.game && !activity.game.map.isWalking) {
            const step = stepAskedFor(activity.game, board.camera.cellAt(point));
            activity.walk(step && step !== Wait ? [step] : []);
        } else if (!stroke.isOnFox && event.pointerType !== "mouse") {
            this.swipe({row: point.y - stroke.origin.y, col: point.x - stroke.origin.x});
        }
    }

    /** @private @param {PointerEvent} event */
    forget(event) {
        this.pointers.delete(event.pointerId);
        this.stroke = null;
    }

    /** @private @param {Point} point @param {Camera} camera */
    tap(point, camera) {
        const {board} = this;
        const isTooSmallToTap = camera.showsWholeMap && camera.isMapLarge;
        if (isTooSmallToTap || (board.minimap && isInBox(point, board.minimap))) {
            board.toggleWholeMap();
        } else if (camera.map.contains(camera.cellAt(point))) {
            this.activity()?.tap(camera.cellAt(point));
        }
    }

    /**
     * It asks for the step that goes most nearly that way.
     * @private
     * @param {Cell} way In pixels.
     */
    swipe(way) {
        const ShortestSwipe = 20;
        const activity = this.activity();
        const steps = activity?.game?.map.steps ?? Sides;
        const alignment = (/** @type {Action} */ action) =>
            Math.cos(Math.atan2(way.row, way.col) - Math.atan2(stepOf(action).row, stepOf(action).col));
        const offered = steps.every((step) => Sides.includes(step)) ? Sides : steps;
        if (Math.hypot(way.row, way.col) >= ShortestSwipe) {
            activity?.run(offered.reduce((best, step) => alignment(step) > alignment(best) ? step : best));
        }
    }

    /**
     * A pinch on a touchpad arrives as the wheel with Ctrl.
     * @private
     * @param {WheelEvent} event
     */
    scroll(event) {
        const {deltaX, deltaY} = event;
        event.preventDefault();
        this.board.look((camera) => {
            if (event.ctrlKey) {
                camera.zoom(Math.min(Math.max(Math.exp(-deltaY / 100), 0.8), 1.25), this.pointOf(event));
            } else if (event.shiftKey && deltaX === 0) {
                camera.pan(-deltaY, 0);
            } else {
                camera.pan(-deltaX, -deltaY);
            }
        });
    }
}

"use strict";

/** The game on one level, with what Undo and Redo can bring back, as core/models/undo_history.cpp has it. */
class UndoHistory {
    /** @param {Level} level @param {TileMap} map @param {SavedGame | null} saved */
    constructor(level, map, saved) {
        this.level = level;
        this.map = map;
        this.game = this.gameFrom(saved ?? UndoHistory.freshGame());
        /** @type {SavedGame[]} Those that a restart ended. */
        this.ended = [];
        /**
         * @type {({first: number, route: Action[]} | SavedGame)[]} Turns that were undone, or a game whose
         *     restart was.
         */
        this.undone = [];
    }

    /** @private @returns {SavedGame} */
    static freshGame() {
        return {route: [], seed: crypto.getRandomValues(new Uint32Array(1))[0], wasHelped: false};
    }

    /** @returns {SavedGame} */
    get saved() {
        return {route: this.game.actions(), seed: this.game.seed, wasHelped: this.game.wasHelped};
    }

    /** A win freezes the game, and so does a total that has fallen below the minimum. */
    get canUndo() {
        const isOpen = this.game.isRunning || this.game.lastTurn?.ending === "lose";
        return isOpen && (this.game.turns.length > 0 || this.ended.length > 0);
    }

    get canRedo() {
        return this.undone.length > 0;
    }

    /**
     * A route that was planned ends with its first slip, as the rest would no longer fit.
     * @param {Action[]} route
     */
    walk(route) {
        const {game} = this;
        const movesBefore = game.standing.moves;
        for (const action of route) {
            game.play([action]);
            if (game.lastTurn?.action !== action) {
                break;
            }
        }
        // Bumping into a wall changes nothing on the board, so what was undone can still be redone.
        if (game.standing.moves > movesBefore || !game.isRunning) {
            this.undone = [];
        }
    }

    restart() {
        this.undone = [];
        if (this.game.turns.length > 0) {
            this.ended.push(this.saved);
        }
        this.game = this.gameFrom(UndoHistory.freshGame());
    }

    /** Takes back the last move, with any refused ones after it. At the start it takes back a restart. */
    undo() {
        const lastMove = this.game.turns.map((turn) => turn.obstacle).lastIndexOf("");
        const ended = lastMove < 0 ? this.ended.pop() : undefined;
        if (ended) {
            this.undone.push(this.saved);
            this.game = this.gameFrom(ended);
        } else {
            this.undoTo(Math.max(lastMove, 0));
        }
    }

    /**
     * Keeps only the first turns.
     * @param {number} count
     */
    undoTo(count) {
        this.undone.push({first: count, route: this.game.actions(count)});
        this.game.rewindTo(count);
    }

    redo() {
        const undone = this.undone.pop();
        if (undone && "first" in undone) {
            // Moves that were refused since the Undo would shift the turns on which the others slip.
            this.game.rewindTo(undone.first);
            this.game.play(undone.route);
        } else if (undone) {
            this.ended.push(this.saved);
            this.game = this.gameFrom(undone);
        }
    }

    /** @private @param {SavedGame} saved */
    gameFrom({route, seed, wasHelped}) {
        const game = new Game(this.level, this.map, seed);
        game.wasHelped = wasHelped;
        game.play(route);
        return game;
    }
}

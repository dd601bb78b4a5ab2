"use strict";

/** Asks a worker for the hints of one level, so that no search holds up the page. */
class Hints {
    /** @param {Level} level */
    constructor(level) {
        this.level = level;
        /** @type {Worker | null} */
        this.worker = null;
        this.isAwaited = false;
    }

    /**
     * @param {Game} game
     * @param {(hint: Hint) => void} onFound It is not called after `cancel`.
     */
    ask(game, onFound) {
        this.worker ??= this.startWorker();
        this.isAwaited = true;
        this.worker.onmessage = ({data}) => {
            this.isAwaited = false;
            onFound(data);
        };
        this.worker.onerror = () => {
            this.close();
            onFound({});
        };
        this.worker.postMessage({route: game.actions(), seed: game.seed});
    }

    /** A worker that is not searching stays, with all that it has found. */
    cancel() {
        if (this.isAwaited) {
            this.close();
        }
    }

    close() {
        if (this.worker) {
            this.worker.onmessage = null;
            this.worker.terminate();
        }
        this.worker = null;
        this.isAwaited = false;
    }

    /** @private */
    startWorker() {
        const scripts =
            [...document.querySelectorAll("script.for-worker")].map((script) => script.textContent ?? "");
        Hints.program ||=
            URL.createObjectURL(new Blob([...scripts, `${serveHints.name}();`], {type: "text/javascript"}));
        const worker = new Worker(Hints.program);
        worker.postMessage(this.level);
        return worker;
    }
}

/** The address of the worker's program, which is made of the page's own scripts. */
Hints.program = "";

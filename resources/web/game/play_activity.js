"use strict";

/**
 * @type {Map<LevelEntry, UndoHistory>} The levels that have been opened, so that Undo still works after a
 *     visit to another.
 */
const undoHistories = new Map();

/**
 * Playing one level.
 * @implements {Activity}
 */
class PlayActivity {
    /** @param {LevelEntry} level @param {Page} page */
    constructor(level, page) {
        this.level = level;
        this.page = page;
        this.map = undoHistories.get(level)?.map ?? new TileMap(level);
        this.hints = new Hints(level);
        /** @type {{scene: Scene, message: string} | null} An invalid map that is shown in place of a game. */
        this.rejection = this.rejectionOf(this.map, "movement-is-off");
        this.history = this.rejection ? null : this.openHistory();
        /**
         * @type {(Notice & {hint?: Hint}) | null} It takes the place of the last turn's message until the
         *     game changes.
         */
        this.notice = null;
        fillPad(level, this.map, (action, runs) => runs ? this.run(action) : this.walk([action]));
        showTips(level, page.art);
        element("inspection").hidden = !this.map.isPlain;
        this.show();
    }

    /** Null while play is off. */
    get game() {
        return this.rejection ? null : this.history?.game ?? null;
    }

    leave() {
        this.hints.close();
    }

    /** @param {Action[]} route */
    walk(route) {
        const {game} = this;
        if (game?.isRunning && route.length > 0) {
            const before = game.turns.length;
            this.history?.walk(route);
            this.noteChange(game.turns.slice(before));
        } else if (this.rejection) {
            speak(this.rejection.message);
        }
    }

    /** @param {Action} first */
    run(first) {
        this.walk(this.game && first !== Wait ? corridorRun(this.game, first) : [first]);
    }

    noteHeldKey() {
        // After a refusal, its reason is the more useful thing to leave on show.
        if (this.game?.isRunning && this.game.standing.mode === "valid" && !this.notice) {
            this.tell({text: say("held-key")});
        }
    }

    /** @param {Cell} cell */
    tap(cell) {
        const {game} = this;
        if (!game?.isRunning) {
            return;
        }
        const isOnFox = isSameCell(cell, game.state.cell);
        const step = isOnFox || !game.map.isWalking || stepsBetween(cell, game.state.cell) === 1
            ? stepAskedFor(game, cell)
            : undefined;
        if (step) {
            this.walk([step]);
        } else if (game.isInFog(cell)) {
            this.tell({text: say("cell-in-fog")});
        } else if (!isOnFox) {
            this.walkTo(game, cell);
        }
    }

    /** @param {string} text */
    paste(text) {
        const route = parseRoute(text);
        if (!this.history || !route?.length || !route.every((action) => this.map.actions.includes(action))) {
            this.tell(
                {text: "That is no route of this level. A route is letters, such as RRDD.", tone: "warning"});
            return;
        }
        this.rejection = null;
        this.history.restart();
        this.history.game.wasHelped = true;
        this.history.game.play(route);
        this.noteChange(this.history.game.turns);
    }

    /** @returns {Record<string, () => void>} */
    get commands() {
        return {
            "undo": () => this.changeGame(this.history?.canUndo, (history) => history.undo()),
            "redo": () => this.changeGame(this.history?.canRedo, (history) => history.redo()),
            "restart": () => this.restart(),
            "hint": () => this.askForHint(),
            "inspect": () => this.inspectIsolatedExit(),
            "copy-route": () => this.copyRoute(),
            "surroundings": () => this.tell(
                {text: this.game ? sentences(surroundingsText(this.game), openMovesText(this.game)) : ""}),
            "highlighted": () => this.highlightedButton()?.run(),
        };
    }

    /**
     * Another tab may have played on since this one last showed the level.
     * @private
     */
    openHistory() {
        const stored = storedGame(this.level);
        const known = undoHistories.get(this.level);
        const isCurrent = known && (!stored || JSON.stringify(stored) === JSON.stringify(known.saved));
        const history = isCurrent ? known : new UndoHistory(this.level, this.map, stored);
        undoHistories.set(this.level, history);
        return history;
    }

    /**
     * Null if the map is valid.
     * @private
     * @param {TileMap} map
     * @param {string} phrase
     */
    rejectionOf(map, phrase) {
        const problem = validate(map, this.level.route);
        if (!problem) {
            return null;
        }
        const distances = problem.check === "reachable" && map.isPlain ? distancesFrom(map, map.start) : null;
        /** @type {Scene} */
        const scene = {
            map,
            state: null,
            game: null,
            marks: [{kind: "outline", colour: this.page.art.colours.bad, cells: problem.cells}],
            isTinted: (cell) => (distances?.[map.placeOf(cell)] ?? Unreached) !== Unreached,
        };
        return {scene, message: say(phrase, problemText(map, problem))};
    }

    /** @private */
    inspectIsolatedExit() {
        if (!this.game || !this.map.isPlain) {
            return;
        }
        const isolated = withIsolatedExit(this.level);
        if (isolated) {
            this.hints.cancel();
            this.rejection = this.rejectionOf(isolated, "movement-is-off-for-show");
            this.show();
        } else {
            this.tell({text: say("start-is-beside-exit"), tone: "warning"});
        }
    }

    /** @private */
    restart() {
        if (this.history) {
            const hadMoves = this.history.game.turns.length > 0;
            this.rejection = null;
            this.changeGame(true, (history) => history.restart());
            if (hadMoves) {
                this.tell({text: "This is a fresh game. Undo brings back the last one."});
            }
        }
    }

    /** @private @param {Game} game @param {Cell} cell */
    walkTo(game, cell) {
        const straight = game.map.isWalking ? straightWalk(game, cell) : [];
        const back = game.hasBeenOn(cell) ? walkBack(game, cell) : "none";
        // A straight line is what the eye expects, unless it slides past a cell that can be walked back to.
        const end = straight.reduce((state, action) => transition(game.map, state, action).after, game.state);
        if (straight.length > 0 && (typeof back === "string" || isSameCell(end.cell, cell))) {
            this.walk(straight);
        } else if (typeof back !== "string") {
            this.walk(back);
        } else if (game.hasBeenOn(cell)) {
            this.tell({text: say(back === "none" ? "no-way-back" : "too-far-back")});
        } else {
            this.tell({text: say(game.map.isWalking ? "no-straight-line" : "no-move-ends-there")});
        }
    }

    /** @private */
    askForHint() {
        const {game} = this;
        if (game?.isRunning && !this.hints.isAwaited) {
            this.hints.ask(game, (hint) => this.giveHint(game, hint));
            this.tell({text: say("hint-is-coming")});
        }
    }

    /** @private @param {Game} game @param {Hint} hint */
    giveHint(game, hint) {
        if (hint.action === undefined && hint.turnsToKeep === undefined) {
            this.tell({text: say("no-hint"), tone: "warning"});
            return;
        }
        const price = game.wasHelped ? "" : say("one-star-with-help");
        game.wasHelped = true;
        this.store();
        this.tell(
            {text: sentences(hintText(game, hint), price), tone: hint.action ? undefined : "warning", hint});
    }

    /** @private @param {number} turnsToKeep */
    leaveTrap(turnsToKeep) {
        const isWinCertain = this.notice?.hint?.isWinCertain;
        this.changeGame(true, (history) => history.undoTo(turnsToKeep));
        if (this.game) {
            this.tell({text: say(isWinCertain ? "left-trap" : "at-cell", cellText(this.game.state.cell))});
        }
    }

    /** @private */
    async copyRoute() {
        const route = toLetters(this.game?.routeToRepeat() ?? []);
        if (!route) {
            this.tell({text: "There is no move to copy yet."});
            return;
        }
        try {
            await navigator.clipboard.writeText(route);
            this.tell({text: `Copied your route: ${route}`});
        } catch {
            this.tell({text: `The browser would not copy your route. It is ${route}`, tone: "warning"});
        }
    }

    /** @private @param {boolean | undefined} isPossible @param {(history: UndoHistory) => void} change */
    changeGame(isPossible, change) {
        if (isPossible && this.game && this.history) {
            change(this.history);
            this.noteChange();
            speak(sentences(say("at-cell", cellText(this.game.state.cell)), sentence(statusText(this.game)),
                sentence(movesText(this.game.standing.moves))));
        }
    }

    /** @private @param {Turn[]} [newTurns] */
    noteChange(newTurns) {
        this.hints.cancel();
        this.notice = null;
        this.store();
        if (this.stars > 0) {
            addKnownPieces(this.level.tips.map(({symbol}) => Kinds.get(symbol) ?? ""));
            this.page.list.showProgress();
        }
        this.show(newTurns);
    }

    /** @private */
    store() {
        if (this.history) {
            storeGame(this.level, this.history.saved, this.stars);
        }
    }

    /**
     * Those of the game on the board.
     * @private
     */
    get stars() {
        const {game} = this;
        return game?.standing.status === "win"
            ? starsFor(game.standing.costSoFar, this.level.par, game.wasHelped)
            : 0;
    }

    /** @private @param {Notice & {hint?: Hint}} notice */
    tell(notice) {
        this.notice = notice;
        this.show();
    }

    /**
     * What Enter does.
     * @private
     * @returns {{label: string, run: () => void} | null}
     */
    highlightedButton() {
        const {game, page} = this;
        const turnsToKeep = this.notice?.hint?.turnsToKeep;
        if (!game) {
            return this.history && {label: "Reset original map", run: () => this.restart()};
        }
        if (turnsToKeep !== undefined) {
            return {label: "Leave trap", run: () => this.leaveTrap(turnsToKeep)};
        }
        if (game.standing.status === "lose") {
            return this.history?.canUndo ? {label: "Undo", run: this.commands.undo}
                                         : {label: "Restart", run: () => this.restart()};
        }
        if (game.isRunning || !page.isSet) {
            return null;
        }
        return page.neighbour(1) ? {label: "Next level", run: () => page.step(1)}
                                 : {label: "All levels", run: () => page.list.setOpen(true)};
    }

    /** @private @param {Game} game @returns {Notice} */
    messageOf(game) {
        const {lastTurn, standing} = game;
        if (standing.status === "win") {
            return {
                text: this.notice?.text ?? sentences(comparisonText(game), nextStarText(game, this.stars)),
                tone: "good"
            };
        }
        if (standing.status === "lose") {
            return {
                text: this.notice?.text ??
                    (this.history?.canUndo ? say("lost-but-may-undo", whyLostText(game)) : whyLostText(game)),
                tone: "bad"
            };
        }
        if (!lastTurn) {
            return this.notice ?? {text: sentences(this.level.goal, adviceFor(game.map))};
        }
        const reward = this.level.rules.rewards ? sentence(rewardWithReason(game.map, lastTurn)) : "";
        return this.notice ?? {
            text: sentences(turnText(game, lastTurn), reward),
            tone: lastTurn.obstacle ? "warning" : undefined
        };
    }

    /** @private @param {Game} game @returns {Scene} */
    sceneOf(game) {
        const {colours} = this.page.art;
        const marks = marksOfGame(game, colours, true);
        const action = this.notice?.hint?.action;
        if (action) {
            const cells = [game.map.landingOf(game.state.cell, action)];
            marks.push({kind: "outline", colour: colours.hint, cells},
                {kind: "arrow", colour: colours.hint, cells, action});
        }
        return {map: game.map, state: game.state, game, marks};
    }

    /** @private @param {Turn[]} [newTurns] */
    show(newTurns) {
        const {game, rejection, page, stars} = this;
        const status = game ? statusText(game) : say("invalid-map");
        const message = game ? this.messageOf(game) : {text: rejection?.message ?? "", tone: "bad"};
        const highlighted = this.highlightedButton();
        page.showStatus(status);
        element("status").textContent = status;
        element("figures").textContent = game ? figuresText(game, stars) : "";
        showText(element("message"), message.text);
        element("banner").className = `for-play ${message.tone ?? ""}`;
        element("highlighted").hidden = !highlighted;
        element("highlighted").textContent = highlighted?.label ?? "";
        element("inventory").textContent = game ? inventoryText(game) : "";
        setAvailable(element("undo"), Boolean(game && this.history?.canUndo));
        setAvailable(element("redo"), Boolean(game && this.history?.canRedo));
        setAvailable(element("hint"), Boolean(game?.isRunning));
        setAvailable(element("inspect"), Boolean(game));
        setPadAvailable(Boolean(game?.isRunning));
        showHistory(game);
        const scene = game ? this.sceneOf(game) : rejection?.scene;
        if (scene) {
            page.showScenes([scene], [], newTurns);
        }
        const ending = game?.isRunning
            ? ""
            : sentences(
                  sentence(status), stars > 0 ? sentence(sayCounted("star-count", MaxStars, stars)) : "");
        speak(sentences(ending, message.text, game ? markNearTips(game) : "",
            game && !this.notice ? openMovesText(game) : ""));
    }
}

"use strict";

/**
 * A level that is being played, or a lesson that is being taken.
 * @typedef {object} Activity
 * @property {Level} level
 * @property {Game | null} game
 * @property {(route: Action[]) => void} walk
 * @property {(first: Action) => void} run
 * @property {(cell: Cell) => void} tap
 * @property {Record<string, () => void>} commands By the names that keys.js and the buttons' `data-command`
 * give.
 * @property {() => void} leave
 * @property {() => void} [noteHeldKey]
 * @property {(text: string) => void} [paste]
 */

/**
 * Opens the entry that the address names, and hands the keys, the buttons and the gestures to its activity.
 */
class Page {
    /** @param {PageData} data @param {Art} art */
    constructor(data, art) {
        this.data = data;
        this.art = art;
        this.isSet = data.entries.length > 1;
        this.boards = [new BoardView(element("board"), art), new BoardView(element("second-board"), art)];
        this.gestures =
            [new Gestures(this.boards[0], () => this.activity), new Gestures(this.boards[1], () => null)];
        this.list = new EntryList(data);
        this.entry = data.entries[0];
        /** @type {Activity | null} */
        this.activity = null;
    }

    start() {
        const last = this.data.entries.find(({name}) => name === readStored(this.keyOfLastEntry));
        const first = this.entryInAddress() ?? last ??
            this.data.entries.find((entry) => !progressOf(entry).isDone) ?? this.entry;
        if (this.isSet) {
            history.replaceState(null, "", addressOf(first));
        }
        this.list.setOpen(this.isSet && !this.list.hidesGame);
        this.open(first);
        this.list.setOpen(!element("list").hidden);
        this.listen();
    }

    /** @param {Entry} entry */
    open(entry) {
        this.activity?.leave();
        this.entry = entry;
        document.body.className = entry.kind === "level" ? "play" : "lesson";
        element("title").textContent = entry.title;
        this.showInDrawer("");
        this.list.giveWay();
        this.list.setCurrent(entry);
        this.list.showProgress();
        element("board").focus();
        this.activity =
            entry.kind === "level" ? new PlayActivity(entry, this) : new LessonActivity(entry, this);
        if (this.isSet) {
            writeStored(this.keyOfLastEntry, entry.name);
        }
    }

    /**
     * The entry so many places after the current one.
     * @param {number} offset
     * @returns {Entry | undefined}
     */
    neighbour(offset) {
        return this.data.entries[this.data.entries.indexOf(this.entry) + offset];
    }

    /**
     * Goes there, so that the browser's Back returns.
     * @param {number} offset
     */
    step(offset) {
        const entry = this.neighbour(offset);
        if (entry) {
            history.pushState(null, "", addressOf(entry));
            this.open(entry);
        }
    }

    /** @param {string} status */
    showStatus(status) {
        document.title = `${this.entry.title} — ${status} — Mazewright`;
    }

    /**
     * One scene, or two to compare.
     * @param {Scene[]} scenes
     * @param {string[]} headings
     * @param {Turn[]} [newTurns]
     */
    showScenes(scenes, headings, newTurns) {
        const {map} = scenes[0];

        element("comparison").hidden = scenes.length === 1;
        element("heading").textContent = headings[0] ?? "";
        element("second-heading").textContent = headings[1] ?? "";
        const aspect = map.rowCount / Math.max(map.colCount, 1);
        // Two wide maps stand one above the other, and any other two side by side.
        const isStacked = scenes.length > 1 && aspect < 0.75;
        element("stage").classList.toggle("stacked", isStacked);
        document.body.style.setProperty("--aspect", String(isStacked ? 2 * aspect : aspect / scenes.length));
        scenes.forEach((scene, index) => this.boards[index].show(scene, newTurns));
        element("whole-map").hidden = !this.boards[0].camera?.isMapLarge;
    }

    /** @private */
    get keyOfLastEntry() {
        return `mazewright-last:${this.data.title}`;
    }

    /** @private */
    entryInAddress() {
        return this.data.entries.find((entry) => addressOf(entry) === location.href);
    }

    /**
     * An upright screen has room for only one of these, or with an empty name for the level's rules.
     * @private
     * @param {"history" | "more" | ""} name
     */
    showInDrawer(name) {
        for (const part of ["history", "more"]) {
            document.body.classList.toggle(`shows-${part}`, part === name);
            element(`show-${part}`).setAttribute("aria-expanded", String(part === name));
        }
        element("drawer").scrollTop = 0;
        element("history").scrollTop = element("history").scrollHeight;
    }

    /** @private @param {"history" | "more"} name */
    toggleInDrawer(name) {
        this.list.giveWay();
        this.showInDrawer(document.body.classList.contains(`shows-${name}`) ? "" : name);
    }

    /**
     * Those of the page, and those of the activity.
     * @private
     * @returns {Record<string, (() => void) | undefined>}
     */
    get commands() {
        const ZoomStep = 1.4;
        return {
            "previous-entry": () => this.step(-1),
            "next-entry": () => this.step(1),
            "history": () => this.toggleInDrawer("history"),
            "zoom-in": () => this.boards[0].zoomOnPlayer(ZoomStep),
            "zoom-out": () => this.boards[0].zoomOnPlayer(1 / ZoomStep),
            "whole-map": () => this.boards[0].toggleWholeMap(),
            "help": () => {
                this.showInDrawer("more");
                element("help").toggleAttribute("open");
                element("help").scrollIntoView({block: "nearest"});
            },
            "close": () => {
                this.showInDrawer("");
                element("board").focus();
            },
            ...this.activity?.commands,
        };
    }

    /** @private @param {KeyboardEvent} event */
    pressKey(event) {
        const {activity} = this;
        if (!activity || belongsToBrowser(event)) {
            return;
        }
        const action = actionOfKey(event, activity.level, activity.game?.map.actions ?? Sides);
        const name = commandOfKey(event) ?? "";
        const command = this.commands[name];
        if (!action && !command) {
            return;
        }
        event.preventDefault();
        this.list.giveWay();
        if (!action) {
            // A held Enter must not skip a result, or a step of a lesson.
            if (!event.repeat || ["undo", "redo", "zoom-in", "zoom-out"].includes(name)) {
                command?.();
            }
        } else if (event.repeat) {
            activity.noteHeldKey?.();
        } else if (event.shiftKey && Sides.includes(action)) {
            activity.run(action);
        } else {
            activity.walk([action]);
        }
    }

    /** @private */
    listen() {
        document.addEventListener("keydown", (event) => this.pressKey(event));
        document.addEventListener(
            "paste", (event) => this.activity?.paste?.(event.clipboardData?.getData("text") ?? ""));
        window.addEventListener("hashchange", () => {
            const entry = this.entryInAddress();
            if (entry && entry !== this.entry) {
                this.open(entry);
            }
        });
        element("show-history").addEventListener("click", () => this.toggleInDrawer("history"));
        element("show-more").addEventListener("click", () => this.toggleInDrawer("more"));
        for (const button of document.querySelectorAll("button")) {
            button.addEventListener("click", () => this.commands[button.dataset.command ?? ""]?.());
        }
        // A button that is clicked leaves the focus where it is, so Space and Enter still mean what they do
        // on the board.
        document.addEventListener("mousedown", (event) => {
            if (event.target instanceof Element && event.target.closest("button, summary") &&
                !event.target.closest("dialog")) {
                event.preventDefault();
            }
        });
    }
}

const page = new Page(pageData, new Art(pageData.art));
page.art.sheet.addEventListener("load", () => page.start());

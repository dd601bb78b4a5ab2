/* global Board, Ending, Game */
"use strict";

const element = (id) => document.getElementById(id);
const data = JSON.parse(element("data").textContent);
const isSet = data.levels.length > 1;
const board = new Board(element("board"), data.art, () => {
    showRules();
    show();
});
const wonNow = new Set();
let game = null;

/** Text goes in as text, never as markup. */
function add(parent, tag, text = "") {
    const child = parent.appendChild(document.createElement(tag));
    child.textContent = text;
    return child;
}

// A browser may refuse to store anything for a local file. The ticks then last until the page is closed.
function isWon(level) {
    try {
        return wonNow.has(level.fingerprint) || localStorage.getItem(`mazewright-won:${level.fingerprint}`) !== null;
    } catch (refusal) {
        return false;
    }
}

function noteWin(level) {
    wonNow.add(level.fingerprint);
    try {
        localStorage.setItem(`mazewright-won:${level.fingerprint}`, "1");
    } catch (refusal) {
        return;
    }
}

const titleOf = (level) => level.title || level.name.replace(/\.\w+$/, "");
const number = (value) => value.toLocaleString("en");
const movesText = (count) => count === 1 ? "1 move" : `${number(count)} moves`;
const nextLevel = () => data.levels[data.levels.indexOf(game.level) + 1];

function comparison() {
    const {leastCost, hasCosts} = game.level;
    if (game.cost === leastCost) {
        return "A perfect route!";
    }
    return hasCosts ? `It cost ${number(game.cost)}. The cheapest route costs ${number(leastCost)}.` : `The shortest possible is ${movesText(leastCost)}.`;
}

function showLevelList() {
    const list = element("level-list");
    list.textContent = "";
    for (const level of data.levels) {
        const button = add(add(list, "li"), "button");
        add(button, "span", titleOf(level));
        add(button, "span", isWon(level) ? "✓ Won" : "").className = "tick";
        button.addEventListener("click", () => begin(level));
        if (level === game.level) {
            button.setAttribute("aria-current", "true");
        }
    }
    element("show-levels").textContent = `Levels ✓ ${data.levels.filter(isWon).length}/${data.levels.length}`;
}

function showRules() {
    element("rules").textContent = "";
    for (const [look, rule] of game.level.rules) {
        const item = add(element("rules"), "li");
        const picture = add(item, "canvas");
        picture.width = picture.height = data.art.side;
        board.drawLook(picture.getContext("2d"), look, 0, 0, data.art.side);
        add(item, "span", rule);
    }
}

function showHistory() {
    const history = element("history");
    while (history.children.length > game.turns.length) {
        history.lastChild.remove();
    }
    for (const turn of game.turns.slice(history.children.length)) {
        const item = add(history, "li", turn.message);
        item.dataset.step = turn.length > 0 ? turn.moves : "–";
        item.className = turn.length > 0 ? "" : "refused";
    }
    history.scrollTop = history.scrollHeight;
}

function show() {
    const {level, last, state} = game;
    const hasWon = state.ending === Ending.win;
    const status = ["Playing", `Won in ${movesText(game.moves)}`, "Lost"][state.ending];
    const advice = "Take the fox to the treasure with the arrows, or swipe on the maze.";
    document.title = `${level.name} — ${status} — Mazewright`;
    element("status").textContent = state.ending === Ending.none && game.moves > 0 ? `${status}: ${movesText(game.moves)}` : status;
    element("message").textContent = !last ? advice : hasWon ? `${last.message}. ${comparison()}` : `${last.message}.`;
    element("inventory").textContent = level.inventories[state.held] || "";
    element("banner").className = hasWon ? "good" : state.ending === Ending.fall || (last && last.length === 0) ? "bad" : "";
    element("step-back").disabled = element("reset").disabled = !last;
    element("next").hidden = !hasWon || !nextLevel();
    element("controls").className = element("next").hidden ? "" : "won";
    element("zoom").hidden = !board.isTooSmallWhole(level);
    element("zoom").textContent = board.showsWholeMap ? "Close up" : "Whole map";
    showHistory();
    board.draw(game);
}

function foldLevels(isFolded) {
    element("levels").hidden = isFolded;
    element("show-levels").setAttribute("aria-expanded", String(!isFolded));
}

function begin(level) {
    game = new Game(level);
    element("title").textContent = titleOf(level);
    element("note").textContent = [level.author && `By ${level.author}.`, level.note].join(" ").trim();
    foldLevels(true);
    showLevelList();
    showRules();
    show();
    element("board").focus({preventScroll: true});
}

function take(action) {
    game.take(action);
    if (game.state.ending === Ending.win) {
        noteWin(game.level);
        showLevelList();
    }
    foldLevels(true);
    show();
}

function stepBack() {
    game.turns.pop();
    show();
}

function onKey(event) {
    const arrow = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"].indexOf(event.key);
    const action = Math.max(arrow, ["KeyA", "KeyW", "KeyD", "KeyS"].indexOf(event.code));
    const hasCommandKey = event.ctrlKey || event.metaKey;
    if (action >= 0 && !hasCommandKey && !event.altKey && event.target !== element("history")) {
        event.preventDefault();
        if (!event.repeat) { // a held key is one move
            take(action);
        }
    } else if (event.key === "Backspace" || (hasCommandKey && event.key === "z")) {
        stepBack();
    } else if (event.key === "Enter" && event.target === element("board") && game.state.ending !== Ending.none) {
        begin(game.state.ending === Ending.win && nextLevel() || game.level);
    } else if (event.key === "Escape") {
        foldLevels(true);
        element("board").focus();
    }
}

function listenForSwipes() {
    const shortest = 20;
    let origin = null;
    element("board").addEventListener("pointerdown", (event) => {
        origin = event;
    });
    document.addEventListener("pointerup", (event) => {
        const [across, down] = origin ? [event.clientX - origin.clientX, event.clientY - origin.clientY] : [0, 0];
        origin = null;
        if (Math.hypot(across, down) >= shortest) {
            take(Math.abs(across) > Math.abs(down) ? (across < 0 ? 0 : 2) : (down < 0 ? 1 : 3));
        }
    });
}

const commands = {
    "left": () => take(0),
    "up": () => take(1),
    "right": () => take(2),
    "down": () => take(3),
    "step-back": stepBack,
    "reset": () => begin(game.level),
    "next": () => begin(nextLevel()),
    "show-levels": () => foldLevels(!element("levels").hidden),
    "zoom": () => {
        board.showsWholeMap = !board.showsWholeMap;
        show();
    },
};
for (const [id, command] of Object.entries(commands)) {
    element(id).addEventListener("click", command);
}
document.addEventListener("keydown", onKey);
window.addEventListener("resize", show);
listenForSwipes();
element("set-title").textContent = data.title;
element("show-levels").hidden = !isSet;
begin(data.levels.find((level) => !isWon(level)) || data.levels[0]);
foldLevels(!isSet || window.innerWidth < 700);

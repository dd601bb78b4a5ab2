"use strict";

// The parts of the panel that show a game: the buttons of its steps, its history and its rules.

/**
 * A button for each of a level's steps, which stands where the step goes as far as there is room.
 * @param {Level} level
 * @param {TileMap} map
 * @param {(action: Action, runs: boolean) => void} onPress
 */
function fillPad(level, map, onPress) {
    const pad = element("pad");
    const hasLeaps = map.steps.some((step) => !Sides.includes(step) && !isDiagonal(step));
    const hasThreeRows = map.steps.some(isDiagonal);
    const inKeyOrder =
        [...map.steps].sort((one, other) => Number(stepOf(one).row > 0) - Number(stepOf(other).row > 0) ||
                stepOf(one).col - stepOf(other).col || stepOf(one).row - stepOf(other).row);
    pad.replaceChildren();
    pad.style.gridTemplateColumns = `repeat(${hasLeaps ? 4 : 3}, 1fr)`;
    for (const action of [...inKeyOrder, ...(map.hasChaser ? [Wait] : [])]) {
        const {row, col} = stepOf(action);
        const button = addElement(pad, "button", action === Wait ? words.actions[Wait] : "");
        button.type = "button";
        button.id = `step-${action}`;
        button.setAttribute("aria-label", words.actions[action]);
        button.addEventListener("click", (event) => onPress(action, event.shiftKey));
        if (action !== Wait) {
            addElement(button, "span", "→", "arrow").style.transform = `rotate(${Math.atan2(row, col)}rad)`;
        }
        if (action !== Wait && !Sides.includes(action)) {
            addElement(button, "small", level.movement.keys[action]);
        }
        if (!hasLeaps) {
            // With only two rows, Down stands between Left and Right, and Wait above Right.
            const inTwoRows = action === Wait ? "1 / 3" : `${row < 0 ? 1 : 2} / ${col + 2}`;
            button.style.gridArea = hasThreeRows ? `${row + 2} / ${col + 2}` : inTwoRows;
        }
    }
}

/** @param {boolean} isAvailable */
function setPadAvailable(isAvailable) {
    element("pad").querySelectorAll("button").forEach((button) => setAvailable(button, isAvailable));
}

/** @type {WeakMap<Element, Turn>} */
const turnsOfHistory = new WeakMap();

/**
 * Lists the latest turns. It keeps the lines that it has, so a move takes no longer in a long game.
 * @param {Game | null} game
 */
function showHistory(game) {
    // Lines leave the top in batches, as each departure makes the browser lay out all the others again.
    const Batch = 200;
    const history = element("history");
    const turns = game?.turns.slice(Math.max(Math.floor(game.turns.length / Batch) - 1, 0) * Batch) ?? [];
    const wanted = new Set(turns);
    const kept = new Map([...history.children].map((line) => [turnsOfHistory.get(line), line]));
    kept.forEach((line, turn) => {
        if (!turn || !wanted.has(turn)) {
            line.remove();
        }
    });
    turns.forEach((turn, index) => {
        if (game && !kept.has(turn)) {
            const line = addElement(history, "li", turnText(game, turn), turn.obstacle ? "refused" : "");
            line.dataset.step = turn.obstacle ? "–" : String(turn.moves);
            line.append(game.level.rules.rewards ? `. ${rewardText(turn.reward)}` : "");
            turnsOfHistory.set(line, turn);
            history.insertBefore(line, history.children[index]);
        }
    });
    history.scrollTop = history.scrollHeight;
}

/**
 * The level's rules, with those that are new to the player first, and its note.
 * @param {Level} level
 * @param {Art} art
 */
function showTips(level, art) {
    const IconSide = 64;
    const known = knownPieces();
    const isKnown = (/** @type {{symbol: string}} */ {symbol}) =>
        symbol !== "" && known.includes(Kinds.get(symbol) ?? "");
    element("tips").replaceChildren();
    for (const tip of [...level.tips.filter((each) => !isKnown(each)), ...level.tips.filter(isKnown)]) {
        const line = addElement(element("tips"), "li", "", isKnown(tip) ? "known" : "");
        if (tip.symbol) {
            line.append(art.onFloor([tip.symbol], art.colours.floor, IconSide));
            line.dataset.kind = Kinds.get(tip.symbol);
        }
        addElement(line, "span", tip.text);
    }
    element("note").textContent = sentences(level.note, level.author && `By ${level.author}.`);
}

/**
 * Brings the rule of a new piece into view when the fox is one step from it. Gives the rules that were not
 * marked before.
 * @param {Game} game
 */
function markNearTips(game) {
    const {map, state} = game;
    const near =
        map.steps.map((step) => map.landingOf(state.cell, step)).filter((cell) => !game.isInFog(cell));
    const kinds = near.map((cell) => Kinds.get(symbolNow(map, state, cell)));
    const news = [];
    for (const line of element("tips").querySelectorAll("li")) {
        const isNear = !line.classList.contains("known") && line.dataset.kind !== undefined &&
            kinds.includes(line.dataset.kind);
        line.classList.toggle("near", isNear);
        if (isNear && !line.dataset.wasNear) {
            line.dataset.wasNear = "true";
            line.scrollIntoView({block: "nearest"});
            news.push(line.textContent ?? "");
        }
    }
    return sentences(...news);
}

"use strict";

// What a key asks for. They are those of the window, apart from the few that a browser keeps for itself.

/**
 * By their place on the keyboard, whatever is printed on them.
 * @type {Record<string, Action>}
 */
const StepsOfPlaces = {
    ArrowLeft: "L",
    ArrowUp: "U",
    ArrowRight: "R",
    ArrowDown: "D",
    KeyA: "L",
    KeyW: "U",
    KeyD: "R",
    KeyS: "D",
    Numpad4: "L",
    Numpad8: "U",
    Numpad6: "R",
    Numpad2: "D",
    Numpad7: "UL",
    Numpad9: "UR",
    Numpad1: "DL",
    Numpad3: "DR",
    Digit7: "UL",
    Digit9: "UR",
    Digit1: "DL",
    Digit3: "DR",
    Space: Wait,
    Numpad5: Wait,
};

/** @type {Record<string, string>} */
const CommandsOfKeys = {
    "Z": "undo",
    "Backspace": "undo",
    "Ctrl+Z": "undo",
    "Y": "redo",
    "Ctrl+Y": "redo",
    "Ctrl+Shift+Z": "redo",
    "R": "restart",
    "H": "hint",
    "Ctrl+I": "inspect",
    "Ctrl+C": "copy-route",
    "Enter": "highlighted",
    "F6": "next",
    "Shift+F6": "back",
    "PageUp": "previous-entry",
    "PageDown": "next-entry",
    "F1": "help",
    "F2": "surroundings",
    "F7": "history",
    "Escape": "close",
    "+": "zoom-in",
    "=": "zoom-in",
    "-": "zoom-out",
    "0": "whole-map",
};

/**
 * The key's letter as a capital. Where the layout has no Latin letters, it is that of an American keyboard.
 * @param {KeyboardEvent} event
 */
function nameOfKey({key, code}) {
    if (/^[a-z]$/i.test(key)) {
        return key.toUpperCase();
    }
    return /^(Key|Digit|Numpad)(.)$/.exec(code)?.[2] ?? key;
}

/**
 * The action of the level that a key stands for, if any.
 * @param {KeyboardEvent} event
 * @param {Level | undefined} level
 * @param {Action[]} actions
 */
function actionOfKey(event, level, actions) {
    if (event.ctrlKey || event.metaKey || event.altKey) {
        return undefined;
    }
    const marked =
        Object.entries(level?.movement.keys ?? {}).find(([, key]) => key === nameOfKey(event))?.[0];
    return [StepsOfPlaces[event.code] ?? StepsOfPlaces[event.key], marked].find(
        (action) => action && actions.includes(action));
}

/** @param {KeyboardEvent} event @returns {string | undefined} */
function commandOfKey(event) {
    const name = nameOfKey(event);
    const control = event.ctrlKey || event.metaKey ? "Ctrl+" : "";
    if (event.altKey) {
        return undefined;
    }
    // Some layouts need Shift for a sign or a digit.
    return event.shiftKey
        ? CommandsOfKeys[`${control}Shift+${name}`] ?? (control ? undefined : CommandsOfKeys[name])
        : CommandsOfKeys[control + name];
}

/**
 * Whether the key has a meaning of its own where the focus is, or while text is selected.
 * @param {KeyboardEvent} event
 */
function belongsToBrowser(event) {
    const isIn = (/** @type {string} */ selector) =>
        event.target instanceof Element && event.target.closest(selector) !== null;
    if (isIn("dialog") || (isIn("input") && !/^(F\d|Escape)$/.test(event.key))) {
        return true;
    }
    if (event.key === "Enter" || event.key === " ") {
        return isIn("button, a, summary");
    }
    if (event.key === "PageUp" || event.key === "PageDown") {
        return isIn("#drawer, #list");
    }
    return commandOfKey(event) === "copy-route" && getSelection()?.isCollapsed === false;
}

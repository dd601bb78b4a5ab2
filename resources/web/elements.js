"use strict";

// Small helpers for the document. Whatever a user wrote goes into it as text, never as markup.

/** @typedef {"good" | "warning" | "bad"} Tone */
/** @typedef {{text: string, tone?: Tone}} Notice */

/** @param {string} id One of page.html. */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function inputElement(id) {
    return /** @type {HTMLInputElement} */ (element(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {string} [text]
 * @param {string} [className]
 */
function addElement(parent, tag, text = "", className = "") {
    const child = parent.appendChild(document.createElement(tag));
    child.textContent = text;
    child.className = className;
    return child;
}

/**
 * It keeps each cell, such as (2, 5), on one line.
 * @param {HTMLElement} parent
 * @param {string} text
 */
function showText(parent, text) {
    parent.replaceChildren();
    text.split(/(\(-?\d+, -?\d+\))/).forEach((part, index) => {
        if (part) {
            addElement(parent, "span", part, index % 2 === 1 ? "unbroken" : "");
        }
    });
}

/** Whether the device is used with a finger, and so has no keys to speak of. */
function isTouched() {
    return matchMedia("(pointer: coarse)").matches;
}

/**
 * A button that is not available keeps its place and the focus, and does nothing.
 * @param {HTMLElement} button
 * @param {boolean} isAvailable
 */
function setAvailable(button, isAvailable) {
    button.setAttribute("aria-disabled", String(!isAvailable));
}

/**
 * For a screen reader. A new element is read even if it has the same words as the last.
 * @param {string} text
 */
function speak(text) {
    element("spoken").replaceChildren();
    addElement(element("spoken"), "p", text);
}

/**
 * Asks a question in the page's dialog.
 * @param {string} question
 * @param {string} button
 * @param {string} [name] If it is given, a name is asked for, beginning with this one.
 * @returns {Promise<string | null>} The name, or null if the user has cancelled.
 */
function askUser(question, button, name) {
    const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));
    const reply = inputElement("reply");
    element("question").textContent = question;
    element("accept").textContent = button;
    reply.hidden = name === undefined;
    reply.required = !reply.hidden;
    reply.pattern = ".*\\S.*";
    reply.value = name ?? "";
    dialog.returnValue = "";
    dialog.onsubmit = (event) => {
        event.preventDefault();
        dialog.close("accept");
    };
    element("cancel").onclick = () => dialog.close();
    dialog.showModal();
    (reply.hidden ? element("cancel") : reply).focus();
    return new Promise((resolve) => {
        dialog.onclose = () =>
            resolve(dialog.returnValue === "accept" ? reply.value.trim().replace(/\s+/g, " ") : null);
    });
}

/** @param {string} name @param {string} text */
function download(name, text) {
    const link = document.createElement("a");
    // With a type that it knows, a phone would add that type's suffix to the name.
    link.href = URL.createObjectURL(new Blob([text], {type: "application/octet-stream"}));
    link.download = name;
    link.click();
}

/** @param {number} width @param {number} height */
function newCanvas(width, height) {
    const canvas = document.createElement("canvas");
    canvas.width = width;
    canvas.height = height;
    return canvas;
}

/**
 * The canvas is opaque, which is much quicker to draw without a graphics card.
 * @param {HTMLCanvasElement} canvas
 */
function contextOf(canvas) {
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", {alpha: false}));
}

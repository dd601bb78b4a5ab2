/* global plays */
"use strict";

// Goes first into an exported page. It makes the `plays` as a user would, and leaves what it saw in the document.
const blocked = [];
document.addEventListener("securitypolicyviolation", (event) => blocked.push(event.blockedURI));
const errors = [];
window.addEventListener("error", (event) => errors.push(event.message));

function perform(action, how) {
    const board = document.getElementById("board");
    const key = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"][action];
    if (action === 4) {
        document.getElementById("step-back").click();
    } else if (how === 0) {
        for (const repeat of [false, true]) {
            document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, repeat, bubbles: true}));
        }
    } else if (how === 1) {
        document.getElementById(key.slice("Arrow".length).toLowerCase()).click();
    } else {
        const [clientX, clientY] = [[50, 100], [100, 50], [150, 100], [100, 150]][action];
        board.dispatchEvent(new PointerEvent("pointerdown", {clientX: 100, clientY: 100, bubbles: true}));
        board.dispatchEvent(new PointerEvent("pointerup", {clientX, clientY, bubbles: true}));
    }
}

window.addEventListener("load", () => {
    const focus = document.activeElement.id;
    const levelButtons = () => [...document.querySelectorAll("#level-list button")];
    const games = plays.map(({level, actions}) => {
        levelButtons()[level].click();
        return actions.map((action, turn) => {
            perform(action, turn % 3);
            const history = document.getElementById("history");
            return `${document.title} | ${history.children.length} | ${history.lastChild ? history.lastChild.textContent : ""}`;
        });
    });
    setTimeout(() => {
        const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
        const seen = {games, focus, errors, requests: blocked.concat(fetched), levels: levelButtons().map((button) => button.textContent)};
        document.documentElement.innerHTML = `<body>SEEN:${encodeURIComponent(JSON.stringify(seen))}:SEEN</body>`;
    }, 200);
});

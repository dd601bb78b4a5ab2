"use strict";

// Runs in an exported page, and times it with the browser's own clock.

function median(values) {
    return [...values].sort((one, other) => one - other)[Math.floor(values.length / 2)];
}

/** Follows the way to the exit with the keys. A move lasts from its key until its frame has been painted. */
async function timeMoves(count) {
    const {map} = page.activity;
    const distances = distancesFrom(map, map.exit);
    const times = [];
    while (times.length < count) {
        const {cell} = page.activity.game.state;
        const side = Sides.findIndex(
            (each) => distances[map.placeOf(targetOf(cell, each))] === distances[map.placeOf(cell)] - 1);
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        document.dispatchEvent(
            new KeyboardEvent("keydown", {code: ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"][side]}));
        page.boards[0].draw();
        // A canvas only notes what is drawn, until its pixels are asked for.
        contextOf(page.boards[0].canvas).getImageData(0, 0, 1, 1);
        times.push(performance.now() - began);
    }
    times.sort((one, other) => one - other);
    return `${median(times).toFixed(1)} ms, and ${
        times[Math.floor(count * 0.99)].toFixed(1)} ms for the slowest in a hundred`;
}

/** Asks for a hint on each level after some seeded moves, and watches the frames meanwhile. */
async function timeHints(moves) {
    const hints = [];
    let longestFrame = 0;
    for (const entry of pageData.entries) {
        page.open(entry);
        const {activity} = page;
        for (let turn = 0; turn < moves; ++turn) {
            const {map, state} = activity.game;
            const safe = validActions(
                map, state).filter((action) => transition(map, state, action).ending === "not_over");
            activity.walk(
                safe.length > 0 ? [safe[Number(splitMix(BigInt(turn)) % BigInt(safe.length))]] : []);
        }
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        activity.commands.hint();
        while (activity.hints.isAwaited) {
            const frameBegan = performance.now();
            await new Promise(requestAnimationFrame);
            longestFrame = Math.max(longestFrame, performance.now() - frameBegan);
        }
        hints.push(
            {name: entry.name, time: performance.now() - began, isFound: Boolean(activity.notice.hint)});
    }
    const slowest = hints.reduce((one, other) => one.time > other.time ? one : other);
    return `${hints.filter(({isFound}) => isFound).length} of ${hints.length} found, in ${
               median(hints.map(({time}) => time)).toFixed(0)} ms; ` +
        `the slowest ${slowest.time.toFixed(0)} ms, for ${slowest.name}; the longest frame meanwhile ${
            longestFrame.toFixed(0)} ms`;
}

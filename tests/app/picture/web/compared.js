"use strict";

// What the page's rules give, in the form in which the tests write down what the engine gives.

function shortState(map, {cell, held, heading, board}) {
    const isAsPainted =
        keyOf({cell, held, heading, board}) === keyOf({cell, held, heading, board: map.firstBoard});
    return {cell, ...(held ? {held} : {}), ...(heading ? {heading} : {}), ...(isAsPainted ? {} : {board})};
}

function describeGame(game, finger) {
    const {map, state, standing, lastTurn} = game;
    const cells = Array.from({length: map.rowCount * map.colCount}, (_, place) => map.cellAt(place));
    const back = walkBack(game, finger);
    return {
        state: shortState(map, state),
        standing: [
            standing.mode, standing.status, standing.moves, numberText(standing.costSoFar), standing.total
        ].join(" "),
        turn: lastTurn ? `${turnText(game, lastTurn)} | ${rewardWithReason(map, lastTurn)}` : "",
        decision: lastTurn
            ? decisionOf(game, lastTurn).map(([label, value]) => `${label}: ${value}`).join(" | ")
            : "",
        status: statusText(game),
        loss: standing.status === "lose" ? whyLostText(game) : "",
        inventory: inventoryText(game),
        surroundings: surroundingsText(game),
        cells: cells.map((cell) => game.isInFog(cell) ? "?" : observationAt(map, state, cell)).join(" "),
        landings: landingsOf(game).map(({step, cell}) => step + cellText(cell)).join(" "),
        runs: game.isRunning ? Sides.map((side) => toLetters(corridorRun(game, side))).join(" ") : "",
        walks: game.isRunning && map.isWalking
            ? `${toLetters(straightWalk(game, finger))} ${toLetters(walkTowards(game, finger))}`
            : "",
        walksBack: game.isRunning && typeof back !== "string",
    };
}

/** Each step is an action or a number of turns to keep, with a cell at which a finger points. */
function playSteps(level, seed, steps) {
    const game = new Game(level, new TileMap(level), seed);
    return steps.map(({action, keep, finger}) => {
        if (action) {
            game.play([action]);
        } else {
            game.rewindTo(keep);
        }
        return describeGame(game, finger);
    });
}

function verdictOn(level) {
    const map = new TileMap(level);
    const problem = validate(map, level.route);
    return problem ? {check: problem.check, text: problemText(map, problem)} : {check: "none"};
}

/** The hint after the route, and what it then costs to follow the hints to the end. */
function followHints(level, letters) {
    const guide = new Guide(level);
    const game = new Game(level, guide.map, 0);
    game.play(parseRoute(letters));
    const first = guide.hintAfter(game.actions(), 0);
    const before = game.standing.costSoFar;
    for (let hint = first; hint.action; hint = game.isRunning ? guide.hintAfter(game.actions(), 0) : {}) {
        game.play([hint.action]);
    }
    return first.action ? `${game.standing.status} at ${numberText(game.standing.costSoFar - before)}`
                        : `keep ${first.turnsToKeep}`;
}

function judgeWin(level, letters, wasHelped) {
    const game = new Game(level, new TileMap(level), 0);
    game.wasHelped = wasHelped;
    game.play(parseRoute(letters));
    const stars = starsFor(game.standing.costSoFar, level.par, wasHelped);
    return sentences(starRow(stars), comparisonText(game), nextStarText(game, stars));
}

/**
 * Each deed is a method of the lesson with its argument. After "reload" the lesson goes on from its record.
 */
function takeLesson(entry, deeds) {
    let lesson = new Lesson(entry, null);
    const seen = deeds.map(([method, argument]) => {
        if (method === "reload") {
            lesson = new Lesson(entry, JSON.parse(JSON.stringify(lesson.record)));
        } else {
            lesson[method](argument);
        }
        return [
            lesson.record.step, lesson.isStepDone, lesson.prompt, lesson.feedback.text,
            scoreText(lesson.record.answers)
        ].join(" | ");
    });
    const file = lesson.answersFile("");
    return {seen, file: {...file, answers: [...file.answers].sort((one, other) => one.step - other.step)}};
}

"use strict";

// Why the answer to a question about the game is what it is, as core/lessons/answer_text.cpp has it.

/** A longer list is not read. */
const MostListed = 12;

/**
 * The terms of a sum. If there are many, the equal ones are counted, as in "9 × 1".
 * @param {string[]} terms
 */
function shortenedTerms(terms) {
    if (terms.length <= MostListed) {
        return terms;
    }
    return [...new Set(terms)].map((term) => {
        const count = terms.filter((each) => each === term).length;
        return count > 1 ? say("why-times", count, term) : term;
    });
}

/** @param {Game} game */
function whyCostText({turns, standing}) {
    const costs = turns.filter(({obstacle}) => !obstacle).map(({cost}) => numberText(cost));
    if (costs.length < 2) {
        return costs.length === 0 ? say("why-not-moved") : say("why-cost-of-one", costs[0]);
    }
    return say("why-cost", shortenedTerms(costs).join(" + "), numberText(standing.costSoFar));
}

/** @param {Game} game */
function whyTotalText({turns, standing}) {
    const rewards = turns.map(({reward}) => rewardText(reward));
    return turns.length === 0
        ? say("why-not-moved")
        : say("why-total", listText(shortenedTerms(rewards)), rewardText(standing.total));
}

/** @param {Game} game */
function whyMovesText({turns, standing: {moves}}) {
    const refused = turns.length - moves;
    return refused === 0 ? sayCounted("why-moves", moves)
                         : say("why-moves-less-refused", turns.length, refused, moves);
}

/**
 * The turns that the question is about, but for the last, which is told in full.
 * @param {LessonStep} step
 * @param {Game} game
 */
function whyPositionText(step, {turns}) {
    const asked = Math.min(parseRoute(step.moves)?.length ?? 0, turns.length, MostListed);
    if (asked < 2) {
        return turns.length === 0 ? say("why-not-moved") : "";
    }
    const way = turns.slice(-asked, -1)
                    .map(({action, obstacle, after}) => obstacle
                            ? say("why-way-refused", words.actions[action])
                            : say("move-to", words.actions[action], cellText(after.cell)));
    return say("why-way", way.join(", "));
}

/** @param {Game} game */
function whyModeText({standing: {mode}}) {
    return {
        start: say("why-mode-start"),
        valid: say("why-mode-valid"),
        invalid: say("why-mode-invalid"),
        blocked: say("why-mode-blocked")
    }[mode];
}

/** @param {Game} game @param {Cell} cell */
function whyObservationText({map, state}, cell) {
    const seen = observationAt(map, state, cell);
    if (seen === "0.5") {
        return say("why-sees-player", cellText(cell));
    }
    return say(seen === "1" ? "why-sees-open" : "why-sees-shut", cellText(cell));
}

/**
 * What the last turn did and earned. Empty before the first.
 * @param {Game} game
 */
function lastTurnText(game) {
    if (!game.lastTurn) {
        return "";
    }
    return sentences(turnText(game, game.lastTurn),
        game.level.rules.rewards ? sentence(rewardWithReason(game.map, game.lastTurn)) : "",
        game.isRunning ? "" : sentence(statusText(game)));
}

/**
 * The moves of the question have been made.
 * @param {LessonStep} step
 * @param {Game} game
 */
function whyAnswerText(step, game) {
    switch (step.question) {
    case "position":
        return sentences(whyPositionText(step, game), lastTurnText(game));
    case "moves":
        return whyMovesText(game);
    case "cost":
        return whyCostText(game);
    case "total":
        return whyTotalText(game);
    case "mode":
        return sentences(lastTurnText(game), whyModeText(game));
    case "observation":
        return whyObservationText(game, step.cell);
    case "valid":
        return say("why-valid");
    case "reward":
        return lastTurnText(game);
    }
    if (game.standing.status === "lose") {
        return whyLostText(game);
    }
    return game.isRunning ? say("why-goes-on", cellText(game.state.cell)) : lastTurnText(game);
}

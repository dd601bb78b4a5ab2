"use strict";

/**
 * @typedef {Record<number, string>} Walks The route by which the pupil did each step that leaves the way to
 *     them.
 */

/**
 * @typedef {{step: number, given: string, wanted: string, walks?: Walks}} Answer As an .answers file has it.
 */

/**
 * How far a pupil has come in one lesson. Steps are counted from one.
 * @typedef {{step: number, walks: Walks, answers: Answer[], attempts: number, isFinished: boolean}}
 *     LessonRecord
 */

/** @param {TileMap} map @param {ShortState} state @returns {State} */
function wholeState(map, state) {
    return {cell: map.start, held: 0, heading: "", board: map.firstBoard, ...state};
}

/**
 * What was worked out for the state that the game is in.
 * @template {{state: ShortState}} Row
 * @param {Game} game
 * @param {Row[]} [rows]
 */
function rowFor({map, state}, rows) {
    return rows?.find((row) => keyOf(wholeState(map, row.state)) === keyOf(state));
}

/**
 * To two decimals, as a cost by length has no end of them.
 * @param {number} value
 */
function numberAsAnswer(value) {
    return String(rounded(value * 100) / 100);
}

/**
 * "3 of 4 right". Empty before the first answer.
 * @param {Answer[]} answers
 */
function scoreText(answers) {
    return answers.length === 0
        ? ""
        : say("score", answers.filter(({given, wanted}) => given === wanted).length, answers.length);
}

/** A pupil's way through a lesson, as core/lessons/lesson_model.cpp has it. */
class Lesson {
    /** @param {LessonEntry} entry @param {LessonRecord | null} record */
    constructor(entry, record) {
        this.entry = entry;
        /** @type {LessonRecord} */
        this.record = record ?? {step: 1, walks: {}, answers: [], attempts: 1, isFinished: false};
        /** @type {Map<LessonScene, {map: TileMap, problem: string}>} */
        this.checkedMaps = new Map();
        /** @type {Game | null} There is none on an invalid map. */
        this.game = null;
        this.turnsBeforeStep = 0;
        this.isStepDone = false;
        /** @type {Notice} */
        this.feedback = {text: ""};
        this.enterStep();
        // A question that was left answered must not look as if its answer had been lost.
        this.answer(this.firstAnswer?.given ?? "");
    }

    get step() {
        return this.entry.steps[this.record.step - 1];
    }

    get scene() {
        return this.entry.scenes[this.step.scene];
    }

    /** The step's map, and why it is invalid if it is. The page checks it too, before any play. */
    get checked() {
        const {scene} = this;
        let checked = this.checkedMaps.get(scene);
        if (!checked) {
            const map = new TileMap(scene);
            const problem = scene.fault ? null : validate(map, scene.route);
            checked = {map, problem: problem ? problemText(map, problem) : scene.fault?.problem ?? ""};
            this.checkedMaps.set(scene, checked);
        }
        return checked;
    }

    get isLast() {
        return this.record.step === this.entry.steps.length;
    }

    get awaitsAnswer() {
        return this.step.task === "predict" && !this.isStepDone;
    }

    /**
     * While one of these is asked for, nothing may give the answer away.
     * @param {...string} questions
     */
    awaits(...questions) {
        return this.awaitsAnswer && questions.includes(this.step.question ?? "");
    }

    /** What the pupil is to do now. */
    get prompt() {
        if (this.isStepDone || this.step.task !== "move") {
            return this.isStepDone ? "" : this.step.prompt ?? "";
        }
        const moves = this.movesOf(this.step);
        const next = moves[this.movesMade];
        const [direction, hasKey] = [words.actions[next], Sides.includes(next)];
        if (moves.length === 1) {
            return next === Wait ? say("press-to-wait") : say(hasKey ? "press" : "press-or-click", direction);
        }
        // The count shows that a press was heard, even if the next is the same key.
        const place = [this.movesMade + 1, moves.length];
        return next === Wait
            ? say("press-to-wait-in-series", ...place)
            : say(hasKey ? "press-in-series" : "press-or-click-in-series", direction, ...place);
    }

    /**
     * The content of the file that is handed in.
     * @param {string} student
     */
    answersFile(student) {
        const {title, fingerprint, steps} = this.entry;
        return {
            version: 1,
            student,
            lesson: title,
            fingerprint,
            questions: steps.filter(({task}) => task === "predict").length,
            attempts: this.record.attempts,
            answers: this.record.answers,
        };
    }

    next() {
        if (!this.isStepDone || this.isLast) {
            return;
        }
        if (this.step.task === "reach") {
            this.record.walks[this.record.step] = toLetters(this.game?.actions(this.turnsBeforeStep) ?? []);
        }
        ++this.record.step;
        this.enterStep();
    }

    /** Shows the step before afresh. */
    back() {
        if (this.record.step > 1) {
            --this.record.step;
            delete this.record.walks[this.record.step];
            this.enterStep();
        }
    }

    /** Gives up the answers, which counts as another attempt. */
    startOver() {
        const attempts = this.record.attempts + (this.record.answers.length > 0 ? 1 : 0);
        this.record = {step: 1, walks: {}, answers: [], attempts, isFinished: false};
        this.enterStep();
    }

    /** Plays the game again up to the current step, which then begins. */
    enterStep() {
        const {step, entry, record} = this;
        const {map, problem} = this.checked;
        const game = problem
            ? null
            : new Game(this.scene, map, entry.seed, entry.steps[this.firstStepOfGame - 1].from);
        for (let number = this.firstStepOfGame; number < record.step; ++number) {
            game?.play(parseRoute(record.walks[number] ?? entry.steps[number - 1].moves) ?? []);
        }
        this.game = game;
        this.turnsBeforeStep = game?.turns.length ?? 0;
        if (step.task === "play" || step.ownChoices) {
            game?.play(this.movesOf(step));
        }
        // A pupil's detours may have ended the game early, and must not leave a step that cannot be done.
        this.setDone(
            step.task === "none" || step.task === "play" || (step.task !== "predict" && !game?.isRunning));
        this.feedback = {
            text: sentences(step.task === "play" ? this.explanation() : "", step.planWarning ?? ""),
            tone: step.planWarning ? "warning" : undefined,
        };
    }

    /** @param {Action} action */
    move(action) {
        const {game, step} = this;
        if (!game) {
            // While the verdict is asked for, the refusal would give it away.
            this.feedback = this.awaitsAnswer ? {text: say("predict-first")}
                                              : {text: say("no-movement", this.explanation()), tone: "bad"};
        } else if (this.isStepDone || step.task === "predict") {
            const afterwards = this.isLast ? "The lesson is over." : "Next goes on to the next step.";
            this.feedback = {text: this.isStepDone ? afterwards : say("predict-first")};
        } else if (step.task === "move" && action !== this.movesOf(step)[this.movesMade]) {
            this.feedback = {text: say("other-move", words.actions[action]), tone: "warning"};
        } else {
            game.play([action]);
            this.setDone(step.task === "move"
                    ? this.movesMade === this.movesOf(step).length || !game.isRunning
                    : isSameCell(game.state.cell, step.cell));
            const explanation = this.explanation();
            this.feedback = {text: explanation, tone: this.isStepDone ? "good" : undefined};
            if (!this.isStepDone && !game.isRunning) {
                this.enterStep();
                this.feedback = {text: say("try-again", explanation), tone: "warning"};
            }
        }
    }

    /** @param {string} text */
    answer(text) {
        if (!this.awaitsAnswer || text.trim() === "") {
            return;
        }
        const given = this.normalised(text.trim());
        if (given === null) {
            this.feedback = {
                text: say(this.step.question === "position" ? "needs-cell" : "needs-number"),
                tone: "warning"
            };
            return;
        }
        this.game?.play(this.step.ownChoices ? [] : this.movesOf(this.step));
        const right = this.rightAnswers();
        if (right.length === 0) {
            this.enterStep();
            this.feedback = {
                text:
                    "The page cannot work out the answer after your walk. Go back, and walk the shortest way.",
                tone: "warning"
            };
            return;
        }
        const wanted = right.includes(given) ? given : right[0];
        const first = this.firstAnswer?.given ?? given;
        if (!this.firstAnswer) {
            this.addAnswer({step: this.record.step, given, wanted});
        }
        this.setDone(true);
        this.feedback = {
            text:
                sentences(given === wanted ? say("right-answer", wanted) : say("wrong-answer", given, wanted),
                    this.whyAnswer(given), first === given ? "" : say("first-answer-counts", first)),
            tone: given === wanted ? "good" : "warning",
        };
    }

    /** @private */
    get firstAnswer() {
        return this.record.answers.find(({step}) => step === this.record.step);
    }

    /** @private */
    get firstStepOfGame() {
        return this.entry.steps.slice(0, this.record.step)
                   .map(({startsGame}) => startsGame)
                   .lastIndexOf(true) +
            1;
    }

    /** @private */
    get movesMade() {
        return (this.game?.turns.length ?? 0) - this.turnsBeforeStep;
    }

    /** @private @param {LessonStep} step */
    movesOf(step) {
        return parseRoute(step.moves) ?? [];
    }

    /** @private @param {boolean} isDone */
    setDone(isDone) {
        this.isStepDone = isDone;
        this.record.isFinished ||= isDone && this.isLast;
    }

    /**
     * With the walks of the game that it is about, which the marking needs.
     * @private
     * @param {Answer} answer
     */
    addAnswer(answer) {
        const walks =
            Object.entries(this.record.walks).filter(([step]) => Number(step) >= this.firstStepOfGame);
        this.record.answers.push(walks.length > 0 ? {...answer, walks: Object.fromEntries(walks)} : answer);
    }

    /**
     * Spelled as the right answers are. Null if it is no answer to this question.
     * @private
     * @param {string} text
     */
    normalised(text) {
        const LargestNumber = 2e9;
        const {question, choices = []} = this.step;
        if (choices.length > 0) {
            return choices.includes(text) ? text : null;
        }
        if (question === "position") {
            const match = /^\(?\s*(\d{1,9})\s*[, ]\s*(\d{1,9})\s*\)?$/.exec(text);
            return match && cellText({row: Number(match[1]) - 1, col: Number(match[2]) - 1});
        }
        const value = Number(text.replace("−", "-").replace(",", "."));
        if (!(Math.abs(value) < LargestNumber)) {
            return null;
        }
        return question === "reward" || question === "total" ? rewardText(rounded(value * 100))
                                                             : numberAsAnswer(value);
    }

    /**
     * The engine's answer, and after it any other that is as good. None if it was not worked out for this
     * state.
     * @private
     */
    rightAnswers() {
        const {game, step} = this;
        const {question, choices = []} = step;
        if (step.ownChoices) {
            return step.ownChoices.filter(({right}) => right).map(({text}) => text);
        }
        if (!game || question === "valid") {
            return [choices[game ? 0 : 1]];
        }
        const {map, state, standing} = game;

        if (question === "best") {
            return rowFor(game, step.plan)?.best ?? [choices[0]];
        }
        if (question === "winnable" || question === "routes") {
            const count = standing.status === "lose" ? 0 : rowFor(game, step.routes)?.count;
            return count === undefined ? []
                                       : [question === "routes" ? String(count) : choices[count > 0 ? 0 : 1]];
        }
        /** @type {Record<string, string>} */
        const ofGame = {
            position: cellText(state.cell),
            moves: String(standing.moves),
            reward: rewardText(game.lastTurn?.reward ?? 0),
            total: rewardText(standing.total),
            mode: standing.mode,
            status: choices[["not_over", "win", "lose"].indexOf(standing.status)],
            cost: numberAsAnswer(standing.costSoFar),
            observation: observationAt(map, state, step.cell),
        };
        return [step.figureOfSearch === undefined ? ofGame[question ?? ""]
                                                  : numberAsAnswer(step.figureOfSearch)];
    }

    /**
     * Of the last turn, or of why there is no game.
     * @private
     */
    explanation() {
        return this.game ? lastTurnText(this.game) : sentence(this.checked.problem);
    }

    /** @private @param {string} given */
    whyAnswer(given) {
        const {game, step} = this;
        if (step.ownChoices) {
            return step.ownChoices.find(({text}) => text === given)?.feedback ?? "";
        }
        if (!game) {
            return this.explanation();
        }
        if (step.question === "best") {
            return rowFor(game, step.plan)?.why ?? "";
        }
        if (step.routes && game.standing.status !== "lose") {
            return rowFor(game, step.routes)?.why ?? "";
        }
        return step.whyFigure ?? whyAnswerText(step, game);
    }
}

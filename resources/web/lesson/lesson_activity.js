"use strict";

/**
 * Taking one lesson.
 * @implements {Activity}
 */
class LessonActivity {
    /** @param {LessonEntry} entry @param {Page} page */
    constructor(entry, page) {
        this.entry = entry;
        this.page = page;
        this.student = currentStudent();
        this.lesson = new Lesson(entry, storedLesson(entry, this.student));
        element("typed").onsubmit = (event) => {
            event.preventDefault();
            this.change((lesson) => lesson.answer(inputElement("answer").value));
        };
        this.showStep();
    }

    get level() {
        return this.lesson.scene;
    }

    get game() {
        return this.lesson.game;
    }

    leave() {
        element("history-box").hidden = false;
        element("pad").hidden = false;
    }

    /**
     * Only a step that leaves the way to the pupil takes several moves at once.
     * @param {Action[]} route
     */
    walk(route) {
        this.change((lesson) => {
            const {game} = lesson;
            for (const action of route) {
                lesson.move(action);
                if (lesson.step.task !== "reach" || lesson.isStepDone || lesson.game !== game ||
                    game?.lastTurn?.action !== action) {
                    break;
                }
            }
        });
    }

    /**
     * A lesson is about single moves, so a swipe is one.
     * @param {Action} first
     */
    run(first) {
        this.walk([first]);
    }

    /** @param {Cell} cell */
    tap(cell) {
        const {game} = this;
        if (this.lesson.awaits("position")) {
            this.change((lesson) => lesson.answer(cellText(cell)));
        } else if (game) {
            const step = stepAskedFor(game, cell);
            this.walk(step
                    ? [step]
                    : straightWalk(game, cell).filter(() => game.map.isWalking && !game.isInFog(cell)));
        }
    }

    /** @returns {Record<string, () => void>} */
    get commands() {
        const next = () =>
            this.changeStep(this.lesson.isStepDone && !this.lesson.isLast, (lesson) => lesson.next());
        return {
            "next": next,
            "highlighted": () => this.isOver ? this.saveAnswers() : next(),
            "back": () => this.changeStep(this.lesson.record.step > 1, (lesson) => lesson.back()),
            "restart": () => this.changeStep(true, (lesson) => lesson.enterStep()),
            "start-over": () => this.startOver(),
            "save-answers": () => this.saveAnswers(),
            "change-student": () => this.changeStudent(),
            "surroundings": () =>
                speak(this.game && !this.lesson.awaits("valid") ? surroundingsText(this.game) : ""),
        };
    }

    /** @private */
    get isOver() {
        return this.lesson.isLast && this.lesson.isStepDone;
    }

    /** @private */
    async startOver() {
        const question =
            "Give up your answers to this lesson, and start over? Your teacher will see how many attempts you made.";
        const isSure =
            this.lesson.record.answers.length === 0 || await askUser(question, "Start over") !== null;
        this.changeStep(isSure, (lesson) => lesson.startOver());
    }

    /** @private */
    async changeStudent() {
        // Without a name, the first student could never get back to their work.
        if (!this.student && knownStudents().includes("")) {
            const first =
                await askUser("First, whose is the work so far? It is kept under their name:", "Keep", "");
            if (!first) {
                return;
            }
            nameFirstStudent(first);
        }
        const known = listText(knownStudents().filter(Boolean));
        const question = known ? `Work is kept for ${known}. Type one of those names to go on, or a new one:`
                               : "Your name:";
        const name = await askUser(question, "Change student", "");
        if (name) {
            setCurrentStudent(name);
        }
        this.page.open(this.entry);
    }

    /** @private */
    async saveAnswers() {
        const name = this.lesson.record.answers.length > 0 &&
            await askUser("Your name, as your teacher will see it:", "Save", this.student);
        if (!name) {
            return;
        }
        const fileName = `${name} - ${this.entry.title}`.replace(/[/\\:*?"<>|]/g, "").slice(0, 120);
        download(`${fileName}.answers`, JSON.stringify(this.lesson.answersFile(name), null, 4));
        if (!this.student && !storedLesson(this.entry, name)) {
            nameFirstStudent(name);
            this.student = name;
        }
        this.change((lesson) => {
            lesson.feedback = {
                text: `Your browser is saving “${fileName}.answers” with its downloads. Hand that file in.`,
                tone: "good"
            };
        });
    }

    /** @private @param {(lesson: Lesson) => void} change */
    change(change) {
        const {lesson, game} = this;
        const turnsBefore = game?.turns.length;
        this.takeAnswersOfOtherTabs();
        change(lesson);
        this.store();
        this.show(lesson.game === game ? game?.turns.slice(turnsBefore) : []);
        speak(sentences(lesson.feedback.text, lesson.prompt));
        element(this.isOver ? "lesson-end" : "feedback").scrollIntoView({block: "nearest"});
    }

    /** @private @param {boolean} isPossible @param {(lesson: Lesson) => void} change */
    changeStep(isPossible, change) {
        if (isPossible) {
            this.takeAnswersOfOtherTabs();
            change(this.lesson);
            this.store();
            this.showStep();
        }
    }

    /**
     * The lesson may be open twice, and neither tab may lose or replace a first answer.
     * @private
     */
    takeAnswersOfOtherTabs() {
        const stored = storedLesson(this.entry, this.student);
        if (stored) {
            this.lesson.record.answers = stored.answers;
            this.lesson.record.attempts = stored.attempts;
        }
    }

    /** @private */
    store() {
        storeLesson(this.entry, this.student, this.lesson.record);
        this.page.list.showProgress();
    }

    /** @private */
    showStep() {
        const {lesson, game} = this;
        const {step} = lesson;
        fillPad(lesson.scene, lesson.checked.map, (action) => this.walk([action]));
        showText(element("say"), step.say);
        inputElement("answer").value = "";
        inputElement("answer").placeholder =
            step.question === "position" ? "row, column; or tap the cell" : "a number";
        this.show(step.task === "play" || step.ownChoices ? game?.turns.slice(lesson.turnsBeforeStep) : []);
        element("drawer").scrollTop = 0;
        const choices =
            lesson.awaitsAnswer && step.choices?.length ? `The choices are ${listText(step.choices)}.` : "";
        speak(sentences(step.say, lesson.feedback.text, lesson.prompt, choices,
            game && !lesson.awaitsAnswer && !lesson.isStepDone ? openMovesText(game) : ""));
        // On a phone the focus would bring up a keyboard, over the board that the question is about.
        if (!element("typed").hidden && !isTouched()) {
            element("answer").focus();
        }
    }

    /** @private @param {Turn[]} [newTurns] */
    show(newTurns) {
        const {lesson, game, page} = this;
        const {record, feedback} = lesson;
        const hasGame = game ? statusText(game) : say("invalid-map");
        page.showStatus(lesson.awaits("valid") ? say("playing") : hasGame);
        element("place").textContent = [
            say("step-of", record.step, this.entry.steps.length),
            this.student && say("answering-as", this.student)
        ].filter(Boolean).join(" · ");
        element("prompt").textContent = this.isOver
            ? sentences(
                  say("last-step"), record.answers.length > 0 ? sentence(scoreText(record.answers)) : "")
            : lesson.prompt;
        showText(element("feedback"), feedback.text);
        element("feedback").className = feedback.tone ?? "";
        element("lesson-end").hidden = !this.isOver;
        element("hand-in").hidden = record.answers.length === 0;
        element("next-lesson").hidden = !page.neighbour(1);
        element("next-lesson").textContent = `Next ${page.neighbour(1)?.kind}`;
        setAvailable(element("back"), record.step > 1);
        setAvailable(element("next"), lesson.isStepDone && !lesson.isLast);
        setAvailable(element("save-answers"), record.answers.length > 0);
        element("save-answers").hidden = this.isOver;
        // On an invalid map the pupil is to see that the buttons move nothing.
        element("pad").hidden = lesson.awaitsAnswer || (lesson.isStepDone && game !== null);
        this.offerAnswers();
        this.showView();
        this.showBoards(newTurns);
    }

    /** @private */
    offerAnswers() {
        const {awaitsAnswer, step: {choices = []}} = this.lesson;
        const hadFocus =
            [element("typed"), element("choices")].some((part) => part.contains(document.activeElement));
        element("typed").hidden = !awaitsAnswer || choices.length > 0;
        element("choices").replaceChildren();
        for (const choice of awaitsAnswer ? choices : []) {
            addElement(element("choices"), "button", choice)
                .addEventListener("click", () => this.change((lesson) => lesson.answer(choice)));
        }
        if (hadFocus && element("typed").hidden) {
            element("board").focus();
        }
    }

    /**
     * No view may show the answer that is asked for.
     * @private
     */
    showView() {
        const {lesson, game} = this;
        const view = lesson.awaits("valid", "observation") ? "history" : lesson.step.view;
        const box = element("explanation");
        box.replaceChildren();
        element("history-box").hidden = view !== "history" || !game?.lastTurn;
        showHistory(game);
        if (view === "checks") {
            addChecks(box, lesson.scene.fault?.verdicts);
        } else if (game && view === "rules") {
            addDecision(box, game, !this.entry.isAboutAgents, lesson.scene.otherRules);
        } else if (game && view === "agent") {
            addObservation(box, game);
        }
    }

    /** @private @param {Turn[]} [newTurns] */
    showBoards(newTurns) {
        const {lesson, game, page} = this;
        const {map} = lesson.checked;
        const {searches} = lesson.step;
        if (!game || lesson.awaits("valid")) {
            page.showScenes([{
                map,
                state: null,
                game: null,
                marks: lesson.awaitsAnswer ? [] : lesson.scene.fault?.marks ?? []
            }],
                []);
        } else if (searches) {
            const isShown = (/** @type {ShownSearch} */ search) =>
                search !== searches[searches.length - 1] || !lesson.awaits("expanded", "route-cost");
            const scenes = searches.map((search) => ({
                map,
                game: null,
                marks: isShown(search) ? search.marks : [],
                state: isShown(search) && search.state.board ? wholeState(map, search.state) : null,
            }));
            page.showScenes(scenes,
                searches.map((search) => isShown(search) ? search.heading : search.headingWithoutFigures));
        } else {
            page.showScenes([{map, state: game.state, game, marks: this.marksOf(game)}], [], newTurns);
        }
    }

    /** @private @param {Game} game */
    marksOf(game) {
        const {lesson} = this;
        const {step} = lesson;
        const {map, state} = game;
        const {colours} = this.page.art;
        const plan = lesson.awaits("best") ? undefined : step.plan;
        // The marks of a movement would give away an answer.
        const marks = plan ? [] : marksOfGame(game, colours, !lesson.awaitsAnswer);
        for (const row of plan ?? []) {
            const planned = wholeState(map, row.state);
            if (keyOf({...planned, cell: state.cell}) === keyOf(state)) {
                const cells = [planned.cell];
                marks.push({kind: "tint", colour: row.tint, cells},
                    {kind: "arrow", colour: colours.text, cells, action: row.action, labels: [row.value]});
            }
        }
        for (const action of map.isWalking && step.view === "rules" && game.isRunning
                ? validActions(map, state)
                : []) {
            marks.push({kind: "arrow", colour: colours.good, cells: [targetOf(state.cell, action)], action});
        }
        if (step.task === "reach" ? !lesson.isStepDone : step.question === "observation") {
            marks.push({kind: "outline", colour: colours.hint, cells: [step.cell]});
        }
        return marks;
    }
}

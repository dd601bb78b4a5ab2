"use strict";

/**
 * A set that can forget what was added to it from some turn on.
 * @template Member
 */
class GrowingSet {
    constructor() {
        /** @type {Set<Member>} */
        this.members = new Set();
        /** @type {{member: Member, turn: number}[]} In the order in which they came. */
        this.additions = [];
    }

    /** @param {Member} member */
    has(member) {
        return this.members.has(member);
    }

    /** @param {Member} member @param {number} turn */
    add(member, turn) {
        if (!this.members.has(member)) {
            this.members.add(member);
            this.additions.push({member, turn});
        }
    }

    /** @param {number} turn */
    forgetFrom(turn) {
        while (this.additions.length > 0 && this.additions[this.additions.length - 1].turn >= turn) {
            this.members.delete(this.additions[this.additions.length - 1].member);
            this.additions.pop();
        }
    }
}

/** A game on a valid map: its turns, the cells that it has visited, and its fog. */
class Game {
    /**
     * @param {Level} level
     * @param {TileMap} map
     * @param {number} seed It decides which turns slip.
     * @param {Cell} [origin]
     */
    constructor(level, map, seed, origin = map.start) {
        this.level = level;
        this.map = map;
        this.seed = seed;
        /** Whether it has had a hint or a pasted route. */
        this.wasHelped = false;
        /** @type {Standing} */
        this.first = {
            after: map.startingAt(origin),
            mode: "start",
            status: "not_over",
            moves: 0,
            costSoFar: 0,
            total: 0
        };
        /** @type {Turn[]} */
        this.turns = [];
        /**
         * @type {GrowingSet<string>} Each place goes with what was held, so picking something up makes every
         *     cell new.
         */
        this.visits = new GrowingSet();
        /** @type {GrowingSet<Place>} */
        this.trodden = new GrowingSet();
        /** @type {GrowingSet<Place>} */
        this.seen = new GrowingSet();
        this.enter(origin, -1);
    }

    /** @returns {Turn | undefined} */
    get lastTurn() {
        return this.turns[this.turns.length - 1];
    }

    /** @returns {Standing} */
    get standing() {
        return this.lastTurn ?? this.first;
    }

    get state() {
        return this.standing.after;
    }

    get isRunning() {
        return this.standing.status === "not_over";
    }

    /** A win lifts the fog. */
    get isFoggy() {
        return this.level.sight > 0 && this.standing.status !== "win";
    }

    /** @param {Cell} cell */
    isInFog(cell) {
        return this.isFoggy && this.map.contains(cell) && !this.seen.has(this.map.placeOf(cell));
    }

    /** @param {Cell} cell */
    hasBeenOn(cell) {
        return this.trodden.has(this.map.placeOf(cell));
    }

    /** What was asked for in each turn, from that one on. */
    actions(first = 0) {
        return this.turns.slice(first).map((turn) => turn.intended);
    }

    /**
     * The route that plays this game again. Refused moves are left out, unless the rules give them a
     * meaning.
     */
    routeToRepeat() {
        const {rewards, slip} = this.level.rules;
        return this.turns.filter((turn) => !turn.obstacle || rewards || slip > 0)
            .map((turn) => turn.intended);
    }

    /**
     * Takes a turn for each action, until the game is over. An action that the map lacks is left out.
     * @param {Action[]} route
     */
    play(route) {
        for (const action of route) {
            if (this.isRunning && this.map.actions.includes(action)) {
                this.takeTurn(action);
            }
        }
    }

    /**
     * Keeps only the first turns.
     * @param {number} count
     */
    rewindTo(count) {
        this.turns.length = count;
        for (const set of [this.visits, this.trodden, this.seen]) {
            set.forgetFrom(count);
        }
    }

    /** @private @param {Action} intended */
    takeTurn(intended) {
        const {map, level: {rules}, state} = this;
        const number = this.turns.length;
        const visitTo = (/** @type {Cell} */ cell) => `${state.held} ${map.placeOf(cell)}`;
        this.visits.add(visitTo(state.cell), number);
        const move = moveUnder(map, rules, state, appliedAction(map, rules, intended, this.seed, number));
        this.turns.push(
            turnOf(map, rules, this.standing, move, intended, this.visits.has(visitTo(move.after.cell))));
        for (const cell of pathOf(map, move)) {
            this.visits.add(visitTo(cell), number);
            this.enter(cell, number);
        }
    }

    /** @private @param {Cell} cell @param {number} turn */
    enter(cell, turn) {
        const {map, level: {sight}} = this;
        if (this.hasBeenOn(cell)) {
            return;
        }
        this.trodden.add(map.placeOf(cell), turn);
        if (sight === 0) {
            return;
        }
        for (let row = Math.max(cell.row - sight, 0); row <= Math.min(cell.row + sight, map.rowCount - 1);
            ++row) {
            for (let col = Math.max(cell.col - sight, 0); col <= Math.min(cell.col + sight, map.colCount - 1);
                ++col) {
                this.seen.add(map.placeOf({row, col}), turn);
            }
        }
    }
}

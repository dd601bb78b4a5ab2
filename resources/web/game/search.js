"use strict";

// The searches behind a hint. They run in a worker, so this file uses nothing but the rules and the game.

/** @typedef {{state: State, key: string, cost: number, action: Action, previous: Arrival | null}} Arrival */

/**
 * Gives the cheapest arrival first. Moves have few different costs, and those after moves of one cost come
 * in order.
 */
class ArrivalQueue {
    constructor() {
        /** @type {Map<number, {arrivals: Arrival[], next: number}>} */
        this.lanes = new Map();
    }

    /** @param {Arrival} arrival @param {number} costOfMove */
    add(arrival, costOfMove) {
        const lane = this.lanes.get(costOfMove) ?? {arrivals: [], next: 0};
        this.lanes.set(costOfMove, lane);
        lane.arrivals.push(arrival);
    }

    /** Null if it is empty. */
    take() {
        let cheapest = null;
        for (const lane of this.lanes.values()) {
            if (lane.next < lane.arrivals.length &&
                (!cheapest || lane.arrivals[lane.next].cost < cheapest.arrivals[cheapest.next].cost)) {
                cheapest = lane;
            }
        }
        if (!cheapest) {
            return null;
        }
        ++cheapest.next;
        return cheapest.arrivals[cheapest.next - 1];
    }
}

/**
 * Dijkstra's search. It never makes a move that loses, and does not go on from a win.
 * @param {TileMap} map
 * @param {State} origin
 * @param {(state: State, key: string) => boolean} isGoal
 * @param {(move: Move, keyAfter: string) => boolean} isAllowed
 * @param {number} maxStates
 * @param {Map<string, number>} [costs] It is filled with the least cost of each state that is met, by its
 *     key.
 * @returns {Move[] | "none" | "too many states"}
 */
function cheapestRoute(map, origin, isGoal, isAllowed, maxStates, costs = new Map()) {
    const queue = new ArrivalQueue();
    queue.add({state: origin, key: keyOf(origin), cost: 0, action: "", previous: null}, 0);
    costs.set(keyOf(origin), 0);
    for (let here = queue.take(); here; here = queue.take()) {
        if (isGoal(here.state, here.key)) {
            return movesTo(map, here);
        }
        if (costs.size > maxStates) {
            return "too many states";
        }
        if (here.cost !== costs.get(here.key) || endingAt(map, here.state) !== "not_over") {
            continue;
        }
        for (const action of map.actions) {
            const move = transition(map, here.state, action);
            if (move.obstacle || move.ending === "lose") {
                continue;
            }
            const key = keyOf(move.after);
            const cost = here.cost + move.cost;
            if (cost < (costs.get(key) ?? Infinity) - CostTolerance && isAllowed(move, key)) {
                costs.set(key, cost);
                queue.add({state: move.after, key, cost, action, previous: here}, move.cost);
            }
        }
    }
    return "none";
}

/** @param {TileMap} map @param {Arrival} end */
function movesTo(map, end) {
    const moves = [];
    for (let arrival = end; arrival.previous; arrival = arrival.previous) {
        moves.push(transition(map, arrival.previous.state, arrival.action));
    }
    return moves.reverse();
}

/**
 * The next move, or in a game that is lost how many turns to keep. It has neither if the states are too many
 * to tell. They may also be too many to be certain of a win after those turns.
 * @typedef {{action?: Action, turnsToKeep?: number, isWinCertain?: boolean}} Hint
 */

/** Knows the way on from the states of one level, and remembers what it has found. */
class Guide {
    /** @param {Level} level */
    constructor(level) {
        this.level = level;
        this.map = new TileMap(level);
        this.distances = this.map.isPlain ? distancesFrom(this.map, this.map.exit) : null;
        this.deadPlaces = new Set(level.deadPlaces);
        /**
         * @type {Map<string, Action>} The next move from each state that is known to lie on a winning route.
         */
        this.ways = new Map();
        /** @type {Set<string>} */
        this.lost = new Set();
        this.learn(movesAlong(this.map, level.route ?? ""));
    }

    /**
     * For the game that this route and this seed give.
     * @param {Action[]} route
     * @param {number} seed
     * @returns {Hint}
     */
    hintAfter(route, seed) {
        const game = new Game({...this.level, sight: 0}, this.map, seed);
        game.play(route);
        const way = this.wayFrom(game.state);
        if (way !== "none") {
            return way === "too many states" ? {} : {action: way};
        }
        // What one search finds to be lost the next leaves out, so all of them take no longer than one.
        for (let count = game.turns.length - 1; count >= 0; --count) {
            const earlier = this.wayFrom(game.turns[count].before);
            if (earlier !== "none") {
                return {turnsToKeep: count, isWinCertain: earlier !== "too many states"};
            }
        }
        return {};
    }

    /** @private @param {State} state @returns {Action | "none" | "too many states"} */
    wayFrom(state) {
        // A phone has the memory for so many.
        const MaxStates = 500000;
        const {map, distances} = this;
        if (distances) {
            const distanceAt = (/** @type {Cell} */ cell) => distances[map.placeOf(cell)];
            return Sides.find(
                       (side) => distanceAt(targetOf(state.cell, side)) === distanceAt(state.cell) - 1) ??
                "none";
        }
        const known = this.ways.get(keyOf(state));
        if (known || this.isKnownToBeLost(state, keyOf(state))) {
            return known ?? "none";
        }
        const isHopeful = (/** @type {Move} */ move, /** @type {string} */ key) =>
            !this.isKnownToBeLost(move.after, key);
        /** @type {Map<string, number>} */
        const met = new Map();
        let found =
            cheapestRoute(map, state, (each) => endingAt(map, each) === "win", isHopeful, MaxStates, met);
        if (found === "none") {
            met.forEach((_, key) => this.lost.add(key));
        } else if (found === "too many states" && [...this.ways.keys()].some((key) => met.has(key))) {
            // The way back onto a known route wins too, though another may be shorter.
            met.clear();
            found = cheapestRoute(map, state, (_, key) => this.ways.has(key), isHopeful, 2 * MaxStates);
        }
        if (typeof found === "string") {
            return found;
        }
        this.learn(found);
        return found[0].action;
    }

    /** @private @param {State} state @param {string} key */
    isKnownToBeLost({board: {crates}}, key) {
        return this.lost.has(key) ||
            crates.filter((place) => !this.deadPlaces.has(place)).length < this.map.pads.length;
    }

    /** @private @param {Move[]} moves */
    learn(moves) {
        for (const {before, action} of moves) {
            this.ways.set(keyOf(before), action);
        }
    }
}

/**
 * The worker's whole program. The first message brings the level, and each later one a game that wants a
 * hint.
 */
function serveHints() {
    /** @type {Guide | null} */
    let guide = null;
    onmessage = ({data}) => {
        if (guide) {
            postMessage(guide.hintAfter(data.route, data.seed));
        } else {
            guide = new Guide(data);
        }
    };
}

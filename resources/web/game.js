/* exported Game, Ending */
"use strict";

const Ending = {none: 0, win: 1, fall: 2};

/**
 * A game is its turns, looked up in the engine's table. No rule is written here.
 *
 * A state is its row, column, what is held and its Ending. If the game goes on, four numbers follow for each of
 * left, up, right and down: the next state, the message, the cells passed in a straight line, and the cost.
 */
class Game {
    constructor(level) {
        this.level = level;
        this.turns = [];
    }

    stateAt(number) {
        const [row, col, held, ending] = this.level.states[number];
        return {number, row, col, held, ending};
    }

    get last() {
        return this.turns[this.turns.length - 1];
    }

    get state() {
        return this.last ? this.last.after : this.stateAt(0);
    }

    get moves() {
        return this.last ? this.last.moves : 0;
    }

    get cost() {
        return this.last ? this.last.cost : 0;
    }

    take(action) {
        const before = this.state;
        if (before.ending === Ending.none) {
            const [next, message, length, cost] = this.level.states[before.number].slice(4 + 4 * action);
            this.turns.push({
                action,
                before,
                length,
                after: this.stateAt(next),
                message: this.level.messages[message],
                moves: this.moves + Math.sign(length),
                cost: this.cost + cost,
            });
        }
    }
}

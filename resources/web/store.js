"use strict";

// What the browser keeps of a player's work. docs/web.md lists the keys, which are a stored format. A
// browser may share them among all local pages, so each key says which level or lesson it is about.

const StoreVersion = 1;

/** @type {Map<string, unknown>} What the browser has refused to store lasts until the page is closed. */
const unstored = new Map();

/**
 * Null if there is nothing. Another page may have written it, so its shape is not to be trusted.
 * @param {string} key
 * @returns {any}
 */
function readStored(key) {
    try {
        return unstored.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
        return null;
    }
}

/** @param {string} key @param {unknown} value */
function writeStored(key, value) {
    try {
        localStorage.setItem(key, JSON.stringify(value));
        unstored.delete(key);
    } catch {
        unstored.set(key, value);
        element("no-storage").hidden = false;
    }
}

/** @param {LevelEntry} level */
function keyOfLevel({fingerprint, rules, sight, name}) {
    return `mazewright-level:${fingerprint}:${rules.text}:${sight}:${name}`;
}

/**
 * The most that the level has earned. A tick that a page of version 0.1 stored counts as one star.
 * @param {LevelEntry} level
 */
function storedStars(level) {
    const stars = readStored(keyOfLevel(level))?.stars;
    if ([1, 2, MaxStars].includes(stars)) {
        return Number(stars);
    }
    return readStored(`mazewright-won:${level.fingerprint}`) ? 1 : 0;
}

/**
 * A game without its turns, which the route and the seed bring back.
 * @typedef {{route: Action[], seed: number, wasHelped: boolean}} SavedGame
 */

/** @param {LevelEntry} level @returns {SavedGame | null} */
function storedGame(level) {
    const record = readStored(keyOfLevel(level));
    const route = Number.isInteger(record?.seed) ? parseRoute(String(record.route)) : null;
    return route && {route, seed: record.seed, wasHelped: record.wasHelped === true};
}

/**
 * @param {LevelEntry} level
 * @param {SavedGame} game
 * @param {number} stars Zero unless the game is won.
 */
function storeGame(level, {route, seed, wasHelped}, stars) {
    const MaxTurns = 100000;
    writeStored(keyOfLevel(level), {
        version: StoreVersion,
        route: toLetters(route.slice(0, MaxTurns)),
        seed,
        wasHelped,
        stars: Math.max(stars, storedStars(level)),
    });
}

/**
 * The kinds of the pieces in the levels that have been won.
 * @returns {string[]}
 */
function knownPieces() {
    return String(readStored("mazewright-pieces") ?? "").split(",");
}

/** @param {string[]} kinds */
function addKnownPieces(kinds) {
    writeStored("mazewright-pieces", [...new Set([...knownPieces(), ...kinds])].filter(Boolean).join(","));
}

/** Whose turn it is. The name is empty for the first student, until they give one. */
function currentStudent() {
    return String(readStored("mazewright-student") ?? "");
}

/** @param {string} name */
function setCurrentStudent(name) {
    writeStored("mazewright-student", name);
}

/** @param {LessonEntry} lesson @param {string} student */
function keyOfLesson(lesson, student) {
    return `mazewright-lesson:${lesson.fingerprint}:${student}`;
}

/** @param {LessonEntry} lesson @param {string} student @returns {LessonRecord | null} */
function storedLesson(lesson, student) {
    const record = readStored(keyOfLesson(lesson, student));
    return lesson.steps[record?.step - 1] && record.walks && Array.isArray(record.answers) ? record : null;
}

/** @param {LessonEntry} lesson @param {string} student @param {LessonRecord} record */
function storeLesson(lesson, student, record) {
    writeStored(keyOfLesson(lesson, student), {...record, version: StoreVersion});
}

/** The lessons of every page that shares this storage, each as its key and whose record it is. */
function allLessonRecords() {
    const keys = new Set(unstored.keys());
    try {
        Object.keys(localStorage).forEach((key) => keys.add(key));
    } catch {
        // The browser stores nothing, so `unstored` has all that there is.
    }
    return [...keys].flatMap((key) => {
        const student = /^mazewright-lesson:\w+:(.*)$/.exec(key)?.[1];
        return student !== undefined && readStored(key) ? [{key, student}] : [];
    });
}

/** All who have a record. The name is empty for a student who has given none. */
function knownStudents() {
    return [...new Set(allLessonRecords().map(({student}) => student))].sort();
}

/**
 * Gives the work that was done without a name to a name, in each lesson in which that has none.
 * @param {string} name
 */
function nameFirstStudent(name) {
    for (const {key, student} of allLessonRecords()) {
        if (student === "" && !readStored(key + name)) {
            writeStored(key + name, readStored(key));
            writeStored(key, null);
        }
    }
    setCurrentStudent(name);
}

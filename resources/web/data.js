"use strict";

// What a page carries as JSON. The program writes it in app/picture/web. When it opens a page again it reads
// only `version`, `title` and each entry's `kind`, `name` and `text`, so those are a stored format and the
// rest may change.

/**
 * @typedef {object} PageData
 * @property {number} version
 * @property {string} title
 * @property {Entry[]} entries
 * @property {WordData} words
 * @property {ArtData} art
 */

/** @typedef {LevelEntry | LessonEntry} Entry */

/**
 * A map, and what the engine has read from its fields.
 * @typedef {object} Level
 * @property {string} text As its file has it, less the solution.
 * @property {{steps: Action[], options: string[], keys: Record<Action, string>}} movement
 * @property {Rulebook} rules
 * @property {number} sight Zero without fog.
 * @property {string} author
 * @property {string} note
 * @property {boolean} hasCosts Whether some move may cost more than 1.
 * @property {number} par The least cost of a win.
 * @property {string} goal
 * @property {{text: string, symbol: string}[]} tips Its rules. One that is of no piece has an empty symbol.
 * @property {string} [route] A best route, where the page could not search the level in a moment.
 * @property {Place[]} [deadPlaces] From these a crate can never reach a pad.
 */

/**
 * Its `name` is unique on the page, and stands in the address.
 * @typedef {Level & {kind: "level", name: string, title: string, fingerprint: string, world?: string}}
 *     LevelEntry
 */

/**
 * @typedef {object} LessonEntry
 * @property {"lesson"} kind
 * @property {string} name
 * @property {string} title
 * @property {string} text
 * @property {string} fingerprint
 * @property {number} seed
 * @property {boolean} isAboutAgents
 * @property {LessonScene[]} scenes
 * @property {LessonStep[]} steps
 */

/**
 * A map of a lesson under one rulebook. An invalid one has a `fault`, and no par, goal or tips.
 * @typedef {Level & {fault?: {problem: string, verdicts: Verdict[], marks: Mark[]}, otherRules?: Rulebook}}
 *     LessonScene
 */

/** @typedef {boolean | null} Verdict Whether a check has passed. It is null if it was not run. */

/** @typedef {Partial<State>} ShortState It leaves out what is as at the start of a game. */

/**
 * @typedef {object} LessonStep
 * @property {string} say
 * @property {number} scene
 * @property {boolean} startsGame
 * @property {Cell} [from]
 * @property {"history" | "rules" | "agent" | "checks"} view
 * @property {"none" | "play" | "move" | "reach" | "predict"} task
 * @property {string} moves
 * @property {Cell} cell The one to reach, or the one whose observation is asked for.
 * @property {string} [prompt]
 * @property {string} [question]
 * @property {string[]} [choices] None if the answer is typed.
 * @property {{text: string, right: boolean, feedback: string}[]} [ownChoices] Of a multiple-choice question.
 * @property {ShownSearch[]} [searches]
 * @property {number} [figureOfSearch] The answer to a question about the last search.
 * @property {string} [whyFigure]
 * @property {PlanRow[]} [plan]
 * @property {string} [planWarning]
 * @property {{state: ShortState, count: number, why: string}[]} [routes] The best routes from where a pupil
 * may stand.
 */

/**
 * @typedef {{heading: string, headingWithoutFigures: string, state: ShortState, marks:
 *     Mark[]}} ShownSearch
 */

/**
 * @typedef {{state: ShortState, value: string, tint: string, action: Action, best: string[], why?: string}}
 * PlanRow
 */

/**
 * @typedef {object} WordData
 * @property {Record<string, string>} phrases The engine's templates, by their names in core/text/phrases.h.
 * @property {Record<string, {one: string, other: string}>} plurals The same for those that have a count.
 * @property {Record<Action, string>} actions
 * @property {Record<string, string>} tiles By symbol.
 * @property {string[]} checks
 */

/**
 * @typedef {object} ArtData
 * @property {string} url One picture with all the sprites.
 * @property {number} side Of a sprite, in pixels.
 * @property {number} columns
 * @property {Record<string, number>} sprites The place of each in the picture, by its name.
 * @property {number[]} wallPatterns For each pattern of walls in a block of 3×3, the one that has a sprite.
 * @property {Record<string, string>} colours By a name, or by the symbol of a piece.
 */

/** @type {PageData} */
const pageData = JSON.parse(document.getElementById("mazewright-data")?.textContent ?? "");

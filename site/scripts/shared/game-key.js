// @ts-check
// A game's key is its name and its settings, such as "pairs?board=3x4&reveal=2". It is the same in every language.
// Some settings say what is played. The others are for comfort, and changing one never makes it another game.

/** @typedef {Record<string, string>} Comfort Comfort settings by name. */

/**
 * The comfort settings that are sent with each move, with their defaults.
 * @type {Comfort}
 */
export const USUAL_COMFORT = { reveal: "1", clock: "on", engine: "auto", name1: "", name2: "", name3: "", name4: "" };

/** The same list is `Pairs.comfort` in Python. The sound has its own button, and the view is a page of its own. */
export const COMFORT_NAMES = [...Object.keys(USUAL_COMFORT), "sound", "view"];

/** @param {string} key */
export const nameIn = (key) => key.split("?")[0];

/** @param {string} key */
export const queryIn = (key) => key.slice(key.indexOf("?") + 1);

/**
 * Drops some settings from a query. The others keep their spelling, because keys are compared as text.
 * @param {string} query
 * @param {string[]} names
 */
export function queryWithout(query, names) {
  return query
    .split("&")
    .filter((field) => !names.includes(field.split("=")[0]))
    .join("&");
}

/** @param {string} key */
export const isChildsGame = (key) => queryIn(key).split("&").includes("view=child");

/**
 * Returns the key without its comfort settings. A saved game is found by this.
 * A child's game keeps its view, so that she and a grown-up never take up each other's board.
 * @param {string} key
 */
export function whatIsPlayed(key) {
  const comfort = COMFORT_NAMES.filter((name) => name !== "view" || !isChildsGame(key));
  return `${nameIn(key)}?${queryWithout(queryIn(key), comfort)}`;
}

/**
 * Returns those settings of `USUAL_COMFORT` that a query names.
 * @param {string} query
 * @returns {Comfort}
 */
export function comfortIn(query) {
  const fields = [...new URLSearchParams(query)];
  return Object.fromEntries(fields.filter(([name]) => Object.keys(USUAL_COMFORT).includes(name)));
}

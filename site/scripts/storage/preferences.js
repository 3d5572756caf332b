// @ts-check
// What the player has chosen on this site. docs/reference/formats.md describes the format.

import { USUAL_COMFORT, comfortIn } from "../shared/game-key.js";
import { storedFormat } from "./format.js";

/** @import { Comfort } from "../shared/game-key.js" */

/**
 * @typedef {object} Preferences
 * @property {Comfort} comfort Her own comfort settings, which hold in every game.
 * @property {Record<string, string>} usual The query that a game's plain address opens with, under the game's name.
 * @property {Record<string, string>} tries The id of the first try at the day's game, under each of the last dates.
 * @property {boolean} [sound]
 * @property {boolean} [slowLine] Whether the last game went to the device because the line was slow.
 * @property {string} [sender] The name that she signs with.
 */

/** Whatever their values, these settings come to a board. A deck's code or a date might not. */
const USUAL_SETTINGS = ["board", "players", "theme", "opponent", "look", "faces"];

/**
 * Returns the entries of `table` that are text.
 * @param {unknown} table
 * @returns {[string, string][]}
 */
function textsIn(table) {
  return Object.entries(Object(table)).filter(([, value]) => typeof value === "string");
}

/** @param {string} query */
function onlyUsualSettings(query) {
  const fields = [...new URLSearchParams(query)].filter(
    ([name, value]) => USUAL_SETTINGS.includes(name) && /^[\w-]{1,100}$/.test(value),
  );
  return String(new URLSearchParams(fields));
}

/**
 * Version 1 kept the names, the pace and the clock in the query of pairs.
 * @param {any} stored
 */
function fromVersion1({ "pairs?": query, engine, ...stored }) {
  return {
    ...stored,
    comfort: { ...stored.comfort, ...comfortIn(String(query)), ...(engine && { engine }) },
    usual: { ...stored.usual, ...(query && { pairs: query }) },
  };
}

/**
 * Returns preferences of any version as today's, without what is damaged. A backup may hold anything.
 * @param {any} stored
 * @returns {Preferences}
 */
export function openPreferences(stored) {
  const { comfort, usual, tries, sound, slowLine, sender } = stored.v === 1 ? fromVersion1(stored) : stored;
  return {
    comfort: Object.fromEntries(textsIn(comfort).filter(([name]) => Object.keys(USUAL_COMFORT).includes(name))),
    usual: Object.fromEntries(textsIn(usual).map(([game, query]) => [game, onlyUsualSettings(query)])),
    tries: Object.fromEntries(textsIn(tries)),
    ...(typeof sound === "boolean" && { sound }),
    ...(slowLine === true && { slowLine }),
    ...(typeof sender === "string" && { sender }),
  };
}

const preferences = storedFormat("pairs-site:preferences", 2, openPreferences);

export const loadPreferences = preferences.load;
export const readPreferences = preferences.read;

/**
 * Says whether the changes were stored.
 * @param {Partial<Preferences>} changes
 */
export function writePreferences(changes) {
  return preferences.write({ ...readPreferences(), ...changes });
}

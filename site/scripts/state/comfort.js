// @ts-check
// The comfort settings of one game. They are the browser's own, unless the game's link has suggested others.

import { USUAL_COMFORT } from "../shared/game-key.js";
import { readEntry } from "../storage/entry.js";
import { readPreferences, writePreferences } from "../storage/preferences.js";
import { arrivalType } from "./arrival.js";

/** @import { Comfort } from "../shared/game-key.js" */
/** @import { SavedGame } from "./saved-game.js" */

/** @returns {Comfort} */
const ownComfort = () => ({ ...USUAL_COMFORT, ...readPreferences().comfort });

/**
 * Returns the value that each of these settings has in a game.
 * @param {string[]} names The settings that the game offers.
 * @param {Comfort} suggested
 * @returns {Comfort}
 */
export function comfortWith(names, suggested) {
  const values = { ...ownComfort(), ...suggested };
  return Object.fromEntries(names.map((name) => [name, values[name]]));
}

/**
 * Returns the settings that differ from the browser's own. Only those are saved with a game, so that a later
 * choice in another game reaches this one too.
 * @param {Comfort} comfort
 * @returns {Comfort}
 */
export function departuresIn(comfort) {
  const own = ownComfort();
  return Object.fromEntries(Object.entries(comfort).filter(([name, value]) => value !== own[name]));
}

/**
 * Returns what the history entry must note, since a game with no move has no record of its departures.
 * @param {Comfort} comfort
 */
export function comfortNote(comfort) {
  const departures = departuresIn(comfort);
  return { ownSettings: Object.keys(comfort).filter((name) => !(name in departures)) };
}

/**
 * Returns those of an address's settings that are suggestions. After Back or a reload it may also name a choice of
 * the player's own, which she may have changed since.
 * @param {Comfort} inAddress
 * @param {SavedGame["arrival"]} arrival
 * @returns {Comfort}
 */
export function suggestionsIn(inAddress, arrival) {
  if (arrival === "reopened") return {};
  if (arrivalType() === "navigate") return inAddress;
  const { ownSettings = [] } = readEntry();
  return Object.fromEntries(Object.entries(inAddress).filter(([name]) => !ownSettings.includes(name)));
}

/**
 * Makes a choice the browser's own.
 * @param {string} name
 * @param {string} value
 */
export function rememberComfort(name, value) {
  writePreferences({ comfort: { ...readPreferences().comfort, [name]: value } });
}

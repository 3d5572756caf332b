// @ts-check
// Notes which game was the first try at a day's deal. Any other has seen the cards, and its result says so.

import { readPreferences, writePreferences } from "./preferences.js";

const DAYS_KEPT = 7;

/**
 * @param {string} day
 * @param {string} id
 */
export function isSecondTry(day, id) {
  const first = readPreferences().tries[day];
  return first !== undefined && first !== id;
}

/**
 * @param {string} day
 * @param {string} id
 */
export function noteTry(day, id) {
  const { tries } = readPreferences();
  if (day in tries) return;
  writePreferences({ tries: Object.fromEntries([...Object.entries(tries), [day, id]].slice(-DAYS_KEPT)) });
}

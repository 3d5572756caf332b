// Which game was the first try at a day's deal. Any other has seen the cards, and its result says so.
import { readPreferences, writePreferences } from "../shared/store.js";

const DAYS_KEPT = 7;

const firstTries = () => readPreferences().tries ?? {};

export const isSecondTry = (day, id) => (firstTries()[day] ?? id) !== id;

export function noteTry(day, id) {
  const tries = firstTries();
  if (!(day in tries)) writePreferences({ tries: Object.fromEntries([...Object.entries(tries), [day, id]].slice(-DAYS_KEPT)) });
}

/** Of the day's game that has just been finished on this page, unless that is a projector's. */
export function resultAsText(playedAgain) {
  const field = document.getElementById("day-text");
  return field?.defaultValue.replace("\n", playedAgain ? ` ${field.dataset.replay}\n` : "\n");
}

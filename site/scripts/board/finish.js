// @ts-check
// Enters a finished solo game in the history.

import { localDate } from "../shared/dates.js";
import { readEntry, writeEntry } from "../storage/entry.js";
import { readHistory, writeHistory } from "../storage/history.js";
import { isSecondTry } from "../storage/tries.js";

/**
 * Returns the text to share of the day's game that has just been finished. A projector's page has none.
 * @param {boolean} playedAgain
 */
export function resultAsText(playedAgain) {
  const field = /** @type {HTMLTextAreaElement | null} */ (document.getElementById("day-text"));
  if (!field || !playedAgain) return field?.defaultValue;
  return field.defaultValue.replace("\n", ` ${field.dataset.replay}\n`);
}

/** Enters the game on this page, once, if it is a finished solo game. */
export function enterFinish() {
  const marks = document.getElementById("finish")?.dataset;
  const { game: id, entered } = readEntry();
  if (!marks || !id || id === entered) return;
  const { day } = marks;
  const { games, days } = readHistory();
  const isKnown = games.some((game) => game.id === id) || days.some((first) => first.day === day);
  const game = {
    id,
    on: localDate(),
    pairs: Number(marks.pairs),
    moves: Number(marks.moves),
    slips: Number(marks.slips),
  };
  if (day) days.push({ day, id, on: game.on, moves: game.moves, text: resultAsText(isSecondTry(day, id)) });
  // The mark keeps a result that is reloaded from coming back into a history that has been cleared.
  if (isKnown || writeHistory({ games: [...games, game], days })) writeEntry({ entered: id });
}

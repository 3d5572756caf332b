// @ts-check
// Runs before the board of `day=today` is drawn, also in old browsers. The service cannot know the player's
// date, so this goes to the right board, and the wrong one neither shows nor takes a tap.

import { localDate } from "../shared/dates.js";
import { queryIn } from "../shared/game-key.js";
import { asksForNewGame } from "../state/arrival.js";
import { readGames } from "../storage/games.js";

/** A game that was left around midnight is still today's for this many milliseconds. */
const LATE_EVENING = 2 * 60 * 60 * 1000;

/** Returns the date of the day's game that the player is in the middle of, if there is one. */
function unfinishedDay() {
  const earlier = Date.now() - LATE_EVENING;
  for (const { key, finished, aside, savedAt } of readGames()) {
    if (finished || aside) continue;
    const day = new URLSearchParams(queryIn(key)).get("day");
    if (day === localDate() || (day === localDate(earlier) && savedAt > earlier)) return day;
  }
  return null;
}

/**
 * Returns the query of the board that belongs here, or null if that is the one on this page.
 * @param {string | undefined} drawnDay
 */
function rightQuery(drawnDay) {
  const query = new URLSearchParams(location.search);
  const unfinished = asksForNewGame(location.search) ? null : unfinishedDay();
  if (drawnDay === (unfinished ?? localDate())) return null;
  const [name, date] = unfinished ? ["day", unfinished] : ["local", localDate()];
  // The service turns down a date that has not begun, as from a clock that is wrong. Asking again would never end.
  if (query.get(name) === date) return null;
  query.set(name, date);
  return query;
}

const query = rightQuery(document.currentScript?.dataset.day);
if (query) {
  document.documentElement.classList.add("other-day");
  location.replace(`?${query}`);
}

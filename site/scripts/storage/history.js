// The finished solo games that this browser keeps. docs/formats.md describes the format.
// Storage may be blocked, full or damaged, so nothing here throws.

import { askToPersist, read, readEntry, write, writeEntry } from "../shared/store.js";
import { addDays, isDate, localDate } from "../shared/dates.js";
import { isSecondTry, resultAsText } from "./tries.js";

const SLOT = "pairs-site:history";
const VERSION = 1;
const MOST_GAMES = 365;

const isCount = (value) => Number.isInteger(value) && value >= 0;
export const isGame = (game) => game && isDate(game.on) && game.pairs > 0 && [game.pairs, game.moves, game.slips].every(isCount);
export const isDay = (first) => first && isDate(first.day) && isDate(first.on) && isCount(first.moves);
const sound = (list, test) => (Array.isArray(list) ? list.filter(test) : []);

const stored = () => read(SLOT) ?? {};

/** `games` are the latest, oldest first. `days` has the first finish of every day's game. */
export function readHistory() {
  const { v, games, days } = stored();
  return v === VERSION ? { games: sound(games, isGame), days: sound(days, isDay) } : { games: [], days: [] };
}

/** Says whether it was stored. What a later release has written is left alone. */
export function writeHistory({ games, days }) {
  if (stored().v > VERSION) return false;
  if (days.length) askToPersist();
  return write(SLOT, { v: VERSION, games: games.slice(-MOST_GAMES), days });
}

/** Each game once, and of a date only its first finish. */
export function joinHistories(some, others) {
  const byDate = (lists) => lists.flat().sort((a, b) => a.on.localeCompare(b.on));
  const once = (list, key) => list.filter((entry, at) => list.findIndex((other) => other[key] === entry[key]) === at);
  return { games: once(byDate([some.games, others.games]), "id"), days: once(byDate([some.days, others.days]), "day") };
}

/** Enters the game on this page, once, if it is a finished solo game. */
export function enterFinish() {
  const marks = document.getElementById("finish")?.dataset;
  const { game: id, entered } = readEntry();
  if (!marks || !id || id === entered) return;
  const { day } = marks;
  const { games, days } = readHistory();
  const known = games.some((game) => game.id === id) || days.some((first) => first.day === day);
  const game = { id, on: localDate(), pairs: Number(marks.pairs), moves: Number(marks.moves), slips: Number(marks.slips) };
  if (day) days.push({ day, id, on: game.on, moves: game.moves, text: resultAsText(isSecondTry(day, id)) });
  // The mark keeps a result that is reloaded from coming back into a history that has been cleared.
  if (known || writeHistory({ games: [...games, game], days })) writeEntry({ entered: id });
}

/** The dates that count for a streak. A day's grace lets a game run over midnight. */
export const datesInTime = (days) => new Set(days.filter(({ day, on }) => on <= addDays(day, 1)).map(({ day }) => day));

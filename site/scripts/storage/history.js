// @ts-check
// The finished solo games that this browser keeps. docs/reference/formats.md describes the format.

import { addDays, isDate } from "../shared/dates.js";
import { storedFormat } from "./format.js";
import { askToPersist } from "./saving.js";

/** @typedef {{id: string, on: string, pairs: number, moves: number, slips: number}} FinishedGame */
/** @typedef {{id: string, on: string, day: string, moves: number, text?: string}} FinishedDay */

/**
 * @typedef {object} PlayHistory
 * @property {FinishedGame[]} games The latest games, the oldest of them first.
 * @property {FinishedDay[]} days The first finish of every day's game.
 */

const MOST_GAMES = 365;

/** @param {number} value */
const isCount = (value) => Number.isInteger(value) && value >= 0;

/** @param {any} game */
export const isGame = (game) =>
  game && isDate(game.on) && game.pairs > 0 && [game.pairs, game.moves, game.slips].every(isCount);

/** @param {any} first */
export const isDay = (first) => first && isDate(first.day) && isDate(first.on) && isCount(first.moves);

/**
 * @param {any} stored
 * @returns {PlayHistory}
 */
function open({ games, days }) {
  return {
    games: Array.isArray(games) ? games.filter(isGame) : [],
    days: Array.isArray(days) ? days.filter(isDay) : [],
  };
}

const playHistory = storedFormat("pairs-site:history", 1, open);

export const loadHistory = playHistory.load;
export const readHistory = playHistory.read;

/**
 * Says whether it was stored.
 * @param {PlayHistory} history
 */
export function writeHistory({ games, days }) {
  if (days.length) askToPersist();
  return playHistory.write({ games: games.slice(-MOST_GAMES), days });
}

/**
 * Returns the earliest of the entries that share a value in this field, in the order of their dates.
 * @template {{on: string}} T
 * @param {T[]} entries
 * @param {keyof T} field
 */
function earliestOfEach(entries, field) {
  const byDate = [...entries].sort((a, b) => a.on.localeCompare(b.on));
  return byDate.filter((entry) => entry === byDate.find((other) => other[field] === entry[field]));
}

/**
 * Returns a history that has each game once, and of each date only the first finish.
 * @param {PlayHistory} some
 * @param {PlayHistory} others
 * @returns {PlayHistory}
 */
export function joinHistories(some, others) {
  return {
    games: earliestOfEach([...some.games, ...others.games], "id"),
    days: earliestOfEach([...some.days, ...others.days], "day"),
  };
}

/**
 * Returns the dates that count for a streak. A day's grace lets a game run over midnight.
 * @param {FinishedDay[]} days
 */
export function datesInTime(days) {
  return new Set(days.filter(({ day, on }) => on <= addDays(day, 1)).map(({ day }) => day));
}

// @ts-check
// What a pupil has learned of one pair: its box, and the date on which it is due again.

import { addDays, isDate, localDate } from "../shared/dates.js";

/** @typedef {[box: number, due: string]} LearnedPair */

/** The days until a pair in each box is due. A miss goes to the first box. */
const WAITS = [0, 1, 3, 7];

/** @param {any} pair */
export const isLearnedPair = (pair) => Array.isArray(pair) && pair[0] in WAITS && isDate(pair[1]);

/** @param {LearnedPair | undefined} pair */
export const isKnown = (pair) => pair !== undefined && pair[0] > 0;

/** @param {LearnedPair | undefined} pair */
export const isDue = (pair) => pair !== undefined && pair[1] <= localDate();

/** @param {LearnedPair} pair */
export const answeredOn = ([box, due]) => addDays(due, -WAITS[box]);

/**
 * Returns a pair after an answer. A right answer before the pair is due moves nothing on.
 * @param {LearnedPair | undefined} pair
 * @param {boolean} isRight
 * @returns {LearnedPair}
 */
export function answered(pair, isRight) {
  if (isRight && pair && !isDue(pair)) return pair;
  const box = isRight ? Math.min((pair?.[0] ?? 0) + 1, WAITS.length - 1) : 0;
  return [box, addDays(localDate(), WAITS[box])];
}

// @ts-check
// Personal bests, each under a key such as "pairs:16:moves".

import { storedFormat } from "./format.js";

/** @typedef {Record<string, number>} Bests */

const records = storedFormat("pairs-site:records", 1, (stored) => ({
  best: /** @type {Bests} */ ({ ...stored.best }),
}));

export const loadRecords = () => records.load().best;
export const readRecords = () => records.read().best;

/**
 * Says whether they were stored.
 * @param {Bests} best
 */
export const writeRecords = (best) => records.write({ best });

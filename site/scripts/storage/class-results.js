// @ts-check
// The results that a teacher has received, by homework, the latest first. docs/reference/formats.md describes the format.

import { storedFormat } from "./format.js";
import { askToPersist } from "./saving.js";

/**
 * @typedef {object} Result
 * @property {string} name
 * @property {number} at The Unix time in seconds at which the round ended.
 * @property {string} marks A digit for each pair of the list, as in the result's link.
 */

/**
 * @typedef {object} Cards
 * @property {string} query It names the deck or the theme, such as "theme=english".
 * @property {string} title
 * @property {string[][]} pairs The sides of each pair in words, in the order of the list.
 */

/**
 * @typedef {object} Homework
 * @property {string} id
 * @property {Cards | null} cards They are null until this browser has met them.
 * @property {Result[]} results
 */

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {any} result */
function isResult(result) {
  return isText(result?.name) && Number.isFinite(result.at) && isText(result.marks) && /^[0-5]+$/.test(result.marks);
}

/**
 * @param {any} cards
 * @param {number} count
 */
function areCards(cards, count) {
  if (!isText(cards?.query) || !isText(cards.title) || !Array.isArray(cards.pairs)) return false;
  const isPair = (/** @type {unknown} */ sides) => Array.isArray(sides) && sides.every(isText);
  return cards.pairs.length === count && cards.pairs.every(isPair);
}

/** @param {any} homework */
export function isHomework(homework) {
  const results = homework?.results;
  if (!isText(homework?.id) || !Array.isArray(results) || !results.length || !results.every(isResult)) return false;
  const count = results[0].marks.length;
  if (results.some(({ marks }) => marks.length !== count)) return false;
  return homework.cards === null || areCards(homework.cards, count);
}

const stored = storedFormat("pairs-site:class-results", 1, ({ homeworks }) => ({
  homeworks: /** @type {Homework[]} */ (Array.isArray(homeworks) ? homeworks.filter(isHomework) : []),
}));

export const loadClassResults = () => stored.load().homeworks;
export const readClassResults = () => stored.read().homeworks;

/**
 * Says whether they were stored.
 * @param {Homework[]} homeworks
 */
export function writeClassResults(homeworks) {
  if (homeworks.length) askToPersist();
  return stored.write({ homeworks });
}

/** @param {Result} result */
const keyOf = ({ name, at, marks }) => `${at} ${marks} ${name}`;

/**
 * Adds the other homeworks to one's own. A result that comes twice is kept once.
 * @param {Homework[]} own
 * @param {Homework[]} others
 * @returns {Homework[]}
 */
export function joinClassResults(own, others) {
  /** @type {Map<string, {cards: Cards | null, results: Map<string, Result>}>} */
  const byId = new Map();
  for (const { id, cards, results } of [...own, ...others]) {
    const joined = byId.get(id) ?? { cards, results: new Map() };
    joined.cards ??= cards;
    for (const result of results) joined.results.set(keyOf(result), result);
    byId.set(id, joined);
  }
  return [...byId].map(([id, { cards, results }]) => ({ id, cards, results: [...results.values()] }));
}

// @ts-check
// What this browser's player has learned, pair by pair. docs/formats.md describes the format.

import { addDays, isDate, localDate } from "../shared/dates.js";
import { storedFormat } from "./format.js";
import { askToPersist } from "./saving.js";

/** @typedef {[box: number, due: string]} LearnedPair */
/** @typedef {{cards: string, title: string, keys: string[], round: string, finished?: {code: string, at: number}}} LearnedDeck */

/**
 * @typedef {object} Learned
 * @property {Record<string, LearnedPair>} pairs Each pair is under its key.
 * @property {LearnedDeck[]} decks The latest comes first.
 */

/** The days until a pair in each box is due. A miss goes to the first box. */
const WAITS = [0, 1, 3, 7];

/** @param {any} pair */
export const isLearnedPair = (pair) => Array.isArray(pair) && pair[0] in WAITS && isDate(pair[1]);

/** @param {any} deck */
export function isLearnedDeck(deck) {
  return Array.isArray(deck?.keys) && [deck.cards, deck.title, deck.round].every((text) => typeof text === "string");
}

/**
 * @param {any} stored
 * @returns {Learned}
 */
function open({ pairs, decks }) {
  return {
    pairs: Object.fromEntries(Object.entries({ ...pairs }).filter(([, pair]) => isLearnedPair(pair))),
    decks: Array.isArray(decks) ? decks.filter(isLearnedDeck) : [],
  };
}

const learned = storedFormat("pairs-site:learned", 1, open);

export const loadLearned = learned.load;
export const readLearned = learned.read;

/**
 * Says whether it was stored.
 * @param {Learned} learned
 */
export function writeLearned({ pairs, decks }) {
  askToPersist();
  return learned.write({ pairs, decks });
}

/** @param {LearnedPair | undefined} pair */
export const isKnown = (pair) => pair !== undefined && pair[0] > 0;

/** @param {LearnedPair | undefined} pair */
export const isDue = (pair) => pair !== undefined && pair[1] <= localDate();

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

/**
 * An edit of a deck makes another link, with the same title and most of the same pairs.
 * @param {LearnedDeck} one
 * @param {LearnedDeck} other
 */
export function isSameDeck(one, other) {
  if (one.cards === other.cards) return true;
  const shared = one.keys.filter((key) => other.keys.includes(key)).length;
  return one.title === other.title && 2 * shared > Math.min(one.keys.length, other.keys.length);
}

/**
 * Joins two copies. Where both have a pair, the one that was answered last stays.
 * @param {Learned} own
 * @param {Learned} other
 * @returns {Learned}
 */
export function joinLearned(own, other) {
  const answeredOn = (/** @type {LearnedPair} */ [box, due]) => addDays(due, -WAITS[box]);
  const later = Object.entries(other.pairs).filter(
    ([key, pair]) => !own.pairs[key] || answeredOn(own.pairs[key]) < answeredOn(pair),
  );
  const further = other.decks.filter((deck) => !own.decks.some((each) => isSameDeck(each, deck)));
  return { pairs: { ...own.pairs, ...Object.fromEntries(later) }, decks: [...own.decks, ...further] };
}

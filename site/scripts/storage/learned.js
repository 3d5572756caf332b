// What this browser's player has learned, pair by pair. docs/formats.md describes the format.

import { addDays, isDate, localDate } from "../shared/dates.js";
import { askToPersist, read, write } from "../shared/store.js";

const SLOT = "pairs-site:learned";
const VERSION = 1;
const WAITS = [0, 1, 3, 7]; // days until a pair in each box is due. A miss goes to the first.

export const isLearnedPair = (pair) => Array.isArray(pair) && pair[0] in WAITS && isDate(pair[1]);
export const isLearnedDeck = (deck) => Boolean(deck) && Array.isArray(deck.keys) && [deck.cards, deck.title, deck.round].every((text) => typeof text === "string");

/** `pairs` has [box, date due] by key. `decks` are the latest first. */
export function readLearned() {
  const { v, pairs, decks } = read(SLOT) ?? {};
  if (v !== VERSION || !Array.isArray(decks)) return { pairs: {}, decks: [] };
  return { pairs: Object.fromEntries(Object.entries({ ...pairs }).filter(([, pair]) => isLearnedPair(pair))), decks: decks.filter(isLearnedDeck) };
}

/** Says whether it was stored. What a later release has written is left alone. */
export function writeLearned({ pairs, decks }) {
  askToPersist();
  return !(read(SLOT)?.v > VERSION) && write(SLOT, { v: VERSION, pairs, decks });
}

export const isKnown = (pair) => pair?.[0] > 0;
export const isDue = (pair) => Boolean(pair) && pair[1] <= localDate();

/** A right answer before its day moves nothing on. */
export function answered(pair, isRight) {
  if (isRight && pair && !isDue(pair)) return pair;
  const box = isRight ? Math.min((pair?.[0] ?? 0) + 1, WAITS.length - 1) : 0;
  return [box, addDays(localDate(), WAITS[box])];
}

/** An edit makes another link, with the same title and most of the same pairs. */
export function isSameDeck(one, other) {
  const shared = one.keys.filter((key) => other.keys.includes(key)).length;
  return one.cards === other.cards || (one.title === other.title && 2 * shared > Math.min(one.keys.length, other.keys.length));
}

/** Of two copies of a pair, the one that was answered last stays. */
export function joinLearned(own, other) {
  const answeredOn = ([box, due]) => addDays(due, -WAITS[box]);
  const later = Object.entries(other.pairs).filter(([key, pair]) => !own.pairs[key] || answeredOn(own.pairs[key]) < answeredOn(pair));
  const further = other.decks.filter((deck) => !own.decks.some((each) => isSameDeck(each, deck)));
  return { pairs: { ...own.pairs, ...Object.fromEntries(later) }, decks: [...own.decks, ...further] };
}

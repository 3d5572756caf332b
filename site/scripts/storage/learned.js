// @ts-check
// What each pupil of this browser has learned, pair by pair. docs/reference/formats.md describes the format.

import { answeredOn, isLearnedPair } from "./boxes.js";
import { storedFormat } from "./format.js";
import { readPreferences } from "./preferences.js";
import { askToPersist } from "./saving.js";

/** @import { LearnedPair } from "./boxes.js" */

/**
 * The last round that a pupil played to its end.
 * @typedef {object} Result
 * @property {string} code
 * @property {number} at
 * @property {boolean} [unsent] She has yet to hand it in.
 */

/**
 * @typedef {object} LearnedDeck
 * @property {string} cards The query that names its cards.
 * @property {string} title
 * @property {string[]} keys The key of each of its pairs.
 * @property {string} round The code of the next board of an unfinished round. It is empty if there is none.
 * @property {Result} [finished]
 * @property {number} [changedAt]
 */

/**
 * @typedef {object} Pupil
 * @property {string} name It is empty only for what version 1 stored without a name.
 * @property {Record<string, LearnedPair>} pairs Each pair is under its key.
 * @property {LearnedDeck[]} decks The latest comes first.
 */

/** @typedef {{pupils: Pupil[]}} Learned */

/** @param {string} typed */
export const tidyName = (typed) => typed.normalize().trim().replace(/\s+/g, " ");

/**
 * A child does not type her name with the same capitals each time.
 * @param {string} one
 * @param {string} other
 */
export const isSameName = (one, other) => one.toLowerCase() === other.toLowerCase();

/** @param {any} deck */
function isLearnedDeck(deck) {
  return Array.isArray(deck?.keys) && [deck.cards, deck.title, deck.round].every((text) => typeof text === "string");
}

/** @param {any} pupil */
export function isWholePupil({ name, pairs, decks }) {
  return typeof name === "string" && decks.every(isLearnedDeck) && Object.values(pairs).every(isLearnedPair);
}

/**
 * Version 1 had one pupil, whose name was the one that she signed with.
 * @param {any} stored
 * @param {string} [sender]
 * @returns {Learned}
 */
export function learnedFromVersion1({ pairs = {}, decks = [] }, sender = "") {
  const isEmpty = !Object.keys(pairs).length && !decks.length;
  return { pupils: isEmpty ? [] : [{ name: tidyName(sender), pairs, decks }] };
}

/**
 * @param {any} pupil
 * @returns {Pupil}
 */
function withoutDamage({ name, pairs, decks }) {
  return {
    name,
    pairs: Object.fromEntries(Object.entries({ ...pairs }).filter(([, pair]) => isLearnedPair(pair))),
    decks: Array.isArray(decks) ? decks.filter(isLearnedDeck) : [],
  };
}

/**
 * @param {any} stored
 * @returns {Learned}
 */
function open(stored) {
  const { pupils } = stored.v === 1 ? learnedFromVersion1(withoutDamage(stored), readPreferences().sender) : stored;
  if (!Array.isArray(pupils)) return { pupils: [] };
  return { pupils: pupils.filter((pupil) => typeof pupil?.name === "string").map(withoutDamage) };
}

const learned = storedFormat("pairs-site:learned", 2, open);

export const loadLearned = learned.load;
export const readLearned = learned.read;
export const writeLearned = learned.write;

/**
 * Returns what the browser knows of the pupil with this name, which may be nothing yet.
 * @param {string} name
 * @returns {Pupil}
 */
export function readPupil(name) {
  return readLearned().pupils.find((pupil) => isSameName(pupil.name, name)) ?? { name, pairs: {}, decks: [] };
}

/**
 * Says whether she was stored.
 * @param {Pupil} pupil
 */
export function writePupil(pupil) {
  if (pupil.decks.length) askToPersist();
  return writeLearned({ pupils: [...othersThan(pupil.name), pupil] });
}

/**
 * Says whether she is gone.
 * @param {string} name
 */
export function removePupil(name) {
  return writeLearned({ pupils: othersThan(name) });
}

/** @param {string} name */
const othersThan = (name) => readLearned().pupils.filter((pupil) => !isSameName(pupil.name, name));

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
 * Joins two copies of one pupil. Where both have a pair or a deck, the one that was played last stays.
 * @param {Pupil} own
 * @param {Pupil} other
 * @returns {Pupil}
 */
export function joinPupil(own, other) {
  const pairs = { ...own.pairs };
  for (const [key, pair] of Object.entries(other.pairs)) {
    if (!pairs[key] || answeredOn(pairs[key]) < answeredOn(pair)) pairs[key] = pair;
  }
  const decks = [...own.decks];
  for (const deck of other.decks) {
    const place = decks.findIndex((each) => isSameDeck(each, deck));
    if (place < 0) decks.push(deck);
    else if ((decks[place].changedAt ?? 0) < (deck.changedAt ?? 0)) decks[place] = deck;
  }
  return { name: own.name, pairs, decks };
}

/**
 * @param {Learned} own
 * @param {Learned} other
 * @returns {Learned}
 */
export function joinLearned(own, other) {
  const pupils = [...own.pupils];
  for (const pupil of other.pupils) {
    const place = pupils.findIndex(({ name }) => isSameName(name, pupil.name));
    if (place < 0) pupils.push(pupil);
    else pupils[place] = joinPupil(pupils[place], pupil);
  }
  return { pupils };
}

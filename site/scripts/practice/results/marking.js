// @ts-check
// Adds up one homework: each pupil's score, and how hard each pair was. Only a pupil's first result counts.

import { Mark } from "./link.js";

/** @import { Homework, Result } from "../../storage/class-results.js" */
/** @import { LinkedResult } from "./link.js" */

/** @typedef {Result & {firstTry: number, total: number, knownEarlier: number}} Score */
/** @typedef {{first: Score, later: Score[], results: Result[]}} Pupil */

/**
 * @typedef {object} MarkedPair
 * @property {number} place Its place in the teacher's list, from 0.
 * @property {string[]} sides It is empty while the cards are unknown.
 * @property {number} asked How many pupils were asked it.
 * @property {number} missed How many of them missed it.
 */

/** A new homework is filled up to this many pairs, since the last pair of a board is found by elimination. */
const LEAST_FOR_A_HOMEWORK = 4;

/** @param {string} mark */
export const isMiss = (mark) => mark > Mark.FIRST_TRY && mark < Mark.KNOWN_EARLIER;

/** @param {string} marks */
const placesIn = (marks) => [...Array(marks.length).keys()].filter((place) => marks[place] !== Mark.NOT_IN_HOMEWORK);

/**
 * Returns some places of a list as the setting `pick`: in hex, a bit for each.
 * @param {number[]} places
 */
const pickOf = (places) => places.reduce((bits, place) => bits | (1n << BigInt(place)), 0n).toString(16);

/**
 * Returns a homework of one result. Some pairs of a list are another homework than the whole list.
 * @param {LinkedResult} result
 * @returns {Homework}
 */
export function homeworkOf({ cards, name, at, marks }) {
  return { id: `${cards}-${marks.length}-${pickOf(placesIn(marks))}`, cards: null, results: [{ name, at, marks }] };
}

/** @param {Homework} homework */
export const cardsIdOf = ({ id }) => id.split("-")[0];

/** @param {Homework} homework */
export const isOfHardWords = ({ results }) => results[0].marks.includes(Mark.NOT_IN_HOMEWORK);

/**
 * @param {Result} result
 * @returns {Score}
 */
function scoreOf(result) {
  const marks = [...result.marks];
  const firstTry = marks.filter((mark) => mark === Mark.FIRST_TRY).length;
  const knownEarlier = marks.filter((mark) => mark === Mark.KNOWN_EARLIER).length;
  return { ...result, firstTry, knownEarlier, total: firstTry + marks.filter(isMiss).length };
}

/** @param {Score} score */
export const shareOf = ({ firstTry, total }) => (total ? firstTry / total : 1);

/**
 * Returns the pupils in the order of their names. Capitals and spaces make no other pupil.
 * @param {Homework} homework
 * @returns {Pupil[]}
 */
export function pupilsOf({ results }) {
  /** @type {Map<string | Result, Result[]>} */
  const byName = new Map();
  for (const result of [...results].sort((a, b) => a.at - b.at)) {
    // Two results without a name cannot be taken for one pupil's.
    const key = result.name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim() || result;
    byName.set(key, [...(byName.get(key) ?? []), result]);
  }
  const pupils = [...byName.values()].map((own) => ({
    first: scoreOf(own[0]),
    later: own.slice(1).map(scoreOf),
    results: own,
  }));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return pupils.sort((a, b) => compare(a.first.name, b.first.name));
}

/**
 * Returns the homework's pairs in the order of the list.
 * @param {Homework} homework
 * @param {Pupil[]} pupils
 * @returns {MarkedPair[]}
 */
export function pairsOf({ cards, results }, pupils) {
  return placesIn(results[0].marks).map((place) => {
    const marks = pupils.map(({ first }) => first.marks[place]);
    return {
      place,
      sides: cards?.pairs[place] ?? [],
      asked: marks.filter((mark) => mark !== Mark.KNOWN_EARLIER).length,
      missed: marks.filter(isMiss).length,
    };
  });
}

/** @param {MarkedPair[]} pairs */
const hardestFirst = (pairs) => [...pairs].sort((a, b) => b.missed - a.missed || a.asked - b.asked);

/**
 * Returns the pairs that most pupils missed, the hardest first.
 * @param {MarkedPair[]} pairs
 * @param {number} most
 */
export function hardestPairs(pairs, most) {
  return hardestFirst(pairs.filter(({ missed }) => missed > 0)).slice(0, most);
}

/**
 * Returns the setting `pick` for a new homework of the hardest pairs.
 * @param {MarkedPair[]} pairs
 * @param {number} most
 */
export function pickOfHardest(pairs, most) {
  const count = Math.max(hardestPairs(pairs, most).length, LEAST_FOR_A_HOMEWORK);
  return pickOf(
    hardestFirst(pairs)
      .slice(0, count)
      .map(({ place }) => place),
  );
}

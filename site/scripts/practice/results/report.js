// @ts-check
// Draws one homework: its figures, its hardest pairs, a row for each pupil, and the grid.

import { allIn, elementById } from "../../shared/elements.js";
import { formatMoment, formatNumber } from "../../shared/formats.js";
import { fillSlots, stamp } from "../../shared/slots.js";
import { drawGrid } from "./grid.js";
import { hardestPairs, isMiss, isOfHardWords, pairsOf, pickOfHardest, pupilsOf, shareOf } from "./marking.js";

/** @import { Homework } from "../../storage/class-results.js" */
/** @import { MarkedPair, Pupil, Score } from "./marking.js" */

const HARDEST_SHOWN = 8;
const WORDS_BESIDE_A_NAME = 6;
const NAMING_WORDS = 3;

/** A score is coloured by the first of these shares that it reaches. */
const LEVELS = { good: 0.8, fair: 0.6, weak: 0 };

/**
 * Returns one of the labels that the page's template holds, as text.
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
const label = (name, values) => stamp(`label-${name}`, values).textContent;

/** @param {number} share */
const percent = (share) => `${formatNumber(Math.round(100 * share))}%`;

/** @param {Score} score */
const dateOf = ({ at }) => formatMoment(1000 * at, { day: "numeric", month: "short" });

/** @param {Pupil} pupil */
export const nameOf = ({ first }) => first.name || label("no-name");

/** @param {MarkedPair} pair */
const wordOf = ({ sides, place }) => sides[0] ?? label("numbered-pair", { number: place + 1 });

/** @param {Homework} homework */
export function titleOf(homework) {
  const { cards, results } = homework;
  if (!cards) return label("unknown-cards", { count: results[0].marks.length });
  const firstWords = cards.pairs.slice(0, NAMING_WORDS).map(([word]) => word);
  const title = cards.title || `${firstWords.join(", ")}, …`;
  return isOfHardWords(homework) ? label("hard-words", { title }) : title;
}

/**
 * Each text takes its own direction, so that Arabic words keep their order beside Latin ones.
 * @param {string[]} texts
 * @param {string} joint
 */
function isolated(texts, joint) {
  return texts.flatMap((text) => [joint, Object.assign(document.createElement("bdi"), { textContent: text })]).slice(1);
}

/**
 * @param {HTMLElement} row
 * @param {string} selector
 */
const partOf = (row, selector) => allIn(row, selector)[0];

/** @param {MarkedPair} pair */
function hardPairRow(pair) {
  const row = stamp("hard-pair", { missed: pair.missed, asked: pair.asked });
  row.dataset.missed = pair.missed;
  row.style.setProperty("--share", pair.missed / pair.asked);
  partOf(row, ".words").append(...isolated(pair.sides.length ? pair.sides : [wordOf(pair)], " = "));
  return row;
}

/**
 * @param {Homework} homework
 * @param {MarkedPair[]} pairs
 */
function drawHardest({ cards }, pairs) {
  const hardest = hardestPairs(pairs, HARDEST_SHOWN);
  elementById("hardest-pairs").replaceChildren(...hardest.map(hardPairRow));
  elementById("none-hard").hidden = hardest.length > 0;
  const link = /** @type {HTMLAnchorElement} */ (elementById("hard-homework"));
  link.hidden = !cards || !hardest.length;
  if (cards) link.search = `${cards.query}&pick=${pickOfHardest(pairs, HARDEST_SHOWN)}&homework=1`;
}

/**
 * @param {Pupil} pupil
 * @param {MarkedPair[]} pairs
 * @param {(pupil: Pupil) => void} remove
 */
function pupilRow(pupil, pairs, remove) {
  const { first, later } = pupil;
  const { name, firstTry, total, knownEarlier } = first;
  const share = shareOf(first);
  const row = stamp("pupil", { name: nameOf(pupil), firstTry, total, knownEarlier, date: dateOf(first) });
  const level = Object.entries(LEVELS).find(([, least]) => share >= least)?.[0];
  Object.assign(row.dataset, { name, firstTry, total, level });
  row.style.setProperty("--share", share);

  const words = pairs.filter(({ place }) => isMiss(first.marks[place])).map(wordOf);
  const list = partOf(row, ".words");
  list.append(...isolated(words.slice(0, WORDS_BESIDE_A_NAME), ", "));
  if (words.length > WORDS_BESIDE_A_NAME) list.append(`\u00a0(+${formatNumber(words.length - WORDS_BESIDE_A_NAME)})`);
  partOf(row, ".still-hard").hidden = !words.length;
  partOf(row, ".known-earlier").hidden = !knownEarlier;
  partOf(row, "th").append(...later.map((score) => stamp("later-result", { ...score, date: dateOf(score) })));
  partOf(row, "button").addEventListener("click", ({ detail: taps }) => {
    // The second tap of a double tap would delete the pupil who has moved up.
    if (taps <= 1) remove(pupil);
  });
  return row;
}

/**
 * @param {Homework} homework
 * @param {{lowestFirst: boolean, removePupil: (pupil: Pupil) => void}} options
 */
export function drawReport(homework, { lowestFirst, removePupil }) {
  const pupils = pupilsOf(homework);
  if (lowestFirst) pupils.sort((a, b) => shareOf(a.first) - shareOf(b.first));
  const pairs = pairsOf(homework, pupils);
  const mean = pupils.reduce((sum, { first }) => sum + shareOf(first), 0) / pupils.length;
  fillSlots(elementById("summary"), {
    title: titleOf(homework),
    pupils: pupils.length,
    pairs: pairs.length,
    mean: percent(mean),
  });
  elementById("unknown-cards").hidden = Boolean(homework.cards);
  drawHardest(homework, pairs);
  elementById("pupils").replaceChildren(...pupils.map((pupil) => pupilRow(pupil, pairs, removePupil)));
  drawGrid(
    pupils.map((pupil) => ({ name: nameOf(pupil), marks: pupil.first.marks })),
    pairs.map((pair) => ({ ...pair, word: wordOf(pair) })),
  );
}

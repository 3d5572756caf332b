// @ts-check
// One homework's table as a file for a spreadsheet.

import { localDate } from "../../shared/dates.js";
import { Mark } from "./link.js";
import { pairsOf, pupilsOf, shareOf } from "./marking.js";
import { asText, csvOf } from "./spreadsheet.js";

/** @import { Homework } from "../../storage/class-results.js" */

/**
 * Returns a row for each pupil: her score, and then how often she missed each pair.
 * @param {Homework} homework
 * @param {{headings: string[], wordsOfNumbers: string[], separator: string}} format
 */
export function resultsCsv(homework, { headings, wordsOfNumbers, separator }) {
  const text = (/** @type {string} */ written) => asText(written, wordsOfNumbers);
  const pupils = pupilsOf(homework);
  const pairs = pairsOf(homework, pupils);
  /** @type {(string | number)[][]} */
  const rows = [
    [...headings, ...pairs.map(({ place, sides }) => (sides.length ? text(sides.join(" = ")) : place + 1))],
  ];
  for (const { first, later } of pupils) {
    const misses = pairs.map(({ place }) => (first.marks[place] === Mark.KNOWN_EARLIER ? "" : first.marks[place]));
    rows.push([
      text(first.name),
      first.firstTry,
      first.total,
      Math.round(100 * shareOf(first)),
      localDate(1000 * first.at),
      text(later.map(({ firstTry, total }) => `${firstTry}/${total}`).join(" | ")),
      ...misses,
    ]);
  }
  return csvOf(rows, separator);
}

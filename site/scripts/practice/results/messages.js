// @ts-check
// Takes the links out of any text. It understands no chat's format, and the rest of the text goes nowhere.

import { readResult } from "./link.js";

/** @import { LinkedResult } from "./link.js" */

/**
 * @typedef {object} DamagedLink
 * @property {number} line Its line in the text, from 1.
 * @property {string} ending The last characters of what is left of it.
 * @property {string} name What the message above it gives as the pupil's name, or "".
 */

/**
 * @typedef {object} Signs
 * @property {string[]} paths The last part of the results page's address, in each language.
 * @property {string[]} nameLabels How a message's line with the pupil's name begins, in each language.
 */

const LINES_OF_A_MESSAGE = 7;
const QUOTED_ENDING = 12;
const QUOTED_NAME = 40;

/** @param {string} text */
const literally = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/**
 * A link is known by its page or by its fragment, so damage to either one does not hide it.
 * Some apps add a query to a link, and some escape its "/" or "#".
 * @param {string[]} paths
 */
function linkPattern(paths) {
  const byPage = `/(?:${paths.map(literally).join("|")})(?![\\w-])[\\\\/]*(?:\\?[^\\s#]*)?(?:(?:#|%23)([0-9A-Za-z]*))?`;
  return new RegExp(`${byPage}|(?:#|%23)(r\\d[0-9A-Za-z]{20,})`, "g");
}

/**
 * Returns the name that the last of these lines with one gives, or "".
 * @param {string[]} lines
 * @param {string[]} labels
 */
function nameIn(lines, labels) {
  for (const line of [...lines].reverse()) {
    const label = labels.find((each) => line.includes(each));
    if (label) return [...line.slice(line.lastIndexOf(label) + label.length).trim()].slice(0, QUOTED_NAME).join("");
  }
  return "";
}

/**
 * @param {string} text
 * @param {Signs} signs
 */
export function findResults(text, { paths, nameLabels }) {
  /** @type {LinkedResult[]} */
  const results = [];
  /** @type {Map<string, DamagedLink>} */
  const damaged = new Map();
  const pattern = linkPattern(paths);
  const lines = text.split(/\r\n|\r|\n/);
  let afterLastLink = 0;
  for (const [place, line] of lines.entries()) {
    for (const [link, fragmentAfterPage, fragmentAlone] of line.matchAll(pattern)) {
      const result = readResult(fragmentAfterPage ?? fragmentAlone ?? "");
      if (result) {
        results.push(result);
      } else {
        const message = lines.slice(Math.max(afterLastLink, place - LINES_OF_A_MESSAGE), place);
        const name = nameIn(message, nameLabels);
        const key = `${link} ${name}`; // A message that is forwarded is still one damaged link.
        if (!damaged.has(key)) damaged.set(key, { line: place + 1, ending: link.slice(-QUOTED_ENDING), name });
      }
      afterLastLink = place + 1;
    }
  }
  return { results, damaged: [...damaged.values()] };
}

/**
 * Returns the code of each deck that the text links to, as a teacher's own message with the homework does.
 * @param {string} text
 */
export function findDeckCodes(text) {
  return [...new Set(Array.from(text.matchAll(/\bdeck(?:=|%3D)([0-9A-Za-z]+)/g), ([, code]) => code))];
}

// @ts-check
// Tells CSS how much room a text needs. pages/views/fitting.py is its twin, and explains the measures.

import { wordWidth } from "./text-width.js";

/**
 * @typedef {object} Rules The service sends these, so that no figure is written twice.
 * @property {import("./text-width.js").Widths} widths
 * @property {number[]} steps
 * @property {number[]} lines
 * @property {Record<string, number>} limits
 * @property {Record<string, string>} patterns
 * @property {string[]} scriptsByHeight
 */
/** @typedef {{word: number, length: number}} Fit */
/** @typedef {{width: number, spaceAfter: number}} Piece */

const STEP = 100;
const TURNS_INTO_ANOTHER = ["6", "9"];

/** @param {string} text */
const countLetters = (text) => text.replace(/ـ+$/, "").match(/\p{L}/gu)?.length ?? 0;

/**
 * @param {Fit} needed
 * @param {string} script
 */
function sizeClasses({ word, length }, script) {
  return [`word-${word}`, `length-${length}`, ...script.split(" ").filter(Boolean)];
}

/**
 * Returns a width in which a text takes at most so many lines.
 * @param {Fit} needed
 * @param {number} lines
 */
function lineWidth({ word, length }, lines) {
  const leftEmpty = (Math.max(0, lines - 2) * word * STEP) / 2;
  return Math.max(word * STEP, Math.floor((length * STEP + leftEmpty) / lines));
}

/**
 * Fills each line as far as it can, as a browser does.
 * @param {Piece[]} pieces
 * @param {number} room
 */
function countLines(pieces, room) {
  let [lines, used] = [1, 0];
  for (const { width, spaceAfter } of pieces) {
    if (used + width > room) [lines, used] = [lines + 1, 0];
    used += width + spaceAfter;
  }
  return lines;
}

export class Fitting {
  #rules;

  /** @param {Rules} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  /**
   * @param {string} text
   * @returns {Fit}
   */
  fit(text) {
    const { steps, lines } = this.#rules;
    const pieces = this.#pieces(text);
    const word = this.#stepFor(Math.max(0, ...pieces.map(({ width }) => width)));
    const inOneLine = this.#stepFor(pieces.reduce((sum, { width, spaceAfter }) => sum + width + spaceAfter, 0));
    for (const length of steps.slice(steps.indexOf(inOneLine))) {
      const needed = { word, length };
      if (lines.every((most) => countLines(pieces, lineWidth(needed, most)) <= most)) return needed;
    }
    return { word, length: Math.max(...steps) };
  }

  /**
   * Returns room enough for any of the texts.
   * @param {string[]} texts
   * @returns {Fit}
   */
  largestFit(texts) {
    const fits = ["", ...texts].map((text) => this.fit(text));
    return { word: Math.max(...fits.map(({ word }) => word)), length: Math.max(...fits.map(({ length }) => length)) };
  }

  /** @param {string} text */
  textClasses(text) {
    const classes = sizeClasses(this.fit(text), this.#script(text));
    if (this.#isSign(text)) classes.push("sign");
    if (this.#isLetter(text)) classes.push("letter");
    if (this.#pattern("picture").test(text)) classes.push("emoji");
    if (TURNS_INTO_ANOTHER.includes(text)) classes.push("lined");
    return classes.join(" ");
  }

  /**
   * Returns the classes by which a board or a sheet makes room for all these texts, and sizes them alike.
   * @param {string[]} texts
   */
  setClasses(texts) {
    if (!texts.length) return [];
    const { limits, scriptsByHeight } = this.#rules;
    const words = texts.filter((text) => !this.#isSign(text));
    const largest = this.largestFit(words);
    const wrapping = words.filter((text) => this.fit(text).length > largest.word);
    const heights = wrapping.map((text) => scriptsByHeight.indexOf(this.#script(text)));
    const classes = sizeClasses(largest, scriptsByHeight[Math.max(0, ...heights)]);
    if (largest.length <= limits.brief) classes.push("brief");
    if (largest.word > limits.quarterOfAPhone || largest.length > limits.shortPhrase) classes.push("lengthy");
    if (2 * texts.filter((text) => this.#isLetter(text)).length >= texts.length) classes.push("lettered");
    return classes;
  }

  /**
   * @param {string} text
   * @returns {Piece[]}
   */
  #pieces(text) {
    const { widths, limits } = this.#rules;
    const unbroken = (/** @type {string} */ part) => ({ width: wordWidth(part, widths), spaceAfter: 0 });
    if ([...text].length <= limits.longestSum && !countLetters(text)) return [unbroken(text)];
    const pieces = [];
    for (const part of text.match(this.#pattern("piece")) ?? []) {
      const width = wordWidth(part.replace(/ $/, ""), widths);
      const spaceAfter = part.endsWith(" ") ? widths.plain[" "] : 0;
      if (width <= limits.longestWord * STEP) pieces.push({ width, spaceAfter });
      else pieces.push(...[...part].map(unbroken));
    }
    return pieces;
  }

  /** @param {number} width */
  #stepFor(width) {
    const { steps } = this.#rules;
    return steps.find((step) => width <= step * STEP) ?? Math.max(...steps);
  }

  /** @param {string} name */
  #pattern(name) {
    return new RegExp(this.#rules.patterns[name], "gu");
  }

  /** @param {string} text */
  #script(text) {
    const marked = this.#pattern("marks").test(text) ? " marked" : "";
    if (this.#pattern("javanese").test(text)) return `javanese${marked}`;
    if (this.#pattern("arabic").test(text)) return `arabic${marked}`;
    return "";
  }

  /** @param {string} text */
  #isLetter(text) {
    return this.fit(text).length <= this.#rules.limits.widestSign && countLetters(text) === 1;
  }

  /** @param {string} text */
  #isSign(text) {
    const isNarrow = this.fit(text).length <= this.#rules.limits.widestSign;
    return isNarrow && text.toLowerCase() === text.toUpperCase() && countLetters(text) <= 1;
  }
}

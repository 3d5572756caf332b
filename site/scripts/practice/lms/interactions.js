// @ts-check
// Reports the first answer for each pair. A pair's index is its place in the deck, since Moodle's report has a
// column for each index.

/** @import { Scorm } from "./scorm.js" */

/** @typedef {{id: string, sides: {spoken: string}[]}} Pair A pair whose sides are alike lists only one. */

/** SCORM allows 255 characters, and a value may be sent again with one more. */
const LONGEST_TEXT = 254;

/**
 * @param {Pair} pair
 * @param {number} side
 */
function wordsOf({ sides }, side) {
  const markup = (sides[side] ?? sides[0]).spoken;
  return new DOMParser().parseFromString(markup, "text/html").body.textContent?.trim();
}

/**
 * @param {Pair} first The pair whose first side was chosen.
 * @param {Pair} second The pair whose second side was chosen.
 */
function answerText(first, second) {
  return [...`${wordsOf(first, 0)} = ${wordsOf(second, 1)}`].slice(0, LONGEST_TEXT).join("");
}

export class Interactions {
  #scorm;
  #pairs;

  /**
   * @param {Scorm} scorm
   * @param {Pair[]} pairs
   */
  constructor(scorm, pairs) {
    this.#scorm = scorm;
    this.#pairs = pairs;
  }

  /** Adds those that the system lacks. It takes them only in order, and the pupil answers in any. */
  create() {
    const known = Number(this.#scorm.get("interactions._count")) || 0;
    for (let place = known; place < this.#pairs.length; place += 1) {
      this.#scorm.set(`interactions.${place}.id`, `pair-${place + 1}`);
    }
  }

  /** @param {number} place */
  reportRight(place) {
    this.#report(place, answerText(this.#pairs[place], this.#pairs[place]), "correct");
  }

  /**
   * @param {number} place
   * @param {number[]} tried The places of the two pairs whose first and second side she took for one pair.
   */
  reportWrong(place, [first, second]) {
    this.#report(place, answerText(this.#pairs[first], this.#pairs[second]), "wrong");
  }

  /**
   * @param {number} place
   * @param {string} response
   * @param {"correct" | "wrong"} result
   */
  #report(place, response, result) {
    const pair = this.#pairs[place];
    const values = {
      type: "fill-in", // No other kind of answer may be any text.
      "correct_responses.0.pattern": answerText(pair, pair),
      student_response: response,
      result,
    };
    for (const [name, value] of Object.entries(values)) this.#scorm.set(`interactions.${place}.${name}`, value);
  }
}

// @ts-check
// Decides what becomes of a tap, so that a hurried or doubled one never spends a move or another player's turn.

/** @import { Marks } from "./marks.js" */

/**
 * @typedef {object} Action
 * @property {string} name
 * @property {string} value
 * @property {number} [at] The playing time at which it was made.
 * @property {unknown} [button] The button that was pressed. The state only compares it with others.
 */

/**
 * @typedef {object} Backlog
 * @property {Action[]} moves The moves that have had no answer.
 * @property {number} retries
 */

/** This is below the service's limit for one request. */
const MAX_QUEUE = 60;

/** @returns {Action} */
export const computerStep = () => ({ name: "step", value: "1" });

export class TapGuard {
  /**
   * The taps that wait to see whose turn it is.
   * @type {Action[]}
   */
  held = [];

  #marks;
  #shownAt = performance.now();

  /** @param {Marks} marks */
  constructor(marks) {
    this.#marks = marks;
  }

  /**
   * Follows the marks of a new board.
   * @param {Marks} marks
   * @param {number} age For how many milliseconds that board has been on show.
   */
  follow(marks, age) {
    this.#marks = marks;
    this.#shownAt = performance.now() - age;
  }

  /**
   * Returns the action to send for a tap, if there is any now.
   * @param {Action} tap
   * @param {Backlog} backlog
   */
  admit(tap, backlog) {
    const verdict = this.judge(tap, backlog);
    if (verdict === "hold") this.held.push(tap);
    if (verdict === "step") return computerStep();
    return verdict === "send" ? tap : null;
  }

  /**
   * Says what would become of a tap, and changes nothing.
   * @param {Action} tap
   * @param {Backlog} backlog
   * @returns {"send" | "step" | "hold" | "drop"}
   */
  judge(tap, { moves, retries }) {
    const { tapsLeft, holdsTaps, stepAfter } = this.#marks;
    if (this.#isLocked(tap, moves) || moves.length >= MAX_QUEUE) return "drop";
    if (stepAfter === 0 && !moves.length) return "step";
    if (stepAfter !== null) return "drop";
    if (tapsLeft === null) return "send";

    const isWithinMove = moves.length < tapsLeft;
    const recent = isWithinMove ? moves : [...moves, ...this.held].slice(-1);
    const isDoubled = Boolean(tap.button) && recent.some(({ button }) => button === tap.button);
    if (isDoubled) return "drop";
    if (isWithinMove) return "send";
    if (retries > 0) return "drop";
    if (!holdsTaps) return "send";
    return moves.length ? "hold" : "drop";
  }

  /**
   * @param {Action} tap
   * @param {Action[]} moves
   */
  #isLocked({ button }, moves) {
    const age = performance.now() - this.#shownAt;
    if (age < this.#marks.lockedFor) return true;
    // A button's own lock guards only against the very next tap.
    return !moves.length && age < (this.#marks.buttonLocks.get(button) ?? 0);
  }
}

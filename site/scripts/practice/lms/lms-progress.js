// @ts-check
// Keeps a pupil's round in a learning management system, in the place of the browser. Her score is her first try, so
// the board in play is kept with its slips, and nothing is reported once she has finished a round.

import { isMissed, partnerOf } from "../../rules/pairs/state.js";
import { writeDeviceToken } from "../../storage/device-token.js";
import { readSuspendData, writeSuspendData } from "../../storage/suspend-data.js";
import { START, Stage, firstTryCount, isOver, marksIn, verdicts } from "../rounds/round.js";
import { Interactions } from "./interactions.js";

/** @import { Position, Progress } from "../rounds/shapes.js" */
/** @import { Pair } from "./interactions.js" */
/** @import { Scorm } from "./scorm.js" */

/** @param {string} code */
const isResult = (code) => code.length > START.length && isOver(marksIn(code));

/** @implements {Progress} */
export class LmsProgress {
  name;
  /** The browser may be a school's, so its own saved games are nobody's. */
  player = null;

  #scorm;
  #pairs;
  #interactions;
  /**
   * How far her first round has come.
   * @type {{code: string, token: string}}
   */
  #position;
  #isCompleted;
  /** Whether the board on show is finished, so that the position is the next board's already. */
  #isBoardRecorded = false;

  /**
   * @param {Scorm} scorm
   * @param {Pair[]} pairs The deck's, in order.
   */
  constructor(scorm, pairs) {
    this.#scorm = scorm;
    this.#pairs = pairs;
    this.#interactions = new Interactions(scorm, pairs);
    this.name = scorm.get("core.student_name").split(/, */).reverse().join(" ");

    const kept = readSuspendData(scorm.get("suspend_data"));
    // The teacher may have replaced the package by one with other cards.
    const fits = kept.code === START || marksIn(kept.code).length === pairs.length;
    this.#position = fits ? kept : { code: START, token: "" };
    this.#isCompleted = scorm.get("core.lesson_status") === "completed" || isResult(this.#position.code);

    if (!this.#isCompleted) {
      scorm.set("core.lesson_status", "incomplete");
      this.#interactions.create();
    } else if (scorm.get("core.lesson_status") !== "completed") {
      this.#reportScore();
    }
    scorm.set("core.exit", "suspend");
    scorm.commit();
    addEventListener("online", () => scorm.sendAgain());
    addEventListener("pagehide", () => scorm.finish());
  }

  /** @returns {Position} */
  opening() {
    return this.#position;
  }

  anotherRound() {
    return { code: START };
  }

  /**
   * Hears of the board's state after each tap.
   * @param {any} state
   */
  noteMove(state) {
    if (this.#isCompleted || this.#isBoardRecorded) return;
    this.#suspend({ code: this.#position.code, token: writeDeviceToken({ state, elapsed: 0 }) });
    if (!isMissed(state)) return;
    this.#reportSlip(state);
    // A commit makes the page wait, so only a slip is worth one.
    this.#scorm.commit();
  }

  noteBoard() {
    this.#isBoardRecorded = false;
  }

  /**
   * @param {string} before
   * @param {string} after
   */
  recordBoard(before, after) {
    if (this.#isCompleted || this.#isBoardRecorded) return;
    this.#isBoardRecorded = true;
    const marks = marksIn(before);
    for (const [place, isRight] of verdicts(marks, marksIn(after))) {
      if (isRight && !marks[place].misses) this.#interactions.reportRight(place);
    }
    this.#suspend({ code: after, token: "" });
    this.#isCompleted = isResult(after);
    this.#reportScore();
    this.#scorm.commit();
  }

  /** @param {{code: string, token: string}} position */
  #suspend(position) {
    this.#position = position;
    this.#scorm.set("suspend_data", writeSuspendData(position));
  }

  /**
   * Reports a miss if it is the first answer for the pair of its first card.
   * @param {any} state
   */
  #reportSlip(state) {
    const placeOf = (/** @type {number} */ card) =>
      this.#pairs.findIndex(({ id }) => id === state.pairs[state.slots[card] >> 1]);
    const [first] = state.turned;
    const { misses = 0, stage = Stage.OPEN } = marksIn(this.#position.code)[placeOf(first)] ?? {};
    const slipsOnBoard = state.forgotten[first] + state.forgotten[partnerOf(state, first)];
    if (misses || stage === Stage.KNOWN || slipsOnBoard > 1) return;
    const bySide = [...state.turned].sort((a, b) => (state.slots[a] & 1) - (state.slots[b] & 1));
    this.#interactions.reportWrong(placeOf(first), bySide.map(placeOf));
  }

  #reportScore() {
    const marks = marksIn(this.#position.code);
    this.#scorm.set("core.score.min", 0);
    this.#scorm.set("core.score.max", 100);
    this.#scorm.set("core.score.raw", Math.round((100 * firstTryCount(marks)) / marks.length));
    if (this.#isCompleted) this.#scorm.set("core.lesson_status", "completed");
  }
}

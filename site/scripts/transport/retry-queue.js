// @ts-check
// The one retry queue, which boards, rooms and the editor share. Each request carries every action that has had
// no answer. So no action waits for another, and a request that is lost, late or repeated does no harm.

import { Alarm } from "../shared/alarm.js";

const FIRST_BACKOFF = 250;
const LONGEST_BACKOFF = 4000;

/** On a line that stays silent, the wait for an answer grows to this many times the first. */
const MOST_PATIENCE = 4;

/**
 * One request.
 * @template Action
 * @typedef {object} Attempt
 * @property {Action[]} actions
 * @property {number | null} [retryAfter] The sender may set the pause after a failure, or null to leave the retry to `send`.
 */

/**
 * Returns the pause in milliseconds before another try. It has some chance in it, so that a class does not all come back at once.
 * @param {number} failures
 */
export function backoff(failures) {
  return Math.min(FIRST_BACKOFF * 2 ** failures, LONGEST_BACKOFF) * (0.75 + Math.random() / 2);
}

/** @template Action */
export class RetryQueue {
  /**
   * The actions that no answer has covered, the oldest first.
   * @type {Action[]}
   */
  actions = [];

  /** How many requests have failed or met silence since the last answer. */
  retries = 0;

  /** Whether any of those failed outright. Silence may be only a slow line. */
  isFailing = false;

  #post;
  #troubled;
  #patience;
  /** @type {Attempt<Action> | null} */
  #latest = null;
  #retry = new Alarm(() => this.send());
  #silence = new Alarm(() => this.#sendAfterSilence());

  /**
   * @param {object} sender
   * @param {(attempt: Attempt<Action>) => Promise<void>} sender.post Makes a request, and calls `confirm` if it is answered.
   *   If it resolves without having done so, the request has failed.
   * @param {() => void} sender.troubled Hears that a request has failed or met silence.
   * @param {number} [sender.patience] The milliseconds of silence before asking again. Without it, silence is waited out.
   */
  constructor({ post, troubled, patience }) {
    this.#post = post;
    this.#troubled = troubled;
    this.#patience = patience;
  }

  /** Sends all the actions, at once. */
  async send() {
    /** @type {Attempt<Action>} */
    const attempt = { actions: [...this.actions] };
    this.#latest = attempt;
    this.#retry.reset();
    this.#expectAnswer();
    await this.#post(attempt);
    if (this.isLatest(attempt)) this.#retryLater(attempt);
  }

  /**
   * Says whether a request still awaits its answer, with none sent after it.
   * @param {Attempt<Action>} attempt
   */
  isLatest(attempt) {
    return attempt === this.#latest;
  }

  /**
   * Returns those actions of a request that no other answer has covered.
   * @param {Attempt<Action>} attempt
   */
  unansweredIn(attempt) {
    return this.actions.filter((action) => attempt.actions.includes(action));
  }

  /**
   * Takes the actions of an answered request out of the queue.
   * @param {Attempt<Action>} attempt
   */
  confirm(attempt) {
    this.actions = this.actions.filter((action) => !attempt.actions.includes(action));
    if (!this.actions.length) {
      this.stop();
      return;
    }
    this.retries = 0;
    this.isFailing = false;
    this.#silence.reset();
    this.#expectAnswer();
  }

  /** Retries nothing more, until the next `send`. The actions stay. */
  stop() {
    this.retries = 0;
    this.isFailing = false;
    this.#latest = null;
    this.#retry.reset();
    this.#silence.reset();
  }

  #expectAnswer() {
    if (this.#patience) this.#silence.start(this.#patience * Math.min(this.retries + 1, MOST_PATIENCE));
  }

  #sendAfterSilence() {
    this.retries += 1;
    this.#silence.reset();
    this.send();
    this.#troubled();
  }

  /** @param {Attempt<Action>} attempt */
  #retryLater({ retryAfter = backoff(this.retries) }) {
    this.retries += 1;
    this.isFailing = true;
    this.#latest = null;
    this.#silence.reset();
    if (retryAfter !== null) this.#retry.restart(retryAfter);
    this.#troubled();
  }
}

// @ts-check
// One game's traffic. It sends the game's actions to whoever answers, keeps asking until they are answered, and
// passes on only those answers that are newer than the board on show.

import { Alarm } from "../shared/alarm.js";
import { logAndReturn } from "../shared/log.js";
import { RetryQueue } from "../transport/retry-queue.js";
import { HeadStart, isMove } from "./questions.js";

/** @import { Answer, Question } from "../transport/answers.js" */
/** @import { Connection, Situation } from "../transport/connection.js" */
/** @import { Attempt } from "../transport/retry-queue.js" */
/** @import { Action } from "./tap-guard.js" */

/**
 * What an exchange needs of its game.
 * @typedef {object} Owner
 * @property {(actions: Action[]) => Question} question
 * @property {() => Omit<Situation, "isAwaitingAnswer">} situation
 * @property {(answer: Answer, moves: Action[]) => Promise<boolean>} swapIn Says whether the answer is now on show.
 * @property {(answer: Answer, moves: Action[], question: Question) => void} answered Its actions have left the queue.
 * @property {() => void} troubled Hears that a request has failed or met silence.
 * @property {() => void} refresh Hears that an answer is late, or that the device should take over.
 * @property {() => void} noService
 */

/** A request is sent again after this many milliseconds of silence. */
const PATIENCE = 2000;

/** An answer is late after this many milliseconds. */
const LATE = 1000;

/** The device takes over after this many milliseconds without an answer. */
const LONGEST_SILENCE = 3000;

export class Exchange {
  /** While an answer is being swapped in, the token and the queue are still those from before it. */
  isSwapping = false;

  #connection;
  #owner;
  /** @type {RetryQueue<Action>} */
  #queue;
  #headStart = new HeadStart();
  #swaps = Promise.resolve();
  #isStopped = false;
  #lateness = new Alarm(() => this.#owner.refresh());
  #silence = new Alarm(() => this.#giveUpOnService());

  /**
   * @param {Connection} connection
   * @param {Owner} owner
   */
  constructor(connection, owner) {
    this.#connection = connection;
    this.#owner = owner;
    this.#queue = new RetryQueue({
      post: (attempt) => this.#ask(attempt),
      troubled: owner.troubled,
      patience: PATIENCE,
    });
  }

  /** The moves that have had no answer. */
  get moves() {
    return this.#queue.actions.filter(isMove);
  }

  get isRedrawing() {
    return !this.#queue.actions.every(isMove);
  }

  get retries() {
    return this.#queue.retries;
  }

  /**
   * A line is "silent" once a request has had to be sent again, and "failing" once one has failed outright.
   * @returns {"fine" | "late" | "silent" | "failing"}
   */
  get line() {
    if (this.#queue.isFailing) return "failing";
    if (this.#queue.retries > 0) return "silent";
    return this.#lateness.hasRung ? "late" : "fine";
  }

  /** @returns {Situation} */
  get situation() {
    return { ...this.#owner.situation(), isAwaitingAnswer: this.#queue.actions.length > 0 };
  }

  /** @param {Action[]} actions */
  send(...actions) {
    this.#queue.actions.push(...actions);
    this.#chooseAnswerer();
    this.#post();
  }

  /**
   * Asks for the answer to a tap that is likely to follow.
   * @param {Action} tap
   */
  askAhead(tap) {
    const earlier = [...this.#queue.actions];
    const question = this.#owner.question([...earlier, tap]);
    this.#headStart.begin(tap, earlier, { question, answer: this.#connection.answer(question) });
  }

  abandonHeadStart() {
    this.#headStart.abandon();
  }

  retryNow() {
    if (this.#queue.retries > 0) this.#post();
  }

  /** Lets the device take over, or hand back, if the situation calls for it. */
  reconsider() {
    if (this.#chooseAnswerer() && this.#queue.actions.length) this.#post();
  }

  /**
   * Goes on with these actions. They are copied, so that no request which is still on its way covers them.
   * @param {Action[]} actions
   */
  restartWith(actions) {
    this.#queue.stop();
    this.#queue.actions = actions.map((action) => ({ ...action }));
    this.#headStart.abandon();
    this.#stopWaiting();
  }

  /** Sends and shows nothing more. The moves that have had no answer stay. */
  stop() {
    this.restartWith(this.moves);
    this.#isStopped = true;
  }

  /** Says whether another answerer has taken over. What the earlier one still sends then counts for nothing. */
  #chooseAnswerer() {
    if (this.#isStopped || this.isSwapping || !this.#connection.choose(this.situation)) return false;
    this.restartWith(this.#queue.actions);
    return true;
  }

  #post() {
    this.#startWaiting();
    this.#queue.send();
  }

  #startWaiting() {
    this.#lateness.start(LATE);
    this.#silence.start(LONGEST_SILENCE);
  }

  #stopWaiting() {
    this.#lateness.reset();
    this.#silence.reset();
  }

  /** @param {Attempt<Action>} attempt */
  async #ask(attempt) {
    const early = this.#headStart.claim(attempt.actions);
    const question = early?.question ?? this.#owner.question(attempt.actions);
    const answer = await (early?.answer ?? this.#connection.answer(question));
    if (!answer) return;
    // Answers that come together are shown one after the other.
    const showing = this.#swaps.then(() => this.#receive(answer, attempt, question));
    this.#swaps = showing.catch(logAndReturn("take an answer in"));
    await showing;
  }

  /**
   * @param {Answer} answer
   * @param {Attempt<Action>} attempt
   * @param {Question} question
   */
  async #receive(answer, attempt, question) {
    const actions = this.#queue.unansweredIn(attempt);
    if (!actions.length || this.#handsOver(answer)) return;
    if (answer.kind === "no-service") {
      this.#owner.noService();
      return;
    }

    const moves = actions.filter(isMove);
    this.isSwapping = true;
    const isOnShow = await this.#owner.swapIn(answer, moves);
    this.isSwapping = false;
    if (!isOnShow) return;

    if (answer.kind === "board") this.#queue.confirm(attempt);
    this.#stopWaiting();
    if (this.#queue.actions.length) this.#startWaiting();
    this.#owner.answered(answer, moves, question);
  }

  /**
   * Says whether the device will answer instead. A file host takes no posts, and the service cannot deal the cards
   * of an edited theme again, but the device needs only those that have been seen.
   * @param {Answer} answer
   */
  #handsOver({ kind, cause }) {
    const isUpToDevice = kind === "no-service" || (cause === "changed" && !this.#connection.isOnDevice);
    if (!isUpToDevice || !this.#connection.deviceCanPlay(this.situation)) return false;
    this.#giveUpOnService();
    return true;
  }

  #giveUpOnService() {
    this.#connection.giveUpOnService();
    this.#owner.refresh();
  }
}

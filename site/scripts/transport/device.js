// @ts-check
// Asks the engine in the browser. That engine is fetched when the page is idle, or at once where it is needed.

import { Alarm } from "../shared/alarm.js";
import { logError } from "../shared/log.js";
import { readAnswer } from "./answers.js";

/** @import { Seen } from "../storage/game-slots.js" */
/** @import { Answerer, Question } from "./answers.js" */

/** @typedef {(fields: URLSearchParams, seen: Seen | null) => string | Promise<string>} AnswerPost */

/**
 * A device is "unable" if it has no engine for this page, and "failed" until its next try to fetch one.
 * @typedef {"unloaded" | "loading" | "failed" | "ready" | "unable"} DeviceStatus
 */

const LONGEST_WAIT = 30000;

/** @implements {Answerer} */
export class Device {
  /** @type {DeviceStatus} */
  status;

  /** Hears that the engine has come, or has failed to. */
  onSettled = () => {};

  #fetchEngine;
  /** @type {Promise<AnswerPost | null> | null} */
  #engine = null;
  #failures = 0;
  #retry = new Alarm(() => this.load());

  /** @param {((failures: number) => Promise<AnswerPost | null>) | null} fetchEngine */
  constructor(fetchEngine) {
    this.#fetchEngine = fetchEngine;
    this.status = fetchEngine ? "unloaded" : "unable";
  }

  /** Resolves to the engine, or to null. After a failure it tries again by itself. */
  load() {
    this.#engine ??= this.#fetch();
    return this.#engine;
  }

  /** @param {Question} question */
  async answer({ fields, seen }) {
    const answerPost = await this.load();
    if (!answerPost) return null;
    try {
      return readAnswer(await answerPost(new URLSearchParams(fields), seen));
    } catch (error) {
      logError("answer a move on the device", error);
      return null;
    }
  }

  async #fetch() {
    if (!this.#fetchEngine) return null;
    if (this.status === "unloaded") this.status = "loading";
    let engine = null;
    try {
      engine = await this.#fetchEngine(this.#failures);
      this.status = engine ? "ready" : "unable";
    } catch (error) {
      logError("load the device's engine", error);
      this.status = "failed";
      this.#engine = null;
      this.#failures += 1;
      this.#retry.restart(Math.min(1000 * 2 ** this.#failures, LONGEST_WAIT));
    }
    this.onSettled();
    return engine;
  }
}

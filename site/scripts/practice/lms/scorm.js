// @ts-check
// Talks by SCORM 1.2 to the learning management system that has opened the single file.

import { logError } from "../../shared/log.js";

/** @typedef {Record<string, (...values: string[]) => unknown>} ScormApi */

const MOST_PARENTS = 7;

/**
 * @param {any} frame
 * @returns {ScormApi | null}
 */
function apiAbove(frame, steps = MOST_PARENTS) {
  if (!frame) return null;
  try {
    if (frame.API) return frame.API;
  } catch (error) {
    // It belongs to another site, but its own parent may not.
    logError("look for the LMS in a frame", error);
  }
  return steps && frame.parent !== frame ? apiAbove(frame.parent, steps - 1) : null;
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * Returns another way to say a value. The requests of a closing page arrive in any order, so it may be the one that stays.
 * @param {string} element
 * @param {string} value
 */
function standInFor(element, value) {
  if (element.startsWith("core.score")) return `${value}.0`;
  if (element === "core.lesson_status") return value === "completed" ? "passed" : value;
  if (element.endsWith(".result")) return value === "correct" ? "1" : "0";
  const isFreeText = /(suspend_data|student_response|pattern)$/.test(element);
  return isFreeText ? `${value} ` : value;
}

export class Scorm {
  #api;
  #began = Date.now();
  /** Moodle stores values in every mode, so a review or a preview would change the grade. */
  #isReadOnly;
  /**
   * The latest value of each element that has been set since the launch.
   * @type {Map<string, string>}
   */
  #values = new Map();

  /** Returns null where no system answers. */
  static connect() {
    const api = apiAbove(window) ?? apiAbove(top?.opener);
    return api && String(api.LMSInitialize("")) === "true" ? new Scorm(api) : null;
  }

  /** @param {ScormApi} api */
  constructor(api) {
    this.#api = api;
    const mode = this.get("core.lesson_mode");
    this.#isReadOnly = this.get("core.credit") === "no-credit" || mode === "review" || mode === "browse";
  }

  /** @param {string} element */
  get(element) {
    return String(this.#api.LMSGetValue(`cmi.${element}`));
  }

  /**
   * @param {string} element
   * @param {string | number} value
   */
  set(element, value) {
    if (this.#isReadOnly) return;
    this.#values.set(element, String(value));
    this.#api.LMSSetValue(`cmi.${element}`, String(value));
  }

  commit() {
    if (this.#isReadOnly) return;
    this.set("core.session_time", timespan(Date.now() - this.#began));
    this.#api.LMSCommit("");
  }

  /**
   * Sends values once more. Moodle does not say whether a commit has arrived, and sends a value again only after it
   * has changed. So each is changed, sent, changed back and sent.
   */
  sendAgain() {
    const values = [...this.#values];
    for (const [element, value] of values) this.set(element, standInFor(element, value));
    this.commit();
    for (const [element, value] of values) this.set(element, value);
    this.commit();
  }

  finish() {
    this.sendAgain();
    this.#api.LMSFinish("");
  }
}

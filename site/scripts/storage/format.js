// @ts-check
// A stored format that fills one slot of localStorage.

import { loadSlot, tryStorage } from "./local.js";
import { reportUnsaved, save } from "./saving.js";

/**
 * @template T
 * @typedef {object} Format
 * @property {() => T} load Throws if the slot cannot be read. Use it wherever an empty result would mislead.
 * @property {() => T} read Logs a failed read and returns the empty value. Use it where the page can do without.
 * @property {(value: T) => boolean} write Says whether the value was stored.
 */

/**
 * @template {object} T
 * @param {string} slot
 * @param {number} version
 * @param {(stored: any) => T} open Migrates what is stored, and leaves out what is damaged. An empty slot gives it {}.
 * @returns {Format<T>}
 */
export function storedFormat(slot, version, open) {
  function load() {
    const stored = loadSlot(slot) ?? {};
    if (stored.v > version) throw new Error(`${slot} was written by a later release`);
    return open(stored);
  }

  /** @param {T} value */
  function write(value) {
    try {
      load(); // What cannot be read must not be overwritten.
    } catch (error) {
      reportUnsaved(slot, error);
      return false;
    }
    return save(slot, { v: version, ...value });
  }

  return { load, read: () => tryStorage(`read ${slot}`, load, open({})), write };
}

// @ts-check
// JSON in localStorage. Each function here throws where storage is blocked or full.

import { logError } from "../shared/log.js";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * Returns null for an empty slot. A slot that is not JSON holds nothing that could be rescued, so it counts as empty.
 * @param {string} slot
 * @param {Area} [area]
 * @returns {any}
 */
export function loadSlot(slot, area = "localStorage") {
  const text = globalThis[area].getItem(slot);
  try {
    return JSON.parse(text ?? "null");
  } catch (error) {
    logError(`parse ${slot}`, error);
    return null;
  }
}

/**
 * @param {string} slot
 * @param {unknown} value
 */
export function putSlot(slot, value) {
  localStorage.setItem(slot, JSON.stringify(value));
}

/**
 * @param {string} slot
 * @param {Area} [area]
 */
export function removeSlot(slot, area = "localStorage") {
  globalThis[area].removeItem(slot);
}

/** @param {string} prefix */
export function slotsUnder(prefix) {
  return Object.keys(localStorage).filter((slot) => slot.startsWith(prefix));
}

/**
 * Runs `use`. If storage fails, it logs that and returns `fallback`, for a caller that can go on without.
 * @template T
 * @param {string} task
 * @param {() => T} use
 * @param {T} fallback
 * @returns {T}
 */
export function tryStorage(task, use, fallback) {
  try {
    return use();
  } catch (error) {
    logError(task, error);
    return fallback;
  }
}

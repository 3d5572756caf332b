// @ts-check
// The state of the current history entry. It outlasts a reload and Back, even where storage is blocked.

import { tryStorage } from "./local.js";

/** @returns {Record<string, any>} */
export function readEntry() {
  return history.state ?? {};
}

/**
 * Changes some fields of the entry. Safari refuses that after a hundred changes in a short time.
 * @param {Record<string, unknown>} changes
 * @param {string} [address] The entry's new address.
 */
export function writeEntry(changes, address) {
  const write = () => history.replaceState({ ...readEntry(), ...changes }, "", address);
  tryStorage("write the history entry", write, undefined);
}

/**
 * Loads another address in this history entry, which keeps its state.
 * @param {string} address
 */
export function reloadEntryAt(address) {
  writeEntry({}, address);
  location.reload();
}

/**
 * Loads another address in a new history entry that begins as a copy of this one.
 * @param {string} address
 */
export function carryEntryTo(address) {
  history.pushState(readEntry(), "", address);
  location.reload();
}

// @ts-check
// The editor's form, which its history entry keeps through a reload and Back. docs/reference/formats.md describes the format.

import { readEntry, writeEntry } from "./entry.js";

/** @typedef {Record<string, string | boolean>} Fields */

/** @typedef {Record<string, {code: string, listId: string}>} KeptSets The version that "My cards" has, by set id. */

const VERSION = 3;

/**
 * Versions 2 and 3 hold the table's fields, and the rows of version 2 get their keys as they are filled in.
 * Version 1 held a list's text, which only the service can turn into a table, so it comes back as `unreadList`.
 * @returns {{fields?: Fields, unreadList?: Record<string, string>} | null}
 */
export function readDraft() {
  const { draft } = readEntry();
  if (draft?.v === 1) return { unreadList: draft.fields };
  if (draft?.v === 2 || draft?.v === VERSION) return { fields: draft.fields };
  return null;
}

/**
 * @param {Fields} fields
 * @param {string} address The entry's new address.
 */
export function writeDraft(fields, address) {
  writeEntry({ draft: { v: VERSION, fields } }, address);
}

/** @returns {KeptSets} */
export const readKeptSets = () => readEntry().keptSets ?? {};

/** @param {KeptSets} keptSets */
export const writeKeptSets = (keptSets) => writeEntry({ keptSets });

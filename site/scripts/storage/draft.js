// @ts-check
// The editor's form, which its history entry keeps through a reload and Back. docs/formats.md describes the format.

import { readEntry, writeEntry } from "./entry.js";

/** @typedef {Record<string, string>} Fields */

/**
 * Version 2 holds the table's fields. Version 1 held a list's text, which only the service can turn into a table,
 * so it comes back as `unreadList`.
 * @returns {{fields?: Fields, unreadList?: Fields} | null}
 */
export function readDraft() {
  const { draft } = readEntry();
  if (draft?.v === 1) return { unreadList: draft.fields };
  if (draft?.v === 2) return { fields: draft.fields };
  return null;
}

/**
 * @param {Fields} fields
 * @param {string} address The entry's new address.
 */
export function writeDraft(fields, address) {
  writeEntry({ draft: { v: 2, fields } }, address);
}

// @ts-check
// The editor's form as a plain object, without its buttons and its file.

import { allIn } from "../../shared/elements.js";
import { setRows } from "./rows.js";

/** @import { Fields } from "../../storage/draft.js" */

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/**
 * @param {ParentNode} root
 * @returns {Control[]}
 */
const controls = (root) => allIn(root, "input[name]:not([type=file]), textarea[name], select[name]");

/**
 * @param {Control} field
 * @returns {field is HTMLInputElement & {type: "checkbox"}}
 */
const isTick = (field) => field.type === "checkbox";

/** @param {Control} field */
const currentValue = (field) => (isTick(field) ? field.checked : field.value);

/** @param {Control} field */
function servedValue(field) {
  if (field instanceof HTMLSelectElement) return [...field.options].find((each) => each.defaultSelected)?.value ?? "";
  return isTick(field) ? field.defaultChecked : field.defaultValue;
}

/**
 * @param {Control} field
 * @param {string | boolean} value
 */
function setValue(field, value) {
  if (currentValue(field) === value) return; // Setting it again would move the caret.
  if (isTick(field)) field.checked = Boolean(value);
  else field.value = String(value);
}

/**
 * @param {HTMLFormElement} form
 * @returns {Fields}
 */
export const fieldsOf = (form) => Object.fromEntries(controls(form).map((field) => [field.name, currentValue(field)]));

/**
 * Returns the fields as the page came. Call it before any is changed, since a hidden field's default follows its value.
 * @param {HTMLFormElement} form
 * @returns {Fields}
 */
export function servedFields(form) {
  return Object.fromEntries(controls(form).map((field) => [field.name, servedValue(field)]));
}

/**
 * The box for a list and the search for a picture are no part of the deck.
 * @param {Fields} some
 * @param {Fields} others
 */
export function sameTable(some, others) {
  return JSON.stringify({ ...some, pairs: "", find: "" }) === JSON.stringify({ ...others, pairs: "", find: "" });
}

/**
 * Makes a part show what the server sent, which a morph alone does not for a field that has been used.
 * @param {HTMLElement} part
 * @param {Element | null} typedIn This field is left alone.
 */
export function showServed(part, typedIn) {
  for (const field of controls(part)) {
    if (field !== typedIn) setValue(field, servedValue(field));
  }
}

/**
 * Fills the form from a stored draft. A field that the draft lacks is emptied.
 * @param {HTMLFormElement} form
 * @param {Fields} stored
 */
export function fill(form, stored) {
  const keys = [];
  for (let number = 1; number === 1 || `a${number}` in stored; number += 1) {
    keys.push(Number(stored[`key${number}`]) || 0);
  }
  // An older draft has no keys. The server gives its rows some, which its other sets do not have.
  setRows(keys.map((key, index) => key || -(index + 1)));
  for (const field of controls(form)) setValue(field, stored[field.name] ?? (isTick(field) || ""));
}

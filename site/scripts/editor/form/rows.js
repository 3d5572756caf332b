// @ts-check
// Typing in the table waits for no answer: there is always a blank row below, and Enter moves on.

import { allIn, elementById, targetWithin } from "../../shared/elements.js";

const rows = () => elementById("rows");

/** @returns {HTMLTextAreaElement[]} */
export const allSides = () => allIn(rows(), "li:not([hidden]) textarea");

/**
 * Says whether a side holds pasted rows, which the server spreads over the table.
 * @param {string} text
 */
export const holdsSeveralCells = (text) => /[\t\n]/.test(text.trim());

function takeKey() {
  const counter = /** @type {HTMLInputElement} */ (elementById("next-key"));
  const key = Number(counter.value) || 1;
  counter.value = String(key + 1);
  return key;
}

/**
 * Adds a blank row at the end, unless the table is full.
 * @param {number} [key]
 */
function addRow(key) {
  const blank = elementById("blank-row");
  const number = rows().children.length + 1;
  if (number > Number(blank.dataset.most)) return;
  const markup = blank.innerHTML.replace(/NUMBER/g, String(number)).replace(/KEY/g, String(key ?? takeKey()));
  rows().insertAdjacentHTML("beforeend", markup);
}

/**
 * Gives the table blank rows with these keys, unless it has just such rows already.
 * @param {number[]} keys
 */
export function setRows(keys) {
  const ids = Array.from(rows().children, ({ id }) => id);
  if (ids.join() === keys.map((key) => `row-${key}`).join()) return;
  rows().textContent = "";
  for (const key of keys) addRow(key);
}

/**
 * Hides a row as soon as its removal is pressed, so that nothing moves under her finger when the answer comes.
 * @param {HTMLElement} button
 */
export function hideRowOf(button) {
  const buttons = allIn(rows(), "li:not([hidden]) [name=remove]");
  const next = buttons[buttons.indexOf(button) + 1] ?? elementById("more");
  if (document.activeElement === button) next.focus({ preventScroll: true });
  button.closest("li")?.setAttribute("hidden", "");
}

/** @param {HTMLFormElement} form */
export function helpWithRows(form) {
  form.addEventListener("input", (event) => {
    if (targetWithin(event, "#rows > :last-child textarea")) addRow();
  });

  form.addEventListener("keydown", (event) => {
    /** @type {HTMLTextAreaElement | null} */
    const field = targetWithin(event, "#rows textarea, #title");
    if (event.key !== "Enter" || event.isComposing || !field) return;
    event.preventDefault();
    const sides = allSides();
    (sides[sides.indexOf(field) + 1] ?? elementById("more")).focus();
  });

  form.addEventListener("click", (event) => {
    if (!targetWithin(event, "#more")) return;
    event.preventDefault();
    addRow();
    rows().lastElementChild?.querySelector("textarea")?.focus();
  });
}

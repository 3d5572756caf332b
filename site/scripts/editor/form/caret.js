// @ts-check
// An answer may tidy, move or replace the word that she is typing. Her next letter must not land in another.

import { allIn, elementById } from "../../shared/elements.js";
import { holdsSeveralCells } from "./rows.js";

/** @param {string} text */
const tidied = (text) => text.trim().replace(/\s+/g, " ").normalize();

/**
 * Notes where she is typing, and returns the function that gives her the same text and caret back after a press.
 * @returns {() => void}
 */
export function holdCaret() {
  const field = document.activeElement;
  const isTyping = field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement;
  if (!isTyping || !field.matches("#rows textarea, #title")) return () => {};
  const { id, value, selectionStart, selectionEnd } = field;
  const rowId = field.closest("li")?.id ?? "";

  return () => {
    const sameField = /** @type {HTMLTextAreaElement | null} */ (document.getElementById(id));
    const row = document.getElementById(rowId);
    /** @type {HTMLTextAreaElement[]} */
    const rowSides = row ? allIn(row, "textarea") : [];
    const holder = [sameField, ...rowSides].find((each) => each && tidied(each.value) === tidied(value));
    if (holder) {
      if (holder.value !== value) holder.value = value;
      holder.focus({ preventScroll: true });
      holder.setSelectionRange(selectionStart, selectionEnd);
    } else if (!sameField || !holdsSeveralCells(value)) {
      elementById("table").focus({ preventScroll: true });
    }
  };
}

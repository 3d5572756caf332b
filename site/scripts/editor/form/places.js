// @ts-check
// Keeps the teacher's place in the editor while its parts grow and shrink.

import { elementById } from "../../shared/elements.js";

/**
 * Notes where an element stands, and returns the function that scrolls it back there, under the finger.
 * @param {string} id
 */
export function holdInPlace(id) {
  const top = () => document.getElementById(id)?.getBoundingClientRect().top;
  const before = top();
  return () => {
    const now = top();
    if (before !== undefined && now !== undefined) scrollBy(0, now - before);
  };
}

/**
 * Focuses a part, and scrolls to it unless it begins in the upper half of the screen.
 * @param {string} id
 */
export function show(id) {
  const part = elementById(id);
  part.focus({ preventScroll: true });
  const { top } = part.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) part.scrollIntoView();
}

/**
 * Returns the id of the part that a button leads to, or "" if the page should stay where it is.
 * @param {HTMLButtonElement} button
 */
export function leadsTo(button) {
  if (button.name === "set") return "table";
  if (button.name === "new") return "pairs";
  return button.closest("#editing, #versions") ? "" : "preview";
}

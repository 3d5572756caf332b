// @ts-check
// Shows that a board or a room is waiting for an answer.

import { allIn } from "../shared/elements.js";

/**
 * Gives the class `pending` to the buttons of these actions, and to no others.
 * @param {HTMLElement} root
 * @param {{button?: unknown}[]} actions
 */
export function drawPending(root, actions) {
  const waiting = actions.map(({ button }) => button).filter((button) => button instanceof HTMLElement);
  for (const button of [...allIn(root, ".pending"), ...waiting]) {
    button.classList.toggle("pending", waiting.includes(button));
  }
}

/**
 * A screen reader would say a live region again if it were given the same text.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// @ts-check
// One screen of a practice takes another's place under the finger. The second half of a double tap would then answer
// the new board's chosen card, and cost the pupil her first try. A child's is too slow for the browser to count as one.

import { targetWithin } from "../../shared/elements.js";

const WITHIN = 600; // milliseconds
const NEAR = 24; // pixels

/** Each of these puts something else in its own place. */
const REPLACED = "#game a[data-new], #whose, #who button";

/** Drops the tap that follows one on such a control, if it comes at once and in the same place. */
export function ignoreSecondTaps() {
  /** @type {MouseEvent | null} */
  let first = null;

  /** @param {MouseEvent} tap */
  function isSecond(tap) {
    if (!first || tap.timeStamp - first.timeStamp > WITHIN) return false;
    return Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < NEAR;
  }

  /** @param {MouseEvent} tap */
  function onClick(tap) {
    if (!tap.detail) return; // A key press has no place.
    if (isSecond(tap)) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
      first = null;
      return;
    }
    first = targetWithin(tap, REPLACED) ? tap : null;
  }

  addEventListener("click", onClick, { capture: true });
}

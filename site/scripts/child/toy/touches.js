// @ts-check
// Turns a small child's touches into clicks. A browser makes no click of a long press, or of a tap while her other
// hand rests on the screen, and it makes two of a double tap.

import { targetWithin } from "../../shared/elements.js";

const TOYS = ".child .board > button, #next-level, #prize button, .balloons i, #album summary, #album button, #album a";

/** A contact that is wider than so many pixels is no fingertip. */
const WIDEST_FINGER = 90;
/** A finger may slide by so many pixels and still tap. */
const SLIDE = 48;
/** A contact that lasts for more milliseconds than this is a hand at rest. */
const LONGEST_PRESS = 3000;
/** Another tap on the same spot within so many milliseconds is the second half of a double tap. */
const DOUBLE_TAP = 450;
const SAME_SPOT = 30;

/** @typedef {{x: number, y: number, time: number}} Contact */

/**
 * @param {number} width
 * @param {number} height
 */
export const isPalm = (width, height) => Math.max(width, height) > WIDEST_FINGER;

/**
 * @param {Touch} touch
 * @param {Event} event
 * @returns {Contact}
 */
const contactOf = (touch, event) => ({ x: touch.clientX, y: touch.clientY, time: event.timeStamp });

/**
 * @param {Contact} earlier
 * @param {Contact} later
 * @param {number} pixels
 * @param {number} milliseconds
 */
function isWithin(earlier, later, pixels, milliseconds) {
  return Math.hypot(later.x - earlier.x, later.y - earlier.y) <= pixels && later.time - earlier.time <= milliseconds;
}

/** @param {HTMLElement} form */
export function watchTouches(form) {
  /**
   * The fingers that are down and may yet tap, by their identifiers.
   * @type {Map<number, Contact & {toy: HTMLElement}>}
   */
  const fingers = new Map();
  /** @type {Contact | null} */
  let lastTap = null;

  /** @param {TouchEvent} event */
  function land(event) {
    for (const touch of event.changedTouches) {
      const toy = /** @type {HTMLElement | null} */ (/** @type {Element} */ (touch.target).closest(TOYS));
      fingers.delete(touch.identifier);
      if (toy && !isPalm(2 * touch.radiusX, 2 * touch.radiusY)) {
        fingers.set(touch.identifier, { ...contactOf(touch, event), toy });
      }
    }
  }

  /** @param {TouchEvent} event */
  function lift(event) {
    if (!targetWithin(event, TOYS) || !event.cancelable) return; // It cannot be cancelled if it has scrolled the album.
    event.preventDefault();
    for (const touch of event.changedTouches) {
      const landed = fingers.get(touch.identifier);
      const lifted = contactOf(touch, event);
      if (!landed || !isWithin(landed, lifted, SLIDE, LONGEST_PRESS)) continue;
      fingers.clear(); // Whatever else is down at this moment is only resting.
      const isDoubled = lastTap && isWithin(lastTap, landed, SAME_SPOT, DOUBLE_TAP);
      if (isDoubled) return;
      lastTap = lifted;
      landed.toy.click();
    }
  }

  form.addEventListener("touchstart", land, { passive: true });
  form.addEventListener("touchend", lift);
  form.addEventListener("contextmenu", (event) => {
    if (targetWithin(event, ".child #game") && !targetWithin(event, ".panel")) event.preventDefault();
  });
}

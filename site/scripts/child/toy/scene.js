// @ts-check
// What the style sheet cannot know by itself: the chick's mood, where the focus goes, and which balloon has popped.

import { allIn, elementById, targetWithin } from "../../shared/elements.js";

/**
 * @param {HTMLElement} form
 * @param {string} cue What the latest card came to: "up", "missed", "matched" or "win".
 */
export function showMood(form, cue) {
  for (const ground of allIn(form, ".ground")) ground.dataset.mood = cue;
}

/** The button cannot take the focus until the celebration shows, which waits for the last pair to reach the shelf. */
export function focusNextLevel() {
  const result = elementById("result");
  result.addEventListener("animationend", ({ target }) => {
    if (target === result) document.getElementById("next-level")?.focus({ preventScroll: true });
  });
}

/**
 * @param {HTMLElement} form
 * @param {() => void} popped
 */
export function watchBalloons(form, popped) {
  form.addEventListener("click", (click) => {
    const balloon = targetWithin(click, ".balloons i");
    if (!balloon) return;
    balloon.classList.add("popped");
    popped();
  });
}

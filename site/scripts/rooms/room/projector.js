// @ts-check
// What the script adds to the host's page of a race: sound, and the whole screen. The style sheet runs the show.

import { chime } from "../../shared/chime.js";
import { elementById } from "../../shared/elements.js";
import { logError } from "../../shared/log.js";

/** @type {Record<string, number[]>} */
const CUES = {
  count: [440],
  go: [880, 880],
  joined: [659],
  pair: [784],
  finished: [523, 784, 1047],
  place: [392, 523],
  winner: [523, 659, 784, 1047, 784, 1047],
};

/** Sixty pupils find several pairs a second, and a note for each would be a din. */
const QUIET_AFTER_NEWS = 300; // milliseconds

/** @typedef {{hasPodium: boolean, pupils: number, finished: number, found: number}} Tally */

export class Projector {
  #page;
  #soundButton = elementById("race-sound");
  /** @type {AudioContext | null} */
  #audio = null;
  #tally;
  #quietUntil = 0;

  /** @param {HTMLElement} page */
  constructor(page) {
    this.#page = page;
    this.#tally = tallyOf(page);
    this.#soundButton.onclick = () => this.#switchSound();
    const fullScreenButton = elementById("full-screen");
    fullScreenButton.hidden = !document.fullscreenEnabled;
    fullScreenButton.onclick = switchFullScreen;
    // Each number of the countdown and each place on the podium names the cue that goes with its entrance.
    page.addEventListener("animationstart", ({ target }) =>
      this.#play(/** @type {HTMLElement} */ (target).dataset.cue),
    );
  }

  /** Takes up news that has just been swapped in. */
  follow() {
    // After a reload the page was drawn for a stranger, and only now learns that it is the host's.
    document.body.classList.toggle("projecting", elementById("scene").dataset.role === "host");
    const before = this.#tally;
    this.#tally = tallyOf(this.#page);
    const cue = cueFor(before, this.#tally);
    if (!cue || (cue === "pair" && performance.now() < this.#quietUntil)) return;
    this.#quietUntil = performance.now() + QUIET_AFTER_NEWS;
    this.#play(cue);
  }

  /** Sound is off after each load, since a browser would stay silent until the next click anyway. */
  #switchSound() {
    if (this.#audio) {
      this.#audio.close();
      this.#audio = null;
    } else if (window.AudioContext) {
      this.#audio = new AudioContext();
    }
    this.#soundButton.setAttribute("aria-pressed", String(Boolean(this.#audio)));
    this.#play("finished"); // The teacher hears that the switch works, and can set the volume.
  }

  /** @param {string | undefined} cue */
  #play(cue) {
    if (this.#audio && cue && CUES[cue]) chime(this.#audio, CUES[cue]);
  }
}

/**
 * @param {HTMLElement} page
 * @returns {Tally}
 */
function tallyOf(page) {
  return {
    hasPodium: Boolean(page.querySelector("#podium li")),
    pupils: page.querySelectorAll("#standings li").length,
    finished: page.querySelectorAll("#standings [data-done]").length,
    found: Number(page.querySelector("#class-progress")?.getAttribute("data-found") ?? 0),
  };
}

/**
 * Returns the cue for the greatest news between two tallies, if there is any.
 * @param {Tally} before
 * @param {Tally} now
 */
function cueFor(before, now) {
  if (now.hasPodium && !before.hasPodium) {
    // With reduced motion the podium is there at once, so no entrance brings its fanfare.
    return matchMedia("(prefers-reduced-motion: reduce)").matches ? "winner" : "finished";
  }
  if (now.finished > before.finished) return "finished";
  if (now.pupils > before.pupils) return "joined";
  if (now.found > before.found) return "pair";
  return "";
}

async function switchFullScreen() {
  try {
    if (document.fullscreenElement) await document.exitFullscreen?.();
    else await document.documentElement.requestFullscreen?.();
  } catch (error) {
    logError("fill the screen", error);
  }
}

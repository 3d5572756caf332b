// @ts-check
// Her own tunes in the place of the ordinary cues, and the guard on the names of photos. See play/sound.js.

import { allIn } from "../../shared/elements.js";

/** @import { KeptAlbum } from "./kept-album.js" */

const MIDDLE_C = 261.6;
/** These steps of a pentatonic scale are in semitones. Each pair that she finds sounds one step higher. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

/**
 * Each tune is a list of notes, in semitones above middle C. A miss rises like a question, as no buzzer does.
 * @type {Record<string, number[]>}
 */
const TUNES = {
  up: [19],
  missed: [19, 21],
  matched: [7, 11, 14, 19],
  win: [12, 16, 19, 24, 19, 24, 28, 31, 28, 31, 36],
  pop: [31],
};

export class Sounds {
  #form;

  /**
   * @param {HTMLElement} form
   * @param {KeptAlbum} kept
   */
  constructor(form, kept) {
    this.#form = form;
    form.addEventListener("cue", (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      if (this.#isChildsView) detail.pitches = this.#pitches(detail.cue);
    });
    form.addEventListener("speak", (event) => {
      const { card } = /** @type {CustomEvent} */ (event).detail;
      const isOfPhotos = "private" in form.dataset && !card.matches("[data-of-theme]");
      // A recording still plays, since it never leaves the phone.
      if (this.#isChildsView && isOfPhotos && !kept.album.speaksPhotos) event.preventDefault();
    });
  }

  pop() {
    this.#form.dispatchEvent(new CustomEvent("chime", { detail: "pop" }));
  }

  get #isChildsView() {
    return Boolean(this.#form.closest(".child"));
  }

  /** @param {string} cue */
  #pitches(cue) {
    const found = allIn(this.#form, "#shelf [data-pair]").length;
    const rise = cue === "matched" ? SCALE[(found - 1) % SCALE.length] : 0;
    return TUNES[cue]?.map((note) => MIDDLE_C * 2 ** ((note + rise) / 12));
  }
}

// @ts-check
// The hand that points at a card when she has done nothing for a while. It knows only what she has seen herself.

import { Alarm } from "../../shared/alarm.js";
import { allIn } from "../../shared/elements.js";

const PATIENCE = 7000;

export class Hand {
  #form;
  #waiting = new Alarm(() => this.#point());
  /**
   * The pair of each card that has been turned.
   * @type {WeakMap<HTMLElement, string>}
   */
  #seen = new WeakMap();

  /** @param {HTMLElement} form */
  constructor(form) {
    this.#form = form;
  }

  /** Takes the hand away, notes what the board shows, and begins to wait again. */
  watch() {
    for (const card of this.#cards) {
      delete card.dataset.pointed;
      if (card.dataset.face) this.#seen.set(card, card.dataset.face);
    }
    this.#waiting.restart(PATIENCE);
  }

  get #cards() {
    return allIn(this.#form, ".child .board > button");
  }

  #point() {
    const card = this.#bestCard();
    if (!card) return;
    card.dataset.pointed = "";
    // The hand comes to rest by itself, so it is made to tap again.
    for (const animation of card.getAnimations({ subtree: true })) {
      if (/** @type {CSSAnimation} */ (animation).animationName === "tap") animation.currentTime = 0;
    }
    this.#waiting.restart(PATIENCE);
  }

  /** Returns the open card's partner if she has seen it, or else a card that is new to her, or else any closed one. */
  #bestCard() {
    const open = this.#cards.find((card) => card.dataset.state === "up");
    const closed = this.#cards.filter((card) => card.getAttribute("aria-disabled") !== "true");
    const partner = open && closed.find((card) => this.#seen.get(card) === open.dataset.face);
    return partner ?? closed.find((card) => !this.#seen.has(card)) ?? closed[0];
  }
}

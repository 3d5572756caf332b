// @ts-check
// Lets each found pair fly to the next free place on the shelf. An answer does not know in which order she found them.

import { allIn } from "../../shared/elements.js";

/** A pair flies for as many milliseconds in css/child/_cards.css. */
const FLIGHT = 1250;
const LANDING = { transform: ["scale(1)", "scale(1.3) rotate(-6deg)", "scale(1)"] };

/**
 * Returns the transform that lays one element over another.
 * @param {HTMLElement} card
 * @param {HTMLElement} place
 */
function flight(card, place) {
  const from = card.getBoundingClientRect();
  const to = place.getBoundingClientRect();
  const across = to.left + to.width / 2 - (from.left + from.width / 2);
  const down = to.top + to.height / 2 - (from.top + from.height / 2);
  return `translate(${across}px, ${down}px) scale(${to.width / from.width}, ${to.height / from.height})`;
}

export class Shelf {
  #form;
  /** @type {(string | undefined)[]} */
  #inOrderFound = [];

  /** @param {HTMLElement} form */
  constructor(form) {
    this.#form = form;
    form.addEventListener("opened", () => (this.#inOrderFound = []));
  }

  /** @param {boolean} hasMoved It is false for a board that has only been brought back. */
  draw(hasMoved) {
    const places = allIn(this.#form, "#shelf [data-pair]");
    const added = places.filter((place) => !this.#inOrderFound.includes(place.dataset.pair));
    this.#inOrderFound.push(...added.map((place) => place.dataset.pair));
    for (const place of places) place.style.order = String(this.#inOrderFound.indexOf(place.dataset.pair));
    if (!hasMoved || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const place of added) this.#flyTo(place);
  }

  /** @param {HTMLElement} place */
  #flyTo(place) {
    const cards = allIn(this.#form, ".board > button").filter((card) => card.dataset.face === place.dataset.pair);
    // Both are measured before either is changed, so that the page is laid out only once.
    const flights = cards.map((card) => flight(card, place));
    cards.forEach((card, at) => card.style.setProperty("--to-shelf", flights[at]));
    place.firstElementChild?.animate({ opacity: [0, 0] }, FLIGHT);
    place.firstElementChild?.animate(LANDING, { delay: FLIGHT, duration: 400 });
  }
}

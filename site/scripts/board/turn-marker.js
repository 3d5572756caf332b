// @ts-check

import { Alarm } from "../shared/alarm.js";
import { allIn } from "../shared/elements.js";

/** Shows the next player as on turn only once her taps count, so that she does not tap in vain. */
export class TurnMarker {
  #form;
  #shownSeat = -1;
  #nextSeat = -1;
  #handOver = new Alarm(() => this.#show(this.#nextSeat));

  /** @param {HTMLElement} form */
  constructor(form) {
    this.#form = form;
  }

  /**
   * Follows a status that has just been swapped in.
   * @param {number} lockLeft For how many more milliseconds the board takes no tap.
   */
  follow(lockLeft) {
    const previousSeat = this.#shownSeat;
    this.#nextSeat = this.#seats.findIndex((seat) => seat.hasAttribute("aria-current"));
    this.#shownSeat = this.#nextSeat;
    this.#handOver.reset();
    if (lockLeft <= 0) return;
    this.#show(previousSeat);
    this.#handOver.start(lockLeft);
  }

  get #seats() {
    return allIn(this.#form, "#status > *");
  }

  /** @param {number} seat */
  #show(seat) {
    const seats = this.#seats;
    seats[this.#shownSeat]?.removeAttribute("aria-current");
    seats[seat]?.setAttribute("aria-current", "true");
    this.#shownSeat = seat;
  }
}

// The board in a room: the taps, the keyboard and the sound of any other, with a rank on each tap.

import { Grid } from "../../board/grid.js";
import { readMarks } from "../../board/marks.js";
import { wireSoundSwitch } from "../../board/sound-switch.js";
import { TurnMarker } from "../../board/turn-marker.js";
import { TapGuard } from "../../state/tap-guard.js";

const onlyTaps = (actions) => actions.filter(({ name }) => name === "card");

export class Table {
  #form;
  #guard = null; // none until there is a board
  #turnMarker;
  #grid;
  #missClosesAt = 0;
  #shown = { rank: null, at: 0 };

  constructor(form) {
    this.#form = form;
    this.#turnMarker = new TurnMarker(form);
    this.#grid = new Grid(form);
    form.classList.add("scripted");
    if (this.token) this.follow(true);
  }

  get token() {
    return this.#form.querySelector("#token")?.value;
  }

  get rank() {
    return Number(this.#form.querySelector("#token").dataset.rank);
  }

  get heldTaps() {
    return this.#guard?.held ?? [];
  }

  /** The action for a tap, if any. Its rank is that of the first board which has played it. */
  admit(tap, { actions, retries }) {
    const waiting = onlyTaps(actions);
    this.#form.dispatchEvent(new Event("press"));
    // A pupil's taps may run ahead on a slow line, but not on a dead one.
    const action = this.#guard.admit(tap, { moves: waiting, retries });
    return action && { ...action, rank: this.rank + waiting.length + 1 };
  }

  /** The taps that waited to see whose turn it is, once that is known. */
  releaseTaps({ actions }, boardChanged) {
    return boardChanged || !onlyTaps(actions).length ? this.heldTaps.splice(0) : [];
  }

  /** Takes up a board that has just been swapped in. */
  follow(isWhole) {
    const form = this.#form;
    const marks = readMarks(form);
    const say = form.querySelector("#say");
    // A new stream sends the board again, and that must not start a miss's wait again.
    if (this.rank !== this.#shown.rank) this.#shown = { rank: this.rank, at: performance.now() };
    const age = performance.now() - this.#shown.at;
    this.#guard ??= new TapGuard(marks);
    this.#guard.follow(marks, age);
    this.#turnMarker.follow(marks.lockedFor - age);
    this.#missClosesAt = form.querySelector("[data-state=missed]") ? this.#shown.at + marks.lockedFor : 0;
    if (isWhole) {
      wireSoundSwitch(form);
      say.textContent = form.querySelector("#result h2, #turn .call, [data-must-answer]")?.textContent ?? "";
    }
    form.dispatchEvent(new CustomEvent("shown", { detail: [...say.children] }));
  }

  missClosed() {
    const left = this.#missClosesAt - performance.now();
    return left > 0 ? new Promise((resolve) => setTimeout(resolve, left)) : null;
  }

  focus() {
    this.#grid.focus({ preventScroll: true });
  }
}

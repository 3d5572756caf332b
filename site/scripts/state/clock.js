// The playing time. It never runs backwards while a game is on.

import { formatDuration } from "../shared/duration.js";

const LONGEST = 359999000; // the server's limit: 99:59:59
const TICK = 250;

export class Clock {
  #banked = 0;
  #runningSince = null;

  constructor() {
    setInterval(() => this.#draw(), TICK);
  }

  get elapsed() {
    const sinceStart = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.min(Math.round(this.#banked + sinceStart), LONGEST);
  }

  /** Stops it at this time. */
  set(milliseconds) {
    this.#banked = Math.max(0, milliseconds) || 0;
    this.#runningSince = null;
    this.#draw();
  }

  run(running) {
    this.set(this.elapsed);
    if (running) this.#runningSince = performance.now();
  }

  #draw() {
    const face = document.getElementById("clock");
    const text = formatDuration(this.elapsed);
    if (face && face.textContent !== text) face.textContent = text;
  }
}

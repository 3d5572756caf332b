// @ts-check

/** The service takes no more than 99:59:59. */
const LONGEST = 359999000;

/** The playing time. It goes by the browser's steady clock, so a change of the date does not move it. */
export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #runningSince = null;

  get elapsed() {
    const sinceStart = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.min(Math.round(this.#banked + sinceStart), LONGEST);
  }

  /**
   * Stops the clock at this time.
   * @param {number} milliseconds
   */
  set(milliseconds) {
    this.#banked = Math.max(0, milliseconds) || 0;
    this.#runningSince = null;
  }

  /** @param {boolean} running */
  run(running) {
    this.set(this.elapsed);
    if (running) this.#runningSince = performance.now();
  }
}

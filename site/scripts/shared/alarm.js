// @ts-check

/** A timer that knows whether it is running and whether it has rung. */
export class Alarm {
  hasRung = false;

  #ring;
  /** @type {number | null} */
  #timer = null;

  /** @param {() => void} ring */
  constructor(ring) {
    this.#ring = ring;
  }

  get isRunning() {
    return this.#timer !== null && !this.hasRung;
  }

  /**
   * Starts the alarm. One that is running keeps its time, and one that has rung stays silent until it is reset.
   * @param {number} delay In milliseconds.
   */
  start(delay) {
    if (this.#timer !== null) return;
    this.#timer = setTimeout(() => {
      this.hasRung = true;
      this.#ring();
    }, delay);
  }

  /** @param {number} delay In milliseconds. */
  restart(delay) {
    this.reset();
    this.start(delay);
  }

  reset() {
    if (this.#timer !== null) clearTimeout(this.#timer);
    this.#timer = null;
    this.hasRung = false;
  }
}

// The line between the browser and the service.

import { Chance } from "../../support/js/chance.js";

/** htmx gives a request up after this many milliseconds. */
const TIMEOUT = 15000;

/** A round trip takes `delay` milliseconds and up to `jitter` more. A share of them fail at once, and a share are never heard of. */
export const LINES = {
  quick: { delay: 40, jitter: 40 },
  slow: { delay: 400, jitter: 800 },
  reordering: { delay: 20, jitter: 2500 },
  lossy: { delay: 60, jitter: 150, failing: 0.25, silent: 0.25 },
  failing: { delay: 60, jitter: 0, failing: 1 },
  silent: { delay: 0, jitter: 0, silent: 1 },
  offline: { delay: 1, jitter: 0, failing: 1 },
};

export class Line {
  name = "quick";
  requests = 0;

  /** If it is set, every round trip takes so many milliseconds. */
  steadyDelay = null;

  #time;
  #chance;
  #restarts = 0;
  #backAt = 0;

  constructor(time, seed) {
    this.#time = time;
    this.#chance = new Chance(`line ${seed}`);
  }

  get isOnline() {
    return this.name !== "offline";
  }

  /** Whether a page would have to come from the offline copy. */
  get isDead() {
    return ["failing", "silent", "offline"].includes(this.name);
  }

  /** Breaks off the requests that are under way, and fails new ones for a while. */
  restartService(downtime) {
    this.#restarts += 1;
    this.#backAt = this.#time.now + downtime;
  }

  /** Resolves to the milliseconds that a round trip took, or to null if it was lost. */
  async roundTrip() {
    this.requests += 1;
    const { delay, jitter, failing = 0, silent = 0 } = LINES[this.name];
    const fate = this.#chance.fraction();
    const duration = fate < silent ? TIMEOUT : (this.steadyDelay ?? delay + this.#chance.below(jitter));
    const restarts = this.#restarts;
    await this.#time.sleep(duration);
    const isServed = restarts === this.#restarts && this.#time.now >= this.#backAt && this.isOnline;
    return isServed && fate >= silent + failing ? duration : null;
  }
}

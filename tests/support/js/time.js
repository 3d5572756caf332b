// Takes the place of the browser's timers and clocks, so that a test decides when time passes.

const EPOCH = Date.UTC(2026, 2, 4);

/** Resolves once every promise that can settle has done so. */
export const settle = () => scheduler.postTask(() => {});

export class FakeTime {
  now = 0;

  /** The page whose script is running. A timer belongs to the page that set it, and waits while that `isFrozen`. */
  page = null;

  /** Hears that time is about to jump, and may return a function that hears when it has. */
  onJump = () => {};

  #timers = new Map();
  #lastId = 0;

  constructor() {
    globalThis.setTimeout = (ring, delay = 0) => {
      this.#lastId += 1;
      this.#timers.set(this.#lastId, { id: this.#lastId, at: this.now + Math.ceil(delay), ring, page: this.page });
      return this.#lastId;
    };
    globalThis.clearTimeout = (id) => this.#timers.delete(id);
    performance.now = () => this.now;
    Date.now = () => EPOCH + this.now;
  }

  sleep(milliseconds) {
    return new Promise((wake) => setTimeout(wake, milliseconds));
  }

  /** Runs something as a page's script, and lets its promises settle. */
  async runAs(page, task) {
    this.page = page;
    task();
    await settle();
  }

  async pass(milliseconds) {
    const end = this.now + milliseconds;
    for (let timer = this.#firstDueBy(end); timer; timer = this.#firstDueBy(end)) {
      this.#timers.delete(timer.id);
      this.#jumpTo(timer.at);
      await this.runAs(timer.page, timer.ring);
    }
    this.#jumpTo(end);
  }

  #firstDueBy(end) {
    let first = null;
    for (const timer of this.#timers.values()) {
      if (timer.at <= end && !timer.page?.isFrozen && (!first || timer.at < first.at)) first = timer;
    }
    return first;
  }

  #jumpTo(time) {
    if (time <= this.now) return;
    const jumped = this.onJump(time - this.now);
    this.now = time;
    jumped?.();
  }
}

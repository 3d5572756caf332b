// Decides what becomes of a tap, so that a hurried or doubled one never spends a move or another's turn.

const MAX_QUEUE = 60; // below the server's limit for one request

export const STEP = { name: "step", value: "1" };

export class Taps {
  #form;
  #marks;
  #lockedUntil = 0;
  #buttonsLockedUntil = new Map();
  #onTurn = -1; // which part of #status is shown as on turn
  #handOver = null;

  /** Taps that wait to see whose turn it is. */
  held = [];

  constructor(form) {
    this.#form = form;
  }

  /** Follows the marks of a new board, which has been on show for `age` milliseconds. */
  follow(marks, age = 0) {
    const shownAt = performance.now() - age;
    this.#marks = marks;
    this.#lockedUntil = shownAt + marks.lockedFor;
    this.#buttonsLockedUntil.clear();
    for (const button of this.#form.querySelectorAll("button[data-lock]")) {
      this.#buttonsLockedUntil.set(button, shownAt + Number(button.dataset.lock));
      delete button.dataset.lock;
    }
    this.#passTurnAfter(marks.lockedFor - age);
  }

  /** The action to send for this tap, if any. */
  admit(action, { unconfirmed, retries }) {
    const { tapsLeft, holdsTaps, stepAfter } = this.#marks;
    // A button's own lock guards only against the very next tap.
    const buttonLockedUntil = (!unconfirmed.length && this.#buttonsLockedUntil.get(action.button)) || 0;
    if (performance.now() < Math.max(this.#lockedUntil, buttonLockedUntil) || unconfirmed.length >= MAX_QUEUE) return null;
    if (stepAfter !== null) return stepAfter === 0 && !unconfirmed.length ? STEP : null;
    if (tapsLeft === null) return action;

    const withinMove = unconfirmed.length < tapsLeft;
    const recent = withinMove ? unconfirmed : [...unconfirmed, ...this.held].slice(-1);
    if (action.button && recent.some(({ button }) => button === action.button)) return null;
    if (withinMove || !(retries || holdsTaps)) return action;
    if (unconfirmed.length && !retries) this.held.push(action);
    return null;
  }

  /** The next player is shown as on turn only once their taps count. */
  #passTurnAfter(delay) {
    const seats = [...(this.#form.querySelector("#status")?.children ?? [])];
    const next = seats.findIndex((seat) => seat.hasAttribute("aria-current"));
    const show = (current) => {
      seats[this.#onTurn]?.removeAttribute("aria-current");
      seats[current]?.setAttribute("aria-current", "true");
      this.#onTurn = current;
    };
    const previous = this.#onTurn;
    clearTimeout(this.#handOver);
    this.#onTurn = next;
    if (delay <= 0) return;
    show(previous);
    this.#handOver = setTimeout(show, delay, next);
  }
}

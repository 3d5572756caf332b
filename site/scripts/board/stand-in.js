// Lets the device answer in the service's place, for a game whose form names a module in data-device.
// Only what cannot wait for that module is here.

import { readPreferences } from "../shared/store.js";
import { queryIn } from "../shared/game-key.js";

const LONGEST_WAIT = 30000;

export class StandIn {
  /** What the service has shown: each card of pairs as [face, side], or a tool's state as `seen`. An older saved game has none. */
  faces;
  /** Whether the player has chosen the device. */
  chosen = false;

  #form;
  #load;
  #engine = null;
  #attempts = 0;
  #allowed = false;
  #begun = false; // by the service
  #hasArrived = false;
  #addressChooses = new URLSearchParams(location.search).has("engine");

  /** `load(attempt)` resolves to the engine: a function from a post's fields and the faces to its answer. */
  constructor(form, load) {
    this.#form = form;
    this.#load = load;
    document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
      if (this.active) ctx.fetch = (_, request) => this.#answer(request.body);
    });
  }

  get active() {
    return "engine" in this.#form.dataset;
  }

  /** Whether it may take over, and knows enough to. */
  get possible() {
    return this.#allowed && Boolean(this.faces) && !(this.#isTool && this.#begun && !this.faces.seen);
  }

  /** Whether it would answer at once, with no line. */
  get isAtHand() {
    return this.#hasArrived && (this.active || this.possible);
  }

  get #isTool() {
    return "rules" in this.#form.dataset;
  }

  open(token, faces) {
    const { key, device } = this.#form.dataset;
    const asked = new URLSearchParams(queryIn(key)).get("engine");
    this.faces = this.#isTool ? { ...faces } : faces;
    this.#begun = Boolean(token) && !token.startsWith("device:");
    this.#allowed = (Boolean(device) || asked === "device") && asked !== "server" && !this.#form.querySelector("[data-choice=server]");
    if (token && token === this.#form.token.value) this.noteFaces();
    this.chosen = this.possible && (asked === "device" || (!this.#addressChooses && readPreferences().engine === "device"));
    if (this.chosen || token.startsWith("device:")) this.takeOver();
  }

  takeOver() {
    this.#form.dataset.engine = "device";
  }

  handBack() {
    delete this.#form.dataset.engine;
  }

  /** For a game that the service cannot deal again: the device needs only the faces seen. Says whether it will try. */
  stepsIn() {
    if (this.active || !this.possible || !this.#form.dataset.device) return false;
    this.takeOver();
    return true;
  }

  noteFaces() {
    if (this.#isTool && !this.active) {
      this.#begun = true;
      this.faces = { seen: this.#form.token.dataset.seen };
    }
    for (const card of this.possible && !this.#isTool ? this.#form.querySelectorAll("[data-face]") : []) {
      this.faces[card.value] = [card.dataset.face, Number("second" in card.dataset)];
    }
  }

  /** Fetches the engine, and tries again until it has come. */
  prepare() {
    this.#engine ??= this.#load(this.#attempts).catch((error) => {
      this.#engine = null;
      this.#attempts += 1;
      setTimeout(() => this.prepare().catch(() => {}), Math.min(1000 * 2 ** this.#attempts, LONGEST_WAIT));
      throw error;
    });
    this.#engine.then(() => (this.#hasArrived = true), () => {});
    return this.#engine;
  }

  /** All that htmx reads of a response. A real one would take a further task to read. */
  async #answer(fields) {
    const answer = await this.prepare();
    const text = await answer(fields, this.faces);
    return { status: 200, headers: new Headers(), text: () => text };
  }
}

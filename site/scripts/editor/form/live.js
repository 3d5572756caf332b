// @ts-check
// Sends the editor's form through htmx. An answer counts only if nothing was typed or pressed since its request,
// and every press is sent again until then. So a late or lost answer undoes nothing.

import { postPlainly } from "../../board/plain-post.js";
import { Alarm } from "../../shared/alarm.js";
import { elementById, targetWithin } from "../../shared/elements.js";
import { keepToRelease } from "../../transport/release.js";
import { RetryQueue } from "../../transport/retry-queue.js";
import { holdCaret } from "./caret.js";
import { showServed } from "./fields.js";
import { ListBox } from "./list-box.js";
import { holdInPlace, leadsTo, show } from "./places.js";
import { readsList, trimBody } from "./request-body.js";
import { hideRowOf } from "./rows.js";
import { showStale } from "./stale.js";

/** @import { Field } from "../../transport/htmx-post.js" */
/** @import { Attempt } from "../../transport/retry-queue.js" */

/**
 * @typedef {object} EditorMarks
 * @property {Attempt<Field>} attempt
 * @property {() => void} ended Tells the queue that the request is over.
 * @property {boolean} isTableOnly
 * @property {boolean} [uploads]
 * @property {() => void} [restoreCaret]
 * @property {() => void} [restorePlace] It is set once the answer has been accepted.
 * @property {boolean} [isShown]
 */

/** @typedef {HtmxContext & EditorMarks} EditorContext */

/** This leaves time for 2 MB over a slow line. */
const UPLOAD_TIMEOUT = 180000;

/** Typing is sent once she has paused for this many milliseconds. */
const TYPING_PAUSE = 400;

/** The service reads only so many fields. */
const MOST_PRESSES = 40;

/** A proxy's or a portal's page has no such part. */
const OUR_ANSWER = /<div id="ways-in"[^>]* hx-swap-oob/;

export class LiveForm {
  #form;
  #settled;
  #list = new ListBox();

  /**
   * It holds the name and value of each press that no answer has covered.
   * @type {RetryQueue<Field>}
   */
  #queue;

  /**
   * This is the request that is about to be made.
   * @type {EditorMarks | null}
   */
  #next = null;

  #sendNext = new Alarm(() => htmx.trigger(this.#form, "send"));

  /**
   * Only a press asks for a preview. After typing, an empty list is no fault.
   * @type {"pressed" | "edited"}
   */
  #trigger = "edited";

  /**
   * Why the last request brought no preview. The service is "busy" while it has too many files.
   * @type {"" | "lost" | "busy"}
   */
  #fault = "";

  /** The id of the part that the last press leads to. */
  #destination = "";

  /** Whether something since the last answer needs the other sets, the latest list or the way back. */
  #needsState = false;

  /** Whether the browser has failed to swap an answer in, so that each press loads a page instead. */
  #isPlain = false;

  /**
   * @param {HTMLFormElement} form
   * @param {() => void} settled It is called whenever the preview has caught up with the form.
   */
  constructor(form, settled) {
    this.#form = form;
    this.#settled = settled;
    this.#queue = new RetryQueue({ post: (attempt) => this.#post(attempt), troubled: () => this.#showFault() });
    this.#on("config:request", (context) => this.#fill(context));
    this.#on("after:request", (context) => this.#accept(context));
    this.#on("after:swap", (context) => this.#shown(context));
    this.#on("finally:request", (context) => this.#end(context));
    this.#watchButtons();
    addEventListener("online", () => this.#fault && this.#queue.send());
    keepToRelease(form);
    htmx.process(form);
  }

  /** @param {{isTableOnly: boolean}} scope */
  edited({ isTableOnly }) {
    this.#needsState ||= !isTableOnly;
    this.#trigger = "edited";
    this.#destination = "";
    if (this.#isPlain) showStale("changed");
    else this.#queue.send();
  }

  /**
   * @param {Field[]} pressed
   * @param {string} destination
   * @param {{isTableOnly: boolean}} [scope]
   */
  send(pressed, destination, { isTableOnly } = { isTableOnly: false }) {
    this.#needsState ||= !isTableOnly;
    this.#queue.actions = [...this.#queue.actions, ...pressed].slice(-MOST_PRESSES);
    this.#trigger = "pressed";
    this.#destination = destination;
    if (this.#isPlain) postPlainly(this.#form, this.#queue.actions);
    else this.#queue.send();
  }

  /**
   * Listens to one of htmx's events for the form. A handler that returns false cancels it.
   * @param {string} name
   * @param {(context: EditorContext) => boolean | void} handle
   */
  #on(name, handle) {
    this.#form.addEventListener(`htmx:${name}`, (event) => {
      if (event.target === this.#form && handle(/** @type {CustomEvent} */ (event).detail.ctx) === false)
        event.preventDefault();
    });
  }

  /**
   * @param {Attempt<Field>} attempt
   * @returns {Promise<void>}
   */
  #post(attempt) {
    showStale(this.#fault || "waiting");
    return new Promise((ended) => {
      this.#next = { attempt, ended, isTableOnly: !this.#needsState };
      // A press takes the place of any typing that still waits, which would otherwise post that press again.
      this.#sendNext.restart(this.#trigger === "edited" ? TYPING_PAUSE : 0);
    });
  }

  /** @param {EditorContext} context */
  #fill(context) {
    if (!this.#list.hasService) return false;
    Object.assign(context, this.#next);
    const { body, headers } = context.request;
    body.delete("file");
    for (const [name, value] of context.attempt.actions) body.append(name, value);
    if (this.#trigger === "edited") body.append("quiet", "1");

    trimBody(body, context);
    const bringsList = readsList(body);
    if (bringsList) context.uploads = this.#list.sendWith(/** @type {FormData} */ (body));
    if (!context.isTableOnly) context.request.timeout = UPLOAD_TIMEOUT;
    // A table takes a tenth of the bytes if it is not sent in parts.
    this.#form.setAttribute("hx-encoding", bringsList ? "multipart/form-data" : "application/x-www-form-urlencoded");
    delete headers["HX-Current-URL"]; // A deck's link is long, and a phone's uplink is slow.
    return true;
  }

  /** @param {EditorContext} context */
  #accept(context) {
    if (!this.#queue.isLatest(context.attempt) || !OUR_ANSWER.test(context.text ?? "")) return false;
    const focused = document.activeElement;
    context.restorePlace = holdInPlace(focused?.closest("#editing, #sets, #versions") ? focused.id : "");
    context.restoreCaret = holdCaret();
    return true;
  }

  /** @param {EditorContext} context */
  #shown(context) {
    const wasOnlyTyping = context.isTableOnly && !context.attempt.actions.length;
    context.isShown = true;
    this.#queue.confirm(context.attempt);
    this.#fault = "";
    this.#needsState = false;
    this.#list.clearWhatWasTaken({ hadFile: Boolean(context.uploads) });

    showServed(elementById(context.isTableOnly ? "rows" : "table"), wasOnlyTyping ? document.activeElement : null);
    if (!wasOnlyTyping) context.restoreCaret?.();
    showStale("");
    this.#settled();
    context.restorePlace?.();
    this.#lead(context);
  }

  /**
   * Brings into view what she asked for.
   * @param {EditorContext} context
   */
  #lead({ attempt, isTableOnly }) {
    const wasPressed = attempt.actions.length > 0;
    const asksToConfirm = !isTableOnly && document.getElementById("confirm");
    const focused = document.activeElement;
    if (focused?.matches("#find, #search, #offer")) elementById("found").scrollIntoView({ block: "nearest" });
    else if (asksToConfirm) show("confirm");
    else if (this.#destination) show(this.#destination);
    else if (wasPressed && focused === document.body) elementById("table").focus({ preventScroll: true });
  }

  /** @param {EditorContext} context */
  #end({ attempt, ended, response, restorePlace, isShown }) {
    if (restorePlace && !isShown) {
      this.#goOnPlainly();
    } else if (this.#queue.isLatest(attempt)) {
      const seconds = Number(response?.headers.get("retry-after"));
      this.#fault = seconds && response?.status === 503 ? "busy" : "lost";
      // A whole class may have been refused at once, and should not come back at once. After any other failure
      // a large file is not sent again unasked.
      attempt.retryAfter = seconds ? 1000 * seconds * (1 + Math.random()) : null;
    }
    ended();
  }

  #goOnPlainly() {
    this.#isPlain = true;
    this.#queue.stop();
    this.#sendNext.reset();
    if (this.#trigger === "pressed") postPlainly(this.#form, this.#queue.actions);
    else showStale("changed");
  }

  #showFault() {
    showStale(this.#fault);
    if (this.#trigger === "pressed") elementById("stale").scrollIntoView({ block: "nearest" });
  }

  #watchButtons() {
    /**
     * Before iOS 15.4, a submit event does not name its button.
     * @type {HTMLButtonElement | null}
     */
    let clicked = null;

    document.addEventListener("click", (event) => {
      clicked = targetWithin(event, "button");
      // The second half of a double tap would undo the first, or take the next row too.
      if (clicked?.matches("#table button, [name=undo], [name=add]") && event.detail === 2) event.preventDefault();
    });

    this.#form.addEventListener("submit", (event) => {
      const button = clicked;
      clicked = null;
      if (button?.closest(".languages li")) return;
      event.preventDefault();
      if (button?.name) this.#press(button);
      else this.send([["update", "1"]], "preview");
    });
  }

  /** @param {HTMLButtonElement} button */
  #press(button) {
    const { name, value } = button;
    if (name === "read") {
      const isBeingRead = this.#queue.actions.some(([pressed]) => pressed === "read");
      if (!this.#fault && !this.#isPlain && this.#list.hasNothingNew({ isBeingRead })) {
        if (!isBeingRead) show("preview");
        return;
      }
      this.#list.noteAskedFor();
    }
    if (name === "remove") hideRowOf(button);
    this.send([[name, value]], leadsTo(button), { isTableOnly: "tableOnly" in button.dataset });
  }
}

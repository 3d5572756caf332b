// @ts-check
// A room's two ways to the server, both through htmx: a stream of news, and posts that are repeated until answered.

import { Alarm } from "../../shared/alarm.js";
import { fillRequest, htmxPost } from "../../transport/htmx-post.js";
import { RetryQueue, backoff } from "../../transport/retry-queue.js";

/** @import { Action } from "../../state/tap-guard.js" */
/** @import { Field } from "../../transport/htmx-post.js" */
/** @import { Attempt } from "../../transport/retry-queue.js" */

/**
 * What a connection needs of its room.
 * @typedef {object} Listener
 * @property {(withAllTokens: boolean) => Field[]} fields
 * @property {(button: Element) => void} pressed
 * @property {(tasks: HtmxSwapTask[], isWholeNews: boolean) => unknown} choose Leaves in `tasks` what is to be swapped in.
 * @property {(choice: unknown) => void} shown
 * @property {(message: string) => Promise<void> | null} readyFor
 * @property {() => void} connectionChanged
 * @property {() => void} cannotSwap Hears that the browser has failed to show an answer.
 */

/** @typedef {{close: () => void}} Stream */
/** @typedef {HtmxContext & {fields?: Field[], attempt?: Attempt<Action>, stream?: Stream, polls?: boolean}} RoomContext */

const PATIENCE = 2500;

/** The longest time between two posts, by which the server knows who is there. */
const BEAT = 5000;

/** The server pings a stream every 4 s, so one that is silent for this long is dead. */
const STREAM_SILENCE = 11000;

/** One lost request is not worth a banner. */
const FAILURES_UNSHOWN = 1;

export class Connection {
  /** @type {RetryQueue<Action>} */
  queue;

  /** Whether the server has refused this browser for good, or the page has gone over to plain forms. */
  stopped = false;

  #address;
  #room;
  #beat = new Alarm(() => this.send());
  /** @type {Stream | null} */
  #stream = null;
  #streamFailures = 0;
  #listenAgain = new Alarm(() => this.#listenAfterFailure());

  /** The server's own words for why the posts or the stream must wait. */
  #reasons = { post: "", stream: "" };

  /**
   * @param {HTMLElement} page
   * @param {Listener} room
   */
  constructor(page, room) {
    this.#address = page.dataset.address ?? "";
    this.#room = room;
    this.queue = new RetryQueue({
      post: (attempt) => this.#post(attempt),
      troubled: () => room.connectionChanged(),
      patience: PATIENCE,
    });
    htmx.registerExtension("room", {
      htmx_config_request: (element, { ctx }) => this.#fill(ctx),
      htmx_after_request: (element, { ctx }) => this.#accept(ctx),
      htmx_sse_before_message: (element, detail) => this.#hear(detail),
      // A post's swap and the stream's can overlap, so each carries its own choice.
      htmx_before_swap: (element, { ctx, tasks }) =>
        (ctx.choice = room.choose(tasks, Boolean(ctx.stream || ctx.polls))),
      htmx_after_swap(element, { ctx }) {
        ctx.isShown = true;
        room.shown(ctx.choice);
      },
      htmx_finally_swap(element, { ctx }) {
        if (!ctx.isShown) room.cannotSwap();
        ctx.isShown = false; // A stream uses one context for all its news.
      },
    });
    htmx.process(page);
  }

  /**
   * Returns what the banner should say, if anything.
   * @param {string} reconnecting
   */
  trouble(reconnecting) {
    const isFailing = this.queue.retries > FAILURES_UNSHOWN || this.#streamFailures > FAILURES_UNSHOWN + 1;
    if (!isFailing || this.stopped) return "";
    return this.#reasons.post || this.#reasons.stream || reconnecting;
  }

  open() {
    document.addEventListener("visibilitychange", () => this.#wake());
    addEventListener("online", () => this.#wake());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#wake());
    this.#wake();
  }

  stop() {
    this.stopped = true;
    this.queue.stop();
    this.#beat.reset();
    this.#closeStream();
  }

  /** Posts every unconfirmed action, at once. With none, it only says that this browser is there. */
  send() {
    this.#beat.reset();
    this.queue.send();
  }

  #wake() {
    this.#listen();
    if (this.queue.actions.length || this.queue.retries) this.send();
    else this.#beat.restart(BEAT);
  }

  /** @param {Attempt<Action>} attempt */
  async #post(attempt) {
    if (this.stopped || (document.hidden && !attempt.actions.length)) {
      this.queue.stop();
      return;
    }
    const fields = this.#room.fields(this.queue.retries > 0);
    for (const { name, value } of attempt.actions) fields.push([name, value]);
    // Without a stream, the answer must bring what the stream would have.
    const polls = this.#streamFailures > FAILURES_UNSHOWN;
    if (polls) fields.push(["polls", "1"]);
    await htmxPost(this.#address, fields, { attempt, polls });
  }

  #closeStream() {
    this.#listenAgain.reset();
    this.#stream?.close();
    this.#stream = null;
  }

  /** A hidden page lets its stream go, because over HTTP/1.1 a browser has only six connections to a site. */
  async #listen() {
    this.#closeStream();
    if (this.stopped || document.hidden) return;
    const stream = { close() {} };
    this.#stream = stream;
    this.#listenAgain.restart(STREAM_SILENCE);
    await htmxPost(`${this.#address}&listen=1`, this.#room.fields(true), { stream });
    if (this.#stream === stream) this.#listenAgain.restart(backoff(this.#streamFailures));
  }

  #listenAfterFailure() {
    this.#streamFailures += 1;
    this.#room.connectionChanged();
    this.#listen();
  }

  /**
   * Says whether the request should go. A button's own request does not: its action is queued instead.
   * @param {RoomContext} context
   */
  #fill(context) {
    if (!fillRequest(context)) {
      this.#room.pressed(context.sourceElement);
      return false;
    }
    if (context.stream) context.stream.close = () => context.request.abort();
    return true;
  }

  /**
   * Says whether the answer has parts to swap in. One without our header is a proxy's or a portal's.
   * @param {RoomContext} context
   */
  #accept({ response, text = "", attempt }) {
    const verdict = response?.headers.get("room-answer");
    this.#reasons[attempt ? "post" : "stream"] = verdict === "wait" ? text.trim() : "";
    if (verdict === "stop") {
      this.stopped = true;
      return true;
    }
    if (verdict !== "ok" || !attempt) return false;
    this.queue.confirm(attempt);
    this.#beat.restart(BEAT);
    return true;
  }

  /** @param {{message: {event: string, data: string}, waitUntil: (wait: Promise<void> | null) => void}} news */
  #hear({ message, waitUntil }) {
    this.#streamFailures = 0;
    this.#reasons.stream = "";
    this.#listenAgain.restart(STREAM_SILENCE);
    this.#room.connectionChanged();
    if (!message.event) waitUntil(this.#room.readyFor(message.data));
  }
}

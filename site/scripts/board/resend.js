// The htmx extension. Every action is sent at once, with the last confirmed token and all actions since.
// So a lost, late or repeated request does no harm: any answer newer than the one on show is right.

const STALL = 2000; // milliseconds of silence before asking again
const FIRST_BACKOFF = 250;
const LONGEST_BACKOFF = 4000;

function randomNonce() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** "board", the cause of a refusal, or nothing for what is not ours, such as a proxy's or a portal's page. */
function kindOfAnswer(text) {
  const answer = Object.assign(document.createElement("template"), { innerHTML: text });
  const find = (selector) => [...answer.content.children].find((part) => part.matches(selector));
  return find("#token[hx-swap-oob][data-ms]") ? "board" : find("#trouble[hx-swap-oob]")?.dataset.cause;
}

/** htmx would make a second press of a button wait for the first, or cancel it. Here both go on. */
function outliveLaterPresses(request) {
  const { abort } = request;
  request.abort = (reason) => reason === "timeout" && abort(reason);
}

export class Resender {
  token = "";
  nonce = "";
  /** The playing time at the latest action. */
  elapsed = 0;
  /** The { name, value, button } of each action that no answer has covered. */
  unconfirmed = [];
  /** How often it has had to ask again since the last answer. */
  retries = 0;
  /** Whether a request has failed since then. Silence may be only a slow line. */
  failing = false;

  #form;
  #board;
  #confirmed = 0;
  #timer = null;

  /** `board` hears of what happens: pressed(button, event), lineChanged(), answered(actions, headers) and refused(). */
  constructor(form, board) {
    this.#form = form;
    this.#board = board;
    const forOurs = (hook) => (element, detail) => detail.ctx?.target !== form || hook(detail.ctx, detail);
    htmx.registerExtension("resend", {
      htmx_config_request: forOurs((ctx) => this.#fill(ctx)),
      htmx_after_request: forOurs((ctx) => this.#accept(ctx)),
      htmx_before_swap: forOurs((ctx, { tasks }) => this.#leaveOutOldNews(ctx, tasks)),
      htmx_after_swap: forOurs((ctx) => (ctx.answer === "board" ? board.answered(ctx.covered, ctx.response.headers) : board.refused())),
      htmx_finally_request: forOurs((ctx) => this.#retryIfLost(ctx)),
    });
    htmx.process(form);
    addEventListener("online", () => this.retries && this.send());
  }

  /** For what no button sends: a retry, a swipe, a timed step. */
  send() {
    htmx.ajax("POST", this.#form.getAttribute("action"), { source: this.#form });
  }

  /** Goes on from another position. Answers that are still on their way no longer count. */
  restart({ token, nonce = randomNonce(), elapsed, actions }) {
    this.#confirmed = this.#sent;
    Object.assign(this, { token, nonce, elapsed, unconfirmed: actions });
    if (actions.length) this.send();
  }

  get #sent() {
    return this.#confirmed + this.unconfirmed.length;
  }

  #fill(ctx) {
    const { request, sourceElement, sourceEvent } = ctx;
    if (sourceElement !== this.#form && !this.#board.pressed(sourceElement, sourceEvent)) return false;
    ctx.upTo = this.#sent;
    request.action = this.#form.getAttribute("action");
    request.body = new URLSearchParams([
      ["token", this.token],
      ["nonce", this.token ? "" : this.nonce],
      ["ms", this.elapsed],
      ...this.unconfirmed.map(({ name, value }) => [name, value]),
    ]);
    delete request.headers["HX-Current-URL"]; // a deck's link is long, and a phone's uplink slow
    outliveLaterPresses(request);
    if (this.#timer === null) this.#retryIn(STALL);
    return true;
  }

  #accept(ctx) {
    ctx.answer = ctx.upTo > this.#confirmed && kindOfAnswer(ctx.text);
    if (!ctx.answer || (ctx.answer === "changed" && this.#board.standIn.stepsIn())) return false;
    const upTo = ctx.answer === "board" ? ctx.upTo : this.#sent;
    ctx.covered = this.unconfirmed.splice(0, upTo - this.#confirmed);
    this.#confirmed = upTo;
    this.retries = 0;
    this.failing = false;
    clearTimeout(this.#timer);
    this.#timer = null;
    if (this.unconfirmed.length) this.#retryIn(STALL);
    return true;
  }

  /** An answer tells of every action in its request, and an earlier answer has told of some. */
  #leaveOutOldNews(ctx, tasks) {
    const news = tasks.find((task) => task.target.id === "say")?.fragment.firstElementChild;
    while (news?.childElementCount > ctx.covered.length) news.firstElementChild.remove();
  }

  #retryIfLost(ctx) {
    if (ctx.upTo !== this.#sent || ctx.upTo <= this.#confirmed) return; // a later request covers it
    const backoff = Math.min(FIRST_BACKOFF * 2 ** this.retries, LONGEST_BACKOFF);
    this.failing = true;
    this.#countRetry();
    this.#retryIn(backoff * (0.75 + Math.random() / 2)); // so that a class does not all come back at once
  }

  #retryIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#countRetry();
      this.#retryIn(STALL * Math.min(this.retries, 4));
      this.send();
    }, delay);
  }

  #countRetry() {
    this.retries += 1;
    this.#board.lineChanged();
  }
}

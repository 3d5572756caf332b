// Plays any game's form without page loads. It knows no rules: it follows the marks on the board.

import { Clock } from "../state/clock.js";
import { Grid } from "./grid.js";
import { readMarks } from "./marks.js";
import { postPlainly } from "./plain-post.js";
import { Records } from "./records.js";
import { Resender } from "./resend.js";
import { SavedGame } from "../state/saved-game.js";
import { wireSoundSwitch } from "./sound-switch.js";
import { StandIn } from "./stand-in.js";
import { playsAsShown, rememberChoices, settingsChanged, showNotes, watchSwitching } from "./switching.js";
import { STEP, Taps } from "./taps.js";

const MODES = "[type=radio]:checked"; // such as whether a tap digs or flags
const LONGEST_AHEAD = 1000; // milliseconds that a player may be ahead of the board
const REDRAW = { name: "redraw", value: "1" };

export class Board {
  line;
  standIn;

  #form;
  #marks;
  #saved;
  #taps;
  #grid;
  #records = new Records();
  #clock = new Clock();
  #stepTimer = null;
  #shownAt = 0; // the playing time at which the board last changed
  #resumedAge = 0; // how long the board that is being fetched again has been seen
  #cameByPost = false; // and so was drawn for this very game
  #tappedOffline = false;
  #everPressed = false;
  #stopped = true; // until it is opened, and after a refusal

  /** It takes no taps until it is opened. `loadEngine` is for the stand-in. */
  constructor(form, loadEngine) {
    this.#form = form;
    this.line = new Resender(form, this);
    this.standIn = new StandIn(form, loadEngine);
    this.#taps = new Taps(form);
    this.#grid = new Grid(form);
    form.classList.add("scripted");
  }

  /** Takes up the board on the page, or the saved game that belongs in its place. */
  open({ afresh } = {}) {
    const form = this.#form;
    if (!this.#saved) this.#listen();
    this.#stopped = false;
    this.#everPressed = false;
    this.#read();
    const { token, elapsed } = this.#marks;
    this.#cameByPost = Boolean(token);
    this.#saved = new SavedGame({ key: form.dataset.key, address: form.getAttribute("action"), token, afresh });
    const { found } = this.#saved;
    showNotes(form, this.#saved);
    rememberChoices(form);
    wireSoundSwitch(form);
    document.documentElement.classList.toggle("resuming", Boolean(found));

    if (found) {
      this.#resume(found);
    } else {
      this.#clock.set(elapsed);
      const dealt = form.querySelector("[data-dealt]")?.dataset.dealt;
      this.standIn.open(token, dealt ? { ...JSON.parse(dealt) } : token ? undefined : {});
      this.line.restart({ token, nonce: form.querySelector("[name=nonce]")?.value, elapsed, actions: [] });
      this.#records.enter();
      if (token) this.#saved.countAction();
      this.#save();
    }
    this.#grid.refresh();
    this.#records.draw();
    this.#refresh();
  }

  /** A button with hx-post was pressed. Says whether its request should go. */
  pressed(button, event) {
    const followsTheLink = event?.detail > 1 && !this.#everPressed; // a double tap on what led here
    this.#everPressed = true;
    if (followsTheLink) return false;
    // An open card may have turned out to be a miss, in an answer that is still on its way.
    const mayBeFree = button.dataset.state === "up" && this.line.unconfirmed.length > 0;
    if (button.getAttribute("aria-disabled") === "true" && !mayBeFree) return false;
    // data-action speaks of the board on show, which any other unanswered action has left behind.
    const special = button.dataset.action;
    const applies = special && this.line.unconfirmed.every(({ name }) => name === special);
    const action = { name: applies ? special : button.name, value: button.value, button };
    // A game's own script may change the action, or cancel it.
    if (!this.#form.dispatchEvent(new CustomEvent("press", { detail: { action, event }, cancelable: true }))) return false;
    if (!playsAsShown({ underWay: Boolean(this.line.token) || this.line.unconfirmed.length > 0 })) return false;
    if (!settingsChanged()) return this.#take(action);
    postPlainly(this.#form, [[action.name, action.value]]);
    return false;
  }

  lineChanged() {
    this.#taps.held = [];
    this.#refresh();
  }

  /** The page now shows the answer to these actions. */
  answered(actions, headers) {
    const form = this.#form;
    const last = actions[actions.length - 1];
    const resumed = last === REDRAW;
    const age = resumed ? this.#resumedAge : 0;
    const wasUnfinished = this.#marks.unfinished;
    document.documentElement.classList.remove("resuming");
    form.classList.toggle("resumed", resumed);
    this.#read(age);
    this.standIn.noteFaces();
    if (!this.#marks.running && !this.line.unconfirmed.length) this.#clock.set(this.#marks.elapsed);
    this.#shownAt = this.#clock.elapsed - age;

    if (resumed) this.#skipAnimations(age);
    else this.#records.enter();
    this.#records.draw();
    if (wasUnfinished && !this.#marks.unfinished) this.#saved.dropThoseDeclined();
    if (wasUnfinished && !resumed) form.querySelector("#result:not(:empty)")?.scrollIntoView({ block: "nearest" });
    if (last === STEP) form.querySelector(".new")?.closest("button").scrollIntoView({ block: "nearest" });
    for (const action of this.#taps.held.splice(0)) this.#act(action);
    this.#save();
    this.#refresh();
    if (headers.has("Pairs-Other-Cards") && !this.#cameByPost) postPlainly(form, []);
    form.dispatchEvent(new CustomEvent("shown", { detail: [...form.querySelector("#say").children] }));
  }

  /** With a token that is refused, the saved game stays: the secret may be wrong only for now. */
  refused() {
    this.#stopped = true;
    document.documentElement.classList.remove("resuming");
    const { cause } = this.#form.querySelector("#trouble").dataset;
    if (cause === "changed") this.#saved.discard();
    else if (cause !== "token") this.#save(); // an action that can never be played must not come back with each reload
    this.lineChanged();
  }

  get #paused() {
    return this.#form.classList.contains("paused");
  }

  #listen() {
    const form = this.#form;
    watchSwitching(form, (query) => this.#saved.startAfresh(query));
    form.addEventListener("act", ({ detail: [name, value, button] }) => this.#act({ name, value, button }));
    form.addEventListener("click", (event) => {
      if (!event.target.closest("[name=pause]")) return;
      event.preventDefault();
      this.#togglePause();
    });
    form.addEventListener("change", ({ target }) => target.matches(MODES) && this.#save());
    addEventListener("hashchange", () => {
      this.#saved.claimEntry(); // following an anchor makes a new history entry
      this.#save();
    });
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.#catchUp());
    document.addEventListener("visibilitychange", () => {
      this.#catchUp();
      this.#refresh();
      if (document.hidden) this.#saveTheTime();
    });
    addEventListener("online", () => this.#refresh());
    addEventListener("pagehide", () => this.#saveTheTime());
  }

  #read(age) {
    this.#marks = readMarks(this.#form);
    this.line.token = this.#marks.token;
    this.#taps.follow(this.#marks, age);
  }

  #act(action) {
    if (this.#take(action)) this.line.send();
  }

  /** Queues what a tap comes to, and says whether that is anything. */
  #take(tap) {
    this.#catchUp();
    if (this.#stopped || this.#paused || this.line.unconfirmed[0] === REDRAW) return false;
    const action = !this.#isBlind(tap) && this.#taps.admit(tap, this.line);
    if (action) this.#queue(action);
    this.#refresh();
    return Boolean(action);
  }

  /** Whether the player could not see what this tap does. The moves of pairs are kept in step by their own marks. */
  #isBlind({ button }) {
    const { unconfirmed: [oldest], retries } = this.line;
    if (!button || this.#marks.tapsLeft !== null) return false;
    this.#tappedOffline = !navigator.onLine && !this.standIn.isAtHand;
    return this.#tappedOffline || (Boolean(oldest) && (retries > 0 || performance.now() - oldest.queuedAt > LONGEST_AHEAD));
  }

  #queue(action) {
    action.queuedAt = performance.now();
    this.line.unconfirmed.push(action);
    this.line.elapsed = this.#clock.elapsed;
    this.#saved.countAction();
    this.#save();
  }

  #togglePause() {
    this.#form.classList.toggle("paused");
    this.#refresh();
    this.#saved.countAction();
    this.#save();
    if (this.#paused) this.#form.querySelector(".cover button").focus();
    else this.#grid.focus();
  }

  #resume({ token, nonce, ms, paused, queue, faces, modes = {}, age = Infinity, savedAt }) {
    const actions = queue.map(([name, value]) => ({ name, value })).filter(({ name }) => name !== REDRAW.name);
    this.#form.classList.toggle("paused", Boolean(paused));
    for (const radio of this.#form.querySelectorAll("[type=radio]")) radio.checked ||= modes[radio.name] === radio.value;
    this.#clock.set(ms);
    this.standIn.open(token, faces);
    this.#resumedAge = paused ? age : age + Math.max(0, Date.now() - savedAt);
    this.line.restart({ token, nonce, elapsed: this.#clock.elapsed, actions: [REDRAW, ...actions] });
  }

  /** Another window may have played this game on. */
  #catchUp() {
    const newer = !document.hidden && !this.#stopped && this.#saved.catchUp();
    if (newer) this.#resume(newer);
  }

  /** So a miss that had closed does not show again. */
  #skipAnimations(age) {
    for (const animation of this.#form.getAnimations({ subtree: true })) {
      animation.currentTime = Math.min(age, animation.effect.getComputedTiming().endTime);
    }
  }

  #save() {
    const { token, nonce, unconfirmed } = this.line;
    if (!token && !unconfirmed.length) return;
    const position = {
      token,
      nonce,
      ms: this.#clock.elapsed,
      age: this.#clock.elapsed - this.#shownAt,
      paused: this.#paused,
      faces: this.standIn.faces,
      modes: Object.fromEntries([...this.#form.querySelectorAll(MODES)].map(({ name, value }) => [name, value])),
      queue: unconfirmed.map(({ name, value }) => [name, value]),
    };
    const unfinished = this.#marks.unfinished || unconfirmed.length > 0 || this.#stopped;
    this.#saved.save(position, { unfinished });
  }

  #saveTheTime() {
    if (this.#marks.running && !this.#stopped && this.#saved.isCurrent) this.#save();
  }

  /** Brings the clock, the computer's timer, the banner and the pressed buttons into line with the state. */
  #refresh() {
    const { unconfirmed, retries, failing } = this.line;
    const { running, stepAfter } = this.#marks;
    const active = !this.#paused && !this.#stopped && !failing && !document.hidden;
    this.#clock.run(active && unconfirmed[0] !== REDRAW && (running || unconfirmed.length > 0));

    if (!active || !stepAfter || unconfirmed.length) {
      clearTimeout(this.#stepTimer);
      this.#stepTimer = null;
    } else {
      this.#stepTimer ??= setTimeout(() => this.#step(), stepAfter);
    }

    const banner = this.#form.querySelector("#connection");
    const why = (!this.standIn.possible && this.#form.querySelector("[data-waiting]")?.dataset.waiting) || banner.dataset.reconnecting;
    const news = retries || (this.#tappedOffline && !navigator.onLine) ? why : "";
    if (banner.textContent !== news) banner.textContent = news;

    const waiting = [...unconfirmed, ...this.#taps.held].map(({ button }) => button);
    for (const button of [...this.#form.querySelectorAll(".pending"), ...waiting]) {
      button?.classList.toggle("pending", waiting.includes(button));
    }
  }

  #step() {
    this.#queue(STEP);
    this.#refresh();
    this.line.send();
  }
}

// @ts-check
// The one owner of a game in the browser: its token, its queue, its clock and its mode. It touches no DOM.
// The board tells it of taps, and draws what it says.

import { Alarm } from "../shared/alarm.js";
import { isDeviceToken } from "../storage/device-token.js";
import { Clock } from "./clock.js";
import { comfortWith, departuresIn, rememberComfort } from "./comfort.js";
import { Exchange } from "./exchange.js";
import { seenAfter } from "./marks.js";
import { Modes } from "./modes.js";
import { questionOf, randomNonce, redraw } from "./questions.js";
import { TapGuard, computerStep } from "./tap-guard.js";

/** @import { GameRecord } from "../storage/game-slots.js" */
/** @import { Answer, Question } from "../transport/answers.js" */
/** @import { Connection } from "../transport/connection.js" */
/** @import { SavedGame } from "./saved-game.js" */
/** @import { Page, Screen } from "./shapes.js" */
/** @import { Action } from "./tap-guard.js" */

/** A game is saved this many milliseconds after a change, so that the frame which shows the change comes first. */
const SAVE_DELAY = 50;

export class Game {
  comfort;

  /**
   * The radio buttons on the board, such as whether a tap digs or flags.
   * @type {Record<string, string>}
   */
  switches = {};

  #page;
  #saved;
  #connection;
  #screen;
  /** @type {Exchange} */
  #exchange;

  /** What the board on show says of itself, with the last confirmed token. */
  #marks;
  #nonce;
  #seen;
  #guard;
  #clock = new Clock();

  /** @type {"opening" | "open" | "stopped"} */
  #stage = "open";
  #isPaused;
  #isVisible = true;
  #isOnline = true;

  /** The playing time at which the board last changed. */
  #changedAt = 0;

  #computerTurn = new Alarm(() => this.#play(computerStep()));
  #saving = new Alarm(() => this.#save());

  /** @param {{page: Page, saved: SavedGame, connection: Connection, screen: Screen}} parts */
  constructor({ page, saved, connection, screen }) {
    this.#page = page;
    this.#saved = saved;
    this.#connection = connection;
    this.#screen = screen;
    this.comfort = page.comfort;
    this.#marks = page.marks;
    this.#nonce = page.nonce ?? randomNonce();
    this.#seen = seenAfter(null, page.marks);
    this.#isPaused = Boolean(page.paused);
    this.#guard = new TapGuard(page.marks);
    this.#exchange = new Exchange(connection, {
      question: (actions) => this.#question(actions),
      situation: () => this.#situation(),
      swapIn: (answer, moves) => this.#swapIn(answer, moves),
      answered: (answer, moves, question) => this.#answered(answer, moves, question),
      troubled: () => this.#dropHeldTaps(),
      refresh: () => this.refresh(),
      noService: () => screen.noService(),
    });
  }

  /** @returns {import("./modes.js").Mode} */
  get mode() {
    const { line, retries } = this.#exchange;
    if (this.#stage === "stopped") return Modes.REFUSED;
    if (this.#stage === "opening") return retries > 0 && !this.#isDeviceComing ? Modes.UNREACHABLE : Modes.OPENING;
    if (this.#isPaused) return Modes.PAUSED;
    if (this.#isFinished) return Modes.FINISHED;
    if (this.#wouldTapBlindly) return Modes.WAITING;
    if (line === "failing") return Modes.RECONNECTING;
    return line === "silent" ? Modes.LAGGING : Modes.PLAYING;
  }

  get elapsed() {
    return this.#clock.elapsed;
  }

  /** The moves that have had no answer. */
  get moves() {
    return this.#exchange.moves;
  }

  /** Those moves, and the taps that wait to see whose turn it is. */
  get pending() {
    return [...this.moves, ...this.#guard.held];
  }

  get hasBegun() {
    return Boolean(this.#marks.token) || this.moves.length > 0;
  }

  get deviceCanPlay() {
    return this.#connection.deviceCanPlay(this.#exchange.situation);
  }

  /** Whether the device plays because the service has failed this game, and not by anybody's choice. */
  get isRescued() {
    return this.#connection.isRescue && this.comfort.engine !== "device" && !this.#page.isDeviceOnly;
  }

  /** The fields with which a plain form would carry the game on. */
  get plainFields() {
    return this.#question(this.moves).fields;
  }

  /**
   * Takes up the board on the page, or the saved game that belongs in its place.
   * @param {{isOnline: boolean, isVisible: boolean}} browser
   */
  open({ isOnline, isVisible }) {
    this.#isOnline = isOnline;
    this.#isVisible = isVisible;
    this.#clock.set(this.#marks.elapsed);
    if (this.#saved.found) this.#resume(this.#saved.found);
    else if (this.#saved.arrival === "posted") this.#noteChange();
    else if (this.#page.isDrawnWithOtherComfort) this.#askForRedraw();
    this.refresh();
  }

  /** The device's engine has come, or has failed to. The page has loaded by now, so the line can be timed fairly. */
  async deviceSettled() {
    this.refresh();
    await this.#connection.timeTheLine(this.#exchange.situation);
    this.refresh();
  }

  /** Saves the game, and lets go of it. */
  close() {
    this.saveNow();
    this.#stop();
  }

  /**
   * A finger has landed on a button. If its tap would count, the answer is fetched while the finger rests.
   * @param {Action} tap
   */
  press(tap) {
    if (this.mode !== Modes.PLAYING || this.#guard.judge(tap, this.#exchange) !== "send") return;
    this.#exchange.askAhead({ ...tap, at: this.#clock.elapsed });
  }

  /** @param {Action} tap An action with no button, such as the report of a run, is also taken while the line is down. */
  tap(tap) {
    this.catchUp();
    if (this.#offer(tap)) this.#saved.reclaim();
  }

  togglePause() {
    this.catchUp();
    this.#isPaused = !this.#isPaused;
    this.#noteChange();
    this.refresh();
  }

  /**
   * Applies a comfort setting to this game at once, and makes it the browser's own.
   * @param {string} name
   * @param {string} value
   */
  setComfort(name, value) {
    this.catchUp();
    this.comfort = { ...this.comfort, [name]: value };
    rememberComfort(name, value);
    this.#exchange.abandonHeadStart();
    this.#noteChange();
    this.#askForRedraw();
    this.refresh();
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  setSwitch(name, value) {
    this.switches = { ...this.switches, [name]: value };
    this.#saveSoon();
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    const wasAway = !this.#isVisible;
    if (!isVisible) this.saveNow();
    this.#isVisible = isVisible;
    this.catchUp({ wasAway });
    this.refresh();
  }

  /** @param {boolean} isOnline */
  setOnline(isOnline) {
    this.#isOnline = isOnline;
    if (isOnline) this.#exchange.retryNow();
    this.refresh();
  }

  /** Follows another window that has played this game on. */
  catchUp({ wasAway = false } = {}) {
    const further = this.#isVisible && this.#stage !== "stopped" && this.#saved.catchUp(wasAway);
    if (!further) return;
    this.comfort = comfortWith(Object.keys(this.comfort), further.comfort);
    this.#resume(further);
    this.refresh();
  }

  /** Saves what has not been saved yet, before the page goes. */
  saveNow() {
    const timeHasRun = this.#stage === "open" && this.#marks.running && this.#saved.isKept;
    if (this.#saving.isRunning || timeHasRun) this.#save();
  }

  /** Makes the current history entry this game's, when the browser has gone to another entry of the same page. */
  saveToThisEntry() {
    this.#saved.claimEntry();
    if (this.#saved.isInEntry) this.#save();
  }

  /** Brings the answerer, the clock, the computer's turn and the screen into line with the state. */
  refresh() {
    if (this.#exchange.isSwapping || this.#stage === "stopped") return;
    this.#exchange.reconsider();
    const { running, stepAfter } = this.#marks;
    const isActive = this.mode.clockRuns && this.#isVisible;
    const hasMovesUnderWay = this.moves.length > 0;
    this.#clock.run(isActive && (running || hasMovesUnderWay));
    if (isActive && stepAfter && !hasMovesUnderWay) this.#computerTurn.start(stepAfter);
    else this.#computerTurn.reset();
    this.#screen.draw();
  }

  get #isFinished() {
    return Boolean(this.#marks.token) && !this.#marks.unfinished && !this.moves.length;
  }

  /** The board of pairs counts the taps of a move itself, so only a tool can get ahead of what is on show. */
  get #wouldTapBlindly() {
    if (this.#marks.tapsLeft !== null) return false;
    return this.#exchange.line !== "fine" || this.#connection.isCutOff(this.#exchange.situation);
  }

  get #isDeviceComing() {
    return this.deviceCanPlay && !this.#connection.hasDeviceFailed;
  }

  #situation() {
    const { token } = this.#marks;
    // Once every card is on show, the device can draw even a deal that only the service could make.
    const isBoundToService = Boolean(this.#page.isServiceOnly) && !this.#isFinished;
    return {
      choice: this.comfort.engine,
      canHandOver: this.#seen !== null && !isBoundToService,
      isTiedToDevice: token ? isDeviceToken(token) : Boolean(this.#page.isDeviceOnly),
      hasBegun: this.hasBegun,
      isOnline: this.#isOnline,
    };
  }

  /** @param {Action[]} actions */
  #question(actions) {
    const position = { token: this.#marks.token, nonce: this.#nonce, seen: this.#seen };
    return questionOf(position, this.comfort, actions, this.#clock.elapsed);
  }

  /**
   * Plays a tap, holds it or drops it, and says whether it was played.
   * @param {Action} tap
   */
  #offer(tap) {
    const { mode } = this;
    const isTaken = mode.takesTaps || (mode === Modes.WAITING && !tap.button);
    const action = isTaken ? this.#guard.admit(tap, this.#exchange) : null;
    if (action) this.#play(action);
    else this.refresh();
    return action !== null;
  }

  /** @param {Action} move */
  #play(move) {
    this.#exchange.send({ ...move, at: this.#clock.elapsed });
    this.#noteChange();
    this.refresh();
  }

  /** One redraw at a time is enough. If the comfort changes meanwhile, its answer asks for another. */
  #askForRedraw() {
    if (this.#stage !== "stopped" && !this.#exchange.isRedrawing) this.#exchange.send(redraw());
  }

  /** @param {GameRecord} record */
  #resume({ token, nonce, queue, ms, age, paused, finished, seen, switches, savedAt }) {
    this.#stage = "opening";
    this.#marks = { ...this.#marks, token, unfinished: !finished };
    this.#nonce = nonce;
    this.#seen = seen;
    this.#isPaused = paused;
    this.switches = switches;
    this.#guard.held = [];
    this.#saving.reset();
    this.#clock.set(ms);
    const timeAway = paused ? 0 : Math.max(0, Date.now() - savedAt);
    this.#changedAt = this.#clock.elapsed - (age ?? Infinity) - timeAway;
    this.#exchange.restartWith([]);
    this.#exchange.send(redraw(), ...queue.map(([name, value]) => ({ name, value })));
  }

  /**
   * @param {Answer} answer
   * @param {Action[]} moves
   */
  async #swapIn(answer, moves) {
    const marks = await this.#screen.swapIn(answer, moves);
    if (marks && answer.kind === "board") this.#marks = marks;
    return marks !== null;
  }

  /**
   * @param {Answer} answer
   * @param {Action[]} moves
   * @param {Question} question
   */
  #answered(answer, moves, question) {
    if (answer.kind === "refusal") {
      this.#refuse(answer.cause);
      return;
    }
    const marks = this.#marks;
    const isResumed = this.#stage === "opening";
    const age = moves.length ? 0 : this.#clock.elapsed - this.#changedAt;
    this.#stage = "open";
    this.#seen = isDeviceToken(marks.token) ? null : seenAfter(this.#seen, marks);
    this.#guard.follow(marks, age);
    if (!marks.running && !this.moves.length) this.#clock.set(marks.elapsed);
    this.#changedAt = this.#clock.elapsed - age;

    if (question.comfort !== this.comfort) this.#askForRedraw();
    for (const tap of this.#guard.held.splice(0)) this.#offer(tap);
    this.#saveSoon();
    this.refresh();
    this.#screen.shown({ answer, moves, isResumed, age });
  }

  /** @param {string | undefined} cause */
  #refuse(cause) {
    // A token may be refused only because the secret is wrong for a while, so its moves are kept.
    // Any other refused move can never be played, and must not come back with each reload.
    if (cause !== "token") this.#exchange.restartWith([]);
    this.#save();
    if (cause === "changed") this.#saved.discard();
    this.#stop();
    this.#screen.draw();
  }

  #stop() {
    this.#stage = "stopped";
    this.#exchange.stop();
    this.#guard.held = [];
    this.#clock.run(false);
    this.#computerTurn.reset();
  }

  #dropHeldTaps() {
    this.#guard.held = [];
    this.refresh();
  }

  #noteChange() {
    this.#saved.countAction();
    this.#saveSoon();
  }

  #saveSoon() {
    if (this.#stage === "stopped") return;
    // A page that is going can no longer write to its history entry, so that copy must never be behind.
    // Nor may a result, which the history takes at once.
    if (this.#saved.isInEntry || this.#isFinished) this.#save();
    else this.#saving.start(SAVE_DELAY);
  }

  #save() {
    this.#saving.reset();
    // What the player has seen in another window counts for more than an answer to a hidden one.
    if (!this.hasBegun || (!this.#isVisible && this.#saved.wasSavedElsewhere)) return;
    this.#saved.save({
      token: this.#marks.token,
      nonce: this.#nonce,
      queue: this.moves.map(({ name, value }) => [name, value]),
      ms: this.#clock.elapsed,
      age: this.#clock.elapsed - this.#changedAt,
      paused: this.#isPaused,
      finished: this.#isFinished,
      seen: this.#seen,
      switches: this.switches,
      comfort: departuresIn(this.comfort),
    });
  }
}

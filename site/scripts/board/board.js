// @ts-check
// Joins a page to its game: it opens the game, passes the browser's events on to it, and has the screen draw it.

import { allIn, elementById } from "../shared/elements.js";
import { comfortIn } from "../shared/game-key.js";
import { logError } from "../shared/log.js";
import { asksForNewGame } from "../state/arrival.js";
import { comfortNote, comfortWith } from "../state/comfort.js";
import { Game } from "../state/game.js";
import { Modes } from "../state/modes.js";
import { SavedGame } from "../state/saved-game.js";
import { isDeviceToken } from "../storage/device-token.js";
import { writeEntry } from "../storage/entry.js";
import { Connection } from "../transport/connection.js";
import { Service } from "../transport/service.js";
import { comfortOnArrival, watchComfort, withComfort } from "./comfort-fields.js";
import { rememberChoices, watchLeaving } from "./leaving.js";
import { showNotes } from "./notes.js";
import { focusPick, watchPicks } from "./picked-row.js";
import { postPlainly } from "./plain-post.js";
import { watchPresses } from "./presses.js";
import { BoardScreen } from "./screen.js";
import { wireSoundSwitch } from "./sound-switch.js";

/** @import { Screen } from "../state/shapes.js" */
/** @import { Device } from "../transport/device.js" */

/**
 * @typedef {object} Opening
 * @property {boolean} [afresh] Whether the player has asked for a new game.
 * @property {boolean} [isDeviceOnly] Whether the service cannot play the board that has been drawn.
 * @property {import("../storage/game-slots.js").Player} [player] Whose board of practice it is.
 * @property {string} [keptToken] The game as an LMS has kept it.
 * @property {boolean} [keepsAddress] Whether the browser's address is to stay as it is.
 */

const CLOCK_TICK = 250;

export class Board {
  form;
  /**
   * The board takes no taps until a game has been opened.
   * @type {Game | null}
   */
  game = null;
  /** @type {SavedGame | null} */
  saved = null;
  /** @type {Connection | null} */
  connection = null;
  /** Whether the browser has failed to swap an answer in, so that each move loads a page instead. */
  isPlain = false;
  /**
   * Draws the board of another query in this one's place. The device provides it where it can.
   * @type {((query: string) => void) | null}
   */
  drawOther = null;

  #device;
  #service;
  #screen;
  #hasNoService;

  /**
   * @param {HTMLFormElement} form
   * @param {Device} device
   */
  constructor(form, device) {
    this.form = form;
    this.#device = device;
    this.#hasNoService = "engine" in form.dataset;
    this.#service = new Service(() => this.#address);
    this.#screen = new BoardScreen(form);
    form.classList.add("scripted");
    watchPresses(this);
    watchLeaving(this);
    watchPicks();
    this.#watchBrowser();
  }

  /**
   * Opens a page's first game. A board that names a module in data-opener leaves that to the module, if it comes.
   * @param {{isDeviceOnly?: boolean}} [drawing]
   */
  arrive(drawing = {}) {
    const opener = allIn(this.form, "[data-opener]")[0]?.dataset.opener;
    if (!opener) {
      this.open(drawing);
      return;
    }
    import(opener).then(
      (module) => module.default(this, drawing),
      (error) => {
        logError(`load ${opener}`, error);
        this.open({ ...drawing, player: null });
      },
    );
  }

  /**
   * Opens the game that the form shows, or the saved one that belongs in its place.
   * @param {Opening} [opening]
   */
  open({ afresh = asksForNewGame(location.search), isDeviceOnly = false, keepsAddress = false, ...whose } = {}) {
    const { form } = this;
    const key = form.dataset.key ?? "";
    this.close();
    const marks = this.#screen.open();
    const saved = new SavedGame({
      key,
      token: marks.token,
      afresh,
      hasDevice: this.#device.status !== "unable",
      ...whose,
    });
    const page = {
      ...comfortOnArrival(key, saved),
      marks,
      nonce: /** @type {HTMLInputElement | null} */ (form.querySelector("[name=nonce]"))?.value,
      paused: form.classList.contains("paused"),
      isDeviceOnly: isDeviceOnly || this.#hasNoService,
      isServiceOnly: Boolean(form.querySelector("[data-service-only]")),
    };
    const cameFromOfflineCopy = "offline" in document.documentElement.dataset;
    const connection = new Connection({ service: this.#service, device: this.#device, cameFromOfflineCopy });
    /** @type {Game} */
    const game = new Game({ page, saved, connection, screen: this.#screenFor(() => game, connection, saved) });
    Object.assign(this, { game, saved, connection });

    // The address loses what was meant for this arrival only, such as new=1.
    writeEntry(comfortNote(game.comfort), keepsAddress ? undefined : this.#address + location.hash);
    showNotes(form, saved);
    rememberChoices(form);
    wireSoundSwitch(form);
    focusPick();
    game.open({ isOnline: navigator.onLine, isVisible: !document.hidden });
    form.dispatchEvent(new Event("opened"));
  }

  /** Saves the game, and takes no more taps until another is opened. */
  close() {
    this.game?.close();
    this.game = null;
  }

  /**
   * Resolves to whether the device has drawn the board of a query. It does not if the player has chosen the service.
   * @param {string} query
   */
  async drawOnDevice(query) {
    if (comfortWith(["engine"], comfortIn(query)).engine === "server") return false;
    await this.#device.load();
    this.drawOther?.(query);
    return this.drawOther !== null;
  }

  /** Does for a board that was drawn in place what loading its page would have done. */
  focusStart() {
    scrollTo(0, 0);
    allIn(this.form, '[data-grid] > [tabindex="0"], #result a')[0]?.focus({ preventScroll: true });
  }

  togglePause() {
    this.game?.togglePause();
    if (this.game?.mode === Modes.PAUSED) allIn(this.form, ".cover button")[0].focus();
    else this.#screen.grid.focus();
  }

  get #address() {
    return this.form.getAttribute("action") ?? "";
  }

  /**
   * @param {() => Game} game
   * @param {Connection} connection
   * @param {SavedGame} saved
   * @returns {Screen}
   */
  #screenFor(game, connection, saved) {
    return {
      draw: () => this.#screen.draw(game(), connection.isOnDevice),
      swapIn: ({ html }, moves) =>
        this.#screen.swapIn(html, moves.length).catch((error) => this.#goOnPlainly(game(), error)),
      noService: () => this.form.dispatchEvent(new Event("no-service")),
      shown: (news) => {
        this.#screen.shown(news);
        // Only the service can draw a page for the cards that this game began with.
        if (news.answer.hasOtherCards && saved.arrival !== "posted") postPlainly(this.form, game().plainFields);
      },
    };
  }

  /**
   * Hands the game to the plain form, in a browser that cannot swap an answer in.
   * @param {Game} game
   * @param {unknown} error
   */
  #goOnPlainly(game, error) {
    logError("show an answer", error);
    const fields = game.plainFields;
    game.close();
    this.isPlain = true;
    const serviceCanPlay =
      !this.#hasNoService && !fields.some(([name, value]) => name === "token" && isDeviceToken(value));
    if (serviceCanPlay) {
      // The next page knows its record by the token, and would offer one that has none as an earlier game.
      if (!fields.some(([name, value]) => name === "token" && value)) this.saved?.discard();
      postPlainly(this.form, fields);
    } else {
      document.documentElement.classList.add("unplayable");
      elementById("trouble").textContent = this.form.dataset.tooOld ?? "";
    }
    return null;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #changeComfort(name, value) {
    this.game?.setComfort(name, value);
    // The address must not suggest the old value to a reload.
    const address = new URL(location.href);
    address.search = withComfort(address.search, { [name]: value });
    writeEntry(comfortNote(this.game?.comfort ?? {}), address.href);
  }

  #watchBrowser() {
    watchComfort((name, value) => this.#changeComfort(name, value));
    this.#device.onSettled = () => this.game?.deviceSettled();
    setInterval(() => this.game && this.#screen.drawClock(this.game), CLOCK_TICK);
    document.addEventListener("visibilitychange", () => this.game?.setVisible(!document.hidden));
    addEventListener("online", () => this.game?.setOnline(true));
    addEventListener("offline", () => this.game?.setOnline(false));
    addEventListener("storage", () => this.game?.catchUp());
    addEventListener("pageshow", () => this.game?.catchUp());
    addEventListener("pagehide", () => this.game?.saveNow());
  }
}

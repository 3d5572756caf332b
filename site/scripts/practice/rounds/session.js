// @ts-check
// Leads a pupil through a practice: it learns who she is, opens her board, and records each board that she finishes.
// Every further board takes the last one's place, so neither the address nor Back can hold an earlier state.

import { allIn, elementById, targetWithin } from "../../shared/elements.js";
import { queryIn } from "../../shared/game-key.js";
import { fillSlots } from "../../shared/slots.js";
import { arrivalType } from "../../state/arrival.js";
import { writeEntry } from "../../storage/entry.js";
import { tidyName } from "../../storage/learned.js";
import { BrowserProgress, forgetVisit, pupilAt, visitOfThisEntry } from "./browser-progress.js";
import { ignoreSecondTaps } from "./double-taps.js";
import { wireHandIn } from "./hand-in.js";
import { START } from "./round.js";
import { askWho } from "./who.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Deck, DrawBoard, Position, Progress } from "./shapes.js" */

/** It matches the code of a round in which nothing has been answered. */
const UNTOUCHED = /^10*$/;

/** @returns {Deck} */
function deckOnShow() {
  const { cards = "", title = "", keys = "" } = elementById("round").dataset;
  return { cards, title, keys: keys.split(" ") };
}

/** Returns the round's code as it was when the board on show began. */
const codeBefore = () => elementById("round").dataset.code ?? START;

/** Returns the round's code after the board on show, if that is finished. */
const codeAfter = () => document.getElementById("board-done")?.dataset.code;

/**
 * Returns the board that a link leads to.
 * @param {HTMLAnchorElement} link
 * @param {string} code
 * @param {Progress} progress
 * @returns {Position}
 */
function positionBehind(link, code, progress) {
  if (link.id === "start-over") return { code: START };
  if (link.id === "last-result") return { code: progress.lastResult?.code ?? START };
  // "Practise again" leads to the round that is due, or to one that she has begun already.
  if (link.matches("#result a") && UNTOUCHED.test(code)) return progress.anotherRound();
  return { code };
}

export class PracticeSession {
  #board;
  #draw;
  #lms;
  /** @type {Progress | null} */
  #progress = null;
  /** Whether only the device knows the deal of the board on show. */
  #isDeviceOnly = false;

  /**
   * @param {Board} board
   * @param {DrawBoard} draw
   * @param {Progress | null} [lms]
   */
  constructor(board, draw, lms = null) {
    this.#board = board;
    this.#draw = draw;
    this.#lms = lms;
    board.form.addEventListener("shown", () => this.#followBoard());
    ignoreSecondTaps();
    // This comes before the board's own handlers of links, which leave a click alone once it has been handled.
    addEventListener("click", (click) => this.#clicked(click), { capture: true });
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.#catchUp());
  }

  /**
   * Begins the practice whose board has just been drawn.
   * @param {{isDeviceOnly?: boolean}} drawing
   */
  async begin({ isDeviceOnly = false }) {
    this.#isDeviceOnly = isDeviceOnly;
    // A code that does not fit the cards has been replaced by the start.
    const linked = this.#drawnCode === codeBefore() ? codeBefore() : START;
    const known = this.#lms ? null : this.#whoArrives(linked);
    const pupil = known === undefined ? await askWho() : known;
    const progress = this.#lms ?? new BrowserProgress(pupil, deckOnShow());
    this.#progress = progress;
    // The answer to a plain post has its game on show already.
    await this.#open(this.#isPosted ? { code: this.#drawnCode } : progress.opening(linked));
    // The question had the focus, and has gone.
    if (known === undefined) this.#board.focusStart();
  }

  /** Lets go of the page, on which another game is about to be drawn. */
  end() {
    this.#progress = null;
    forgetVisit();
  }

  get #query() {
    return new URLSearchParams(queryIn(this.#board.form.dataset.key ?? ""));
  }

  /** The code of the board on show, as its query spells it. */
  get #drawnCode() {
    return this.#query.get("practice") ?? START;
  }

  get #isPosted() {
    return Boolean(/** @type {HTMLInputElement} */ (elementById("token")).value);
  }

  /**
   * Returns the pupil's name, null for somebody who only tries, or nothing if she must be asked.
   * @param {string} linked
   */
  #whoArrives(linked) {
    const visit = visitOfThisEntry();
    // A link to the same address reuses the history entry, but may be opened by the next child.
    if (visit && arrivalType() !== "navigate") return visit.pupil;
    forgetVisit();
    const named = tidyName(this.#query.get("name1") ?? "");
    if (named) return named;
    if (!UNTOUCHED.test(linked) || this.#isPosted) return pupilAt(deckOnShow(), linked) ?? null;
    return undefined;
  }

  async #changePupil() {
    const before = this.#progress;
    this.#progress = null;
    this.#board.close();
    const progress = new BrowserProgress(await askWho(before?.player), deckOnShow());
    this.#progress = progress;
    await this.#goTo(progress.opening(START));
  }

  /**
   * Shows a board in the place of one that has been played on.
   * @param {Position} position
   */
  async #goTo(position) {
    writeEntry({ finishedAt: undefined });
    await this.#open(position, { mustDraw: true });
    this.#board.focusStart();
  }

  /** @param {Position} position */
  async #open({ code, token }, { mustDraw = false } = {}) {
    const progress = this.#progress;
    if (!progress) return;
    this.#board.close();
    progress.noteBoard(code);
    if (mustDraw || code !== this.#drawnCode) {
      const query = this.#query;
      query.set("practice", code);
      query.delete("name1");
      document.documentElement.classList.add("resuming");
      if (!(await this.#draw(String(query)))) return;
      this.#isDeviceOnly = true;
    }
    const { player } = progress;
    this.#board.open({ player, keptToken: token, afresh: false, keepsAddress: true, isDeviceOnly: this.#isDeviceOnly });
    this.#drawPupil(progress);
    this.#followBoard();
  }

  /** @param {Progress} progress */
  #drawPupil({ name }) {
    const whose = elementById("whose");
    if (name) fillSlots(whose, { name });
    whose.hidden = false;
    if (!this.#lms) return;
    // An LMS knows who she is, and counts only her first try.
    whose.toggleAttribute("disabled", true);
    for (const part of allIn(this.#board.form, "#whose small, #start-over")) part.remove();
  }

  #followBoard() {
    const progress = this.#progress;
    if (!progress) return;
    const after = codeAfter();
    if (after) progress.recordBoard(codeBefore(), after);
    const result = progress.lastResult;
    const isResultOnShow = result?.code === (after ?? codeBefore());
    elementById("last-result").hidden = !result || isResultOnShow;
    wireHandIn({
      pupil: progress.name,
      endedAt: result && isResultOnShow ? result.at : Date.now(),
      sent: () => isResultOnShow && progress.markSent?.(),
    });
  }

  /** Follows another window in which she has played on. */
  #catchUp() {
    if (this.#progress?.isOutdated) this.#goTo(this.#progress.opening(START));
  }

  /** @param {MouseEvent} click */
  #clicked(click) {
    const progress = this.#progress;
    if (!progress) return;
    if (targetWithin(click, "#whose")) {
      this.#changePupil();
      return;
    }
    /** @type {HTMLAnchorElement | null} */
    const link = targetWithin(click, "#game a[data-new]");
    const code = link && new URLSearchParams(link.search).get("practice");
    if (!link || !code) return;
    click.preventDefault();
    if (progress.isOutdated) this.#catchUp();
    else this.#follow(link, code, progress);
  }

  /**
   * @param {HTMLAnchorElement} link
   * @param {string} code The round that the link names.
   * @param {Progress} progress
   */
  #follow(link, code, progress) {
    this.#board.close();
    // The link under #trouble offers a new deal in the place of one that cannot be played.
    if (link.matches("#start-over, #trouble a")) this.#board.saved?.discard();
    if (link.id === "start-over") progress.abandonRound?.();
    // The next board may have this one's code, and must not be taken for it.
    writeEntry({ game: undefined, copy: undefined, practice: undefined });
    this.#goTo(positionBehind(link, code, progress));
  }
}

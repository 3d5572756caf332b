// @ts-check
// Leads a child from board to board, and tells the parts of her view what has happened.

import { allIn, elementById, targetWithin } from "../../shared/elements.js";
import { comfortIn, isChildsGame, queryIn, queryWithout, whatIsPlayed } from "../../shared/game-key.js";
import { higherLevel } from "../../storage/album.js";
import { endGame, readGames } from "../../storage/games.js";
import { AlbumPage } from "./album-page.js";
import { watchGrownUp } from "./grown-up.js";
import { Hand } from "./hand.js";
import { KeptAlbum } from "./kept-album.js";
import { focusNextLevel, showMood, watchBalloons } from "./scene.js";
import { Shelf } from "./shelf.js";
import { Sounds } from "./sounds.js";
import { watchTouches } from "./touches.js";

/** @import { Board } from "../../board/board.js" */

/**
 * Draws the board of a query in the form, and resolves to true. It resolves to false if another page is loading instead.
 * @typedef {(query: string, afresh: boolean) => Promise<boolean>} Draw
 */

/** @param {string} query */
const boardIn = (query) => new URLSearchParams(query).get("board") ?? "";

/** @param {string} query */
export const namesBoard = (query) => boardIn(query) !== "";

/**
 * Drops the size and the selection of pairs, which both change from one of her boards to the next.
 * @param {string} query
 */
export const withoutBoard = (query) => queryWithout(query, ["board", "only"]);

/**
 * @param {string} query
 * @param {string} size
 */
const withBoard = (query, size) => `board=${size}&${withoutBoard(query)}`;

/** @param {string} key */
const cardsIn = (key) => withoutBoard(queryIn(whatIsPlayed(key)));

const unfinishedBoards = () => readGames().filter((game) => isChildsGame(game.key) && !game.finished);

export class ChildSession {
  #board;
  #draw;
  #drawing;
  #kept = new KeptAlbum();
  #album;
  #hand;
  #shelf;
  #isChangingBoard = false;

  /**
   * @param {Board} board
   * @param {Draw} draw
   * @param {{isDeviceOnly?: boolean}} drawing
   */
  constructor(board, draw, drawing) {
    const { form } = board;
    this.#board = board;
    this.#draw = draw;
    this.#drawing = drawing;
    this.#album = new AlbumPage(form, this.#kept);
    this.#hand = new Hand(form);
    this.#shelf = new Shelf(form);
    const sounds = new Sounds(form, this.#kept);
    watchTouches(form);
    watchBalloons(form, () => sounds.pop());
    watchGrownUp(form, this.#kept);
    form.addEventListener("click", (event) => this.#follow(event));
    form.addEventListener("shown", (event) => this.#shown(/** @type {CustomEvent} */ (event).detail));
    // A browser may bring this page back from its memory after another has taken its place.
    addEventListener("pageshow", () => (this.#isChangingBoard = false));
  }

  /** Returns the query of the board that she left unfinished with the cards on show, or else of one at her level. */
  ownBoard() {
    const drawn = queryIn(this.#key);
    const left = unfinishedBoards().find((game) => !game.aside && cardsIn(game.key) === cardsIn(this.#key));
    if (left) return [queryIn(left.key), String(new URLSearchParams(comfortIn(drawn)))].filter(Boolean).join("&");

    const { level } = this.#kept.album;
    const levels = /** @type {HTMLAnchorElement[]} */ (allIn(this.#board.form, "#levels a"));
    return levels.some((link) => boardIn(link.search) === level) ? withBoard(drawn, level) : drawn;
  }

  /**
   * Opens the board of a query. It is drawn first, unless the form shows it already.
   * @param {string} query
   * @param {boolean} afresh
   */
  async go(query, afresh) {
    const board = this.#board;
    const isDrawn = !board.game && query === queryIn(this.#key);
    if (!isDrawn) {
      this.#isChangingBoard = true;
      board.close();
      if (!(await this.#draw(query, afresh))) return;
      this.#isChangingBoard = false;
    }
    board.open({ ...this.#drawing, afresh, keepsAddress: true });
    this.#hand.watch();
  }

  get #key() {
    return this.#board.form.dataset.key ?? "";
  }

  /** @param {MouseEvent} click */
  async #follow(click) {
    /** @type {HTMLAnchorElement | null} */
    const link = targetWithin(click, "#next-level, #levels a, #album a");
    if (!link) return;
    click.preventDefault();
    if (this.#isChangingBoard) return;

    let query = link.search.slice(1);
    if (link.closest("#levels")) this.#kept.change({ level: boardIn(query) });
    // The album was drawn before this board ended, so its links do not know that she has grown.
    if (link.closest("#album") && this.#nextSize) query = withBoard(query, this.#nextSize);
    const hadFocus = link === document.activeElement;
    await this.go(query, true);
    if (hadFocus) this.#board.focusStart();
  }

  /** It is empty until the board is finished. */
  get #nextSize() {
    const link = /** @type {HTMLAnchorElement | null} */ (document.getElementById("next-level"));
    return link ? boardIn(link.search) : "";
  }

  /** @param {HTMLElement[]} news One element for each action that has just been shown. */
  #shown(news) {
    if (!isChildsGame(this.#key)) return; // The single file also plays the ordinary board in this form.
    const { form } = this.#board;
    const cue = news.filter((each) => each.dataset.cue).pop()?.dataset.cue ?? "";
    showMood(form, cue);
    this.#shelf.draw(cue !== "");
    this.#hand.watch();
    if (cue && elementById("status").dataset.moves === "0") this.#endOtherBoards();
    if (cue === "win") this.#reward();
    if (this.#nextSize) this.#album.showPrize();
  }

  #reward() {
    this.#album.addSticker();
    if (this.#nextSize !== boardIn(queryIn(this.#key))) {
      this.#kept.change({ level: higherLevel(this.#kept.album.level, this.#nextSize) });
    }
    // A finger leaves no focus on the board, and needs no ring round the button.
    if (this.#board.form.contains(document.activeElement)) focusNextLevel();
  }

  /** Nothing offers her an earlier board once she has begun another, so it would only fill the storage. */
  #endOtherBoards() {
    for (const { id } of unfinishedBoards()) {
      if (id !== this.#board.saved?.id) endGame(id);
    }
  }
}

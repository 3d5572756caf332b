// @ts-check
// Draws a game's state on its form. It decides nothing about the game.

import { formatDuration } from "../shared/duration.js";
import { allIn, elementById } from "../shared/elements.js";
import { Modes } from "../state/modes.js";
import { drawComfort } from "./comfort-fields.js";
import { Grid } from "./grid.js";
import { readMarks } from "./marks.js";
import { clearNotesAboveResult, drawUnreachable } from "./notes.js";
import { Records } from "./records.js";
import { TurnMarker } from "./turn-marker.js";
import { drawPending, setText } from "./waiting.js";

/** @import { Comfort } from "../shared/game-key.js" */
/** @import { Game } from "../state/game.js" */
/** @import { News } from "../state/shapes.js" */
/** @import { Marks } from "../state/marks.js" */

/**
 * For each morph, htmx puts a hidden scratch element after the body. That makes Chrome restyle the whole page,
 * which on a slow phone takes longer than all the rest of a flip. In the head it costs nothing.
 */
function keepScratchInHead() {
  document.body.after = (...nodes) => document.head.append(...nodes);
}

export class BoardScreen {
  grid;

  #form;
  #records = new Records();
  #turnMarker;
  /** @type {Marks | null} */
  #marks = null;
  #wasUnfinished = false;
  #newMoves = 0;
  /** @type {Comfort | null} */
  #comfort = null;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
    this.grid = new Grid(form);
    this.#turnMarker = new TurnMarker(form);
    keepScratchInHead();
    htmx.registerExtension("screen", {
      htmx_before_swap: (element, { tasks }) => void (element === form && this.#leaveOutOldNews(tasks)),
    });
  }

  /** Takes up a board that came with the page, or that the device has drawn, and returns its marks. */
  open() {
    const marks = this.#readMarks();
    this.#comfort = null;
    this.#turnMarker.follow(marks.lockedFor);
    this.grid.refresh();
    this.#records.enter();
    this.#records.draw();
    return marks;
  }

  /**
   * Resolves to the marks of the new board, and rejects if the browser cannot swap it in.
   * @param {string} html
   * @param {number} newMoves How many of the answer's moves no earlier answer has shown.
   */
  async swapIn(html, newMoves) {
    this.#newMoves = newMoves;
    await htmx.swap({ text: html, target: this.#form, sourceElement: this.#form, swap: "none" });
    return this.#readMarks();
  }

  /**
   * Finishes off an answer that has been swapped in.
   * @param {News} news
   */
  shown({ moves, isResumed, age }) {
    const form = this.#form;
    const hasMoved = moves.length > 0;
    if (hasMoved || isResumed) form.classList.toggle("resumed", !hasMoved);
    this.#turnMarker.follow((this.#marks?.lockedFor ?? 0) - age);
    if (!hasMoved) this.#skipAnimations(age);
    if (hasMoved) this.#records.enter();
    this.#records.draw();
    clearNotesAboveResult(form);
    if (hasMoved && this.#wasUnfinished)
      form.querySelector("#result:not(:empty)")?.scrollIntoView({ block: "nearest" });
    if (moves[moves.length - 1]?.name === "step")
      form.querySelector(".new")?.closest("button")?.scrollIntoView({ block: "nearest" });
    form.dispatchEvent(new CustomEvent("shown", { detail: [...elementById("say").children] }));
  }

  /**
   * @param {Game} game
   * @param {boolean} isOnDevice
   */
  draw(game, isOnDevice) {
    const form = this.#form;
    const { mode } = game;
    document.documentElement.classList.toggle("resuming", !mode.showsBoard);
    form.classList.toggle("paused", mode === Modes.PAUSED);
    if (!isOnDevice) delete form.dataset.engine;
    else if (!form.dataset.engine) form.dataset.engine = "device";
    drawUnreachable(form, mode === Modes.UNREACHABLE);
    setText(elementById("connection"), mode.showsBanner ? this.#reasonForWaiting(game) : "");
    drawPending(form, game.pending);
    this.drawClock(game);
    for (const radio of form.querySelectorAll("input")) {
      if (radio.type === "radio" && game.switches[radio.name] === radio.value) radio.checked = true;
    }
    if (game.comfort !== this.#comfort) drawComfort(game.comfort);
    this.#comfort = game.comfort;
  }

  /** @param {Game} game */
  drawClock({ elapsed }) {
    const face = document.getElementById("clock");
    if (face) setText(face, formatDuration(elapsed));
  }

  #readMarks() {
    this.#wasUnfinished = Boolean(this.#marks?.unfinished);
    this.#marks = readMarks(this.#form);
    return this.#marks;
  }

  /** @param {Game} game */
  #reasonForWaiting({ deviceCanPlay }) {
    const ownReason = allIn(this.#form, "[data-waiting]")[0]?.dataset.waiting;
    if (ownReason && !deviceCanPlay) return ownReason;
    return elementById("connection").dataset.reconnecting ?? "";
  }

  /**
   * An answer announces every move in its request, and an earlier answer has announced some of them.
   * @param {HtmxSwapTask[]} tasks
   */
  #leaveOutOldNews(tasks) {
    const news = tasks.find((task) => task.target.id === "say")?.fragment.firstElementChild;
    while (news && news.childElementCount > this.#newMoves) news.firstElementChild?.remove();
  }

  /**
   * Winds the animations on, so that a miss which had closed does not show again.
   * @param {number} age
   */
  #skipAnimations(age) {
    for (const animation of this.#form.getAnimations({ subtree: true })) {
      animation.currentTime = Math.min(
        age,
        Number(animation.effect?.getComputedTiming().endTime),
        Number.MAX_SAFE_INTEGER,
      );
    }
  }
}

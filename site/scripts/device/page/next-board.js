// @ts-check
// Draws the further boards of a practice in place, so that homework which was opened with a signal needs none later.

import { drawAddress, drawBoard } from "../../board/redraw.js";
import { allIn, targetWithin } from "../../shared/elements.js";
import { logAndReturn } from "../../shared/log.js";
import { writeEntry } from "../../storage/entry.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Engine } from "../../engine/engine.js" */

/**
 * @param {Board} board
 * @param {object} practice
 * @param {(query: string) => Engine} practice.switchEngine Makes the engine for another board the one that answers.
 * @param {string} practice.endingSheet The address of the style sheet that the round's end loads.
 */
export function drawNextBoardsInPlace(board, { switchEngine, endingSheet }) {
  const { form } = board;
  fetch(endingSheet).catch(logAndReturn("fetch the ending's styles")); // This puts it in the browser's cache.

  form.addEventListener("click", (event) => {
    /** @type {HTMLAnchorElement | null} */
    const link = targetWithin(event, "a[data-new]");
    const staysInPractice = link && new URLSearchParams(link.search).has("practice");
    if (!staysInPractice || board.game?.comfort.engine === "server") return;
    event.preventDefault();
    const engine = switchEngine(link.search);
    drawBoard(form, engine, []);
    drawAddress(form, engine);
    writeEntry({ finishedAt: undefined });
    board.open({ afresh: true, isDeviceOnly: true });
    scrollTo(0, 0);
    allIn(form, '[data-grid] > [tabindex="0"], #result a')[0]?.focus({ preventScroll: true });
  });
}

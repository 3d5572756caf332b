// @ts-check
// Practice on a page. Only its boards load it.

import { allIn, targetWithin } from "../shared/elements.js";
import { queryWithout } from "../shared/game-key.js";
import { reloadEntryAt, writeEntry } from "../storage/entry.js";
import { START } from "./rounds/round.js";
import { PracticeSession } from "./rounds/session.js";

/** @import { Board } from "../board/board.js" */

export { readRound } from "./rounds/round.js"; // The device needs it.

/**
 * Returns the query of the homework itself, which anybody may copy and pass on.
 * @param {string} search It begins with a question mark.
 */
function withoutProgress(search) {
  return queryWithout(search.slice(1), ["name1"]).replace(/\bpractice=[^&]*/, `practice=${START}`);
}

/**
 * Has the device draw a board, so that the round needs no signal. Failing that, the service draws it.
 * @param {Board} board
 * @param {string} query
 */
async function draw(board, query) {
  if (await board.drawOnDevice(query)) return true;
  reloadEntryAt(`?${query}`);
  return false;
}

/**
 * Another language takes this page's place in the history, so that Back cannot lead to an earlier board.
 * @param {Board} board
 */
function watchLanguages(board) {
  /** @type {HTMLAnchorElement[]} */
  const links = allIn(document, ".languages a");
  for (const link of links) link.search = withoutProgress(link.search);

  /** @param {MouseEvent} click */
  function carryOn(click) {
    /** @type {HTMLAnchorElement | null} */
    const link = targetWithin(click, ".languages a");
    if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    board.close();
    reloadEntryAt(link.href);
  }
  addEventListener("click", carryOn, { capture: true });
}

/**
 * Opens the pupil's own board in the place of the one that has been drawn.
 * @param {Board} board
 * @param {{isDeviceOnly?: boolean}} drawing
 */
export default function open(board, drawing) {
  const address = new URL(board.form.action);
  address.search = withoutProgress(address.search);
  writeEntry({}, address.href);
  watchLanguages(board);
  new PracticeSession(board, (query) => draw(board, query)).begin(drawing);
}

// @ts-check
// The child's view on a page. Only its boards load it.

import { elementById } from "../shared/elements.js";
import { queryIn } from "../shared/game-key.js";
import { arrivalType, asksForNewGame } from "../state/arrival.js";
import { readEntry, reloadEntryAt, writeEntry } from "../storage/entry.js";
import { ChildSession, namesBoard, withoutBoard } from "./toy/session.js";
import { offerOnlyPlayableThemes } from "./toy/themes.js";

/** @import { Board } from "../board/board.js" */

/** @param {string} query */
const themeIn = (query) => new URLSearchParams(query).get("theme");

/**
 * Names no board in the address, so that a bookmark leads to her level of the day. The entry knows it for a reload.
 * @param {string} query
 */
function noteInEntry(query) {
  writeEntry({ childsBoard: query }, `?${withoutBoard(query)}`);
}

/**
 * Has the device draw a board, which needs no signal and keeps the sound awake. Failing that, it loads the page.
 * @param {Board} board
 * @param {string} query
 * @param {boolean} afresh
 */
async function draw(board, query, afresh) {
  const drawn = queryIn(board.form.dataset.key ?? "");
  const hasSameCards = themeIn(query) === themeIn(drawn) && query.includes("deck=") === drawn.includes("deck=");
  if (hasSameCards && (await board.drawOnDevice(query))) {
    noteInEntry(query);
    return true;
  }
  // An entry that names no game at all would take up a finished one after this reload.
  writeEntry({ childsBoard: query, game: readEntry().game ?? "" });
  // A theme's own page would keep its theme, so this goes to the front page, as the grown-up's way out does.
  const { pathname } = /** @type {HTMLAnchorElement} */ (elementById("leave"));
  reloadEntryAt(`${pathname}?${query}${afresh ? "&new=1" : ""}`);
  return false;
}

/**
 * Opens the board that the link names, or else her own.
 * @param {Board} board
 * @param {{isDeviceOnly?: boolean}} drawing
 */
export default function open(board, drawing) {
  const session = new ChildSession(board, (query, afresh) => draw(board, query, afresh), drawing);
  const asked = location.search;
  const drawn = queryIn(board.form.dataset.key ?? "");
  // A link to the very same address reuses the history entry, but is a new visit.
  if (arrivalType() === "navigate") writeEntry({ childsBoard: undefined, game: "" });
  const { childsBoard } = readEntry();
  offerOnlyPlayableThemes(board.form);

  if (!namesBoard(asked)) {
    const own = childsBoard ?? session.ownBoard();
    noteInEntry(own);
    session.go(own, asksForNewGame(asked));
    return;
  }
  if (childsBoard) noteInEntry(drawn);
  else writeEntry({}, `?${drawn}`);
  session.go(drawn, asksForNewGame(asked));
}

// @ts-check
// What a board says of itself. The state knows no game's rules, and follows these marks instead.

/** @import { Seen } from "../storage/game-slots.js" */

/**
 * docs/adding-a-game.md lists the attributes that they are read from.
 * @typedef {object} Marks
 * @property {string} token
 * @property {number} elapsed The playing time in the token.
 * @property {boolean} running Whether the clock runs.
 * @property {boolean} unfinished Whether there is something to come back to.
 * @property {number | null} tapsLeft The taps that are left in this move, in a game that counts them.
 * @property {boolean} holdsTaps Whether further taps must wait to see whose turn it is.
 * @property {number} lockedFor For how many milliseconds the board takes no tap.
 * @property {Map<unknown, number>} buttonLocks The same, for single buttons.
 * @property {number | null} stepAfter After how many milliseconds the computer moves. With 0 it waits for a tap.
 * @property {string | null} toolState A tool's state as JSON. It is "" while anything is hidden, and null in pairs.
 * @property {Seen} faces The cards of pairs that have been turned.
 * @property {Seen | null} dealt Every card of a board that lies face up, if it has just come with its page.
 */

/**
 * Returns all that has been seen of a game, now that this board is on show.
 * @param {Seen | null} earlier Null if the browser has missed a part of the game.
 * @param {Marks} marks
 * @returns {Seen | null}
 */
export function seenAfter(earlier, { token, unfinished, toolState, faces, dealt }) {
  if (dealt) return dealt;
  if (!token) return earlier ?? {};
  if (toolState !== null) return toolState ? { seen: toolState } : null;
  // A finished board shows every card, so nothing that was missed matters any more.
  if (!earlier && unfinished) return null;
  // A finished face-up board lays its pairs side by side, but its token still counts by the places of the deal.
  return { ...faces, ...earlier };
}

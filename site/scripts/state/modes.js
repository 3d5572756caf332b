// @ts-check
// A game is in one mode at a time. The clock, the banner and the buttons all follow from it.

/**
 * @typedef {object} Mode
 * @property {string} name
 * @property {boolean} showsBoard Until a saved game is back, the page's empty board must not pass for it.
 * @property {boolean} takesTaps
 * @property {boolean} clockRuns
 * @property {boolean} showsBanner Whether the page says that it is waiting for the line.
 */

const USUAL = { showsBoard: true, takesTaps: true, clockRuns: false, showsBanner: false };

/** @satisfies {Record<string, Mode>} */
export const Modes = {
  /** A saved game is being fetched. */
  OPENING: { ...USUAL, name: "opening", showsBoard: false, takesTaps: false },
  /** A saved game cannot be fetched for now, and the device cannot draw it. */
  UNREACHABLE: { ...USUAL, name: "unreachable", showsBoard: false, takesTaps: false },
  PLAYING: { ...USUAL, name: "playing", clockRuns: true },
  /** An answer is late, but the line may be only slow. The player can finish her move, so her time counts. */
  LAGGING: { ...USUAL, name: "lagging", clockRuns: true, showsBanner: true },
  /** The line has failed in a game whose moves are counted out by the board, so the move in hand can be finished. */
  RECONNECTING: { ...USUAL, name: "reconnecting", showsBanner: true },
  /** The player could not see what a tap does, so none is taken. */
  WAITING: { ...USUAL, name: "waiting", takesTaps: false, showsBanner: true },
  PAUSED: { ...USUAL, name: "paused", takesTaps: false },
  /** A tool may go on from its result, as by an undo or a shuffle. */
  FINISHED: { ...USUAL, name: "finished" },
  /** The service has turned the game down, and the page says why. */
  REFUSED: { ...USUAL, name: "refused", takesTaps: false },
};

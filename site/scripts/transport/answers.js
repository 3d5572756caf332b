// @ts-check
// The one interface behind which the service and the device answer a game's moves.

/** @import { Seen } from "../storage/game-slots.js" */
/** @import { Field } from "./htmx-post.js" */

/**
 * @typedef {object} Question
 * @property {Field[]} fields The token, the playing time, the comfort settings and the actions.
 * @property {Seen | null} seen Only the device needs it.
 * @property {Record<string, string>} [comfort] The comfort settings among the fields.
 */

/**
 * @typedef {object} Answer
 * @property {"board" | "refusal" | "no-service"} kind The last kind comes from a file host, which takes no posts.
 * @property {string} html The parts to swap in.
 * @property {string} [cause] Why the question was refused.
 * @property {number} [roundTrip] The milliseconds that the service took.
 * @property {boolean} [hasOtherCards] The game has other cards than the page was drawn with, as after a theme is edited.
 */

/**
 * @typedef {object} Answerer
 * @property {(question: Question) => Promise<Answer | null>} answer Resolves to null if no answer came.
 */

const BOARD = /<input id="token" hx-swap-oob=[^>]* data-ms=/;
const REFUSAL = /<div id="trouble" hx-swap-oob=[^>]* data-cause="([^"]*)"/;

/**
 * Returns null for a page that is not ours, such as a proxy's or a Wi-Fi portal's.
 * @param {string} html
 * @returns {Answer | null}
 */
export function readAnswer(html) {
  if (BOARD.test(html)) return { kind: "board", html };
  const refusal = REFUSAL.exec(html);
  return refusal && { kind: "refusal", html, cause: refusal[1] };
}

// @ts-check
// What a game asks the service or the device.

/** @import { Comfort } from "../shared/game-key.js" */
/** @import { Seen } from "../storage/game-slots.js" */
/** @import { Answer, Question } from "../transport/answers.js" */
/** @import { Field } from "../transport/htmx-post.js" */
/** @import { Action } from "./tap-guard.js" */

/** A move is timed from when the finger landed, so an answer that was fetched for a longer press is not used. */
const LONGEST_PRESS = 1000;

/**
 * Returns the action that asks for the whole board. It is the one action that is no move.
 * @returns {Action}
 */
export const redraw = () => ({ name: "redraw", value: "1" });

/** @param {Action} action */
export const isMove = ({ name }) => name !== "redraw";

/** Returns the 64 hex digits that choose a game's deal. */
export function randomNonce() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {{token: string, nonce: string, seen: Seen | null}} position
 * @param {Comfort} comfort
 * @param {Action[]} actions
 * @param {number} now The playing time. A move that is sent again keeps the time at which it was made.
 * @returns {Question}
 */
// eslint-disable-next-line floor/api -- The rule takes this nonce for an element's.
export function questionOf({ token, nonce, seen }, comfort, actions, now) {
  const lastMove = actions.filter(isMove).pop();
  /** @type {Field[]} */
  const fields = [
    ["token", token],
    ["nonce", token ? "" : nonce],
    ["ms", String(lastMove?.at ?? now)],
    ...Object.entries(comfort),
  ];
  for (const { name, value } of actions) fields.push([name, value]);
  return { fields, seen, comfort };
}

/** @typedef {{question: Question, answer: Promise<Answer | null>}} Asked */

/** The answer to a tap that was asked for as the finger landed. Nobody keeps a game, so an unused one does no harm. */
export class HeadStart {
  /** @type {{tap: Action, earlier: Action[], asked: Asked, at: number} | null} */
  #begun = null;

  /**
   * @param {Action} tap
   * @param {Action[]} earlier The actions that were waiting for an answer as the finger landed.
   * @param {Asked} asked
   */
  begin(tap, earlier, asked) {
    this.#begun = { tap, earlier, asked, at: performance.now() };
  }

  /**
   * Returns what was asked, if the next request ends in that very tap. Any other request makes it worthless.
   * @param {Action[]} actions
   */
  claim(actions) {
    const begun = this.#begun;
    this.abandon();
    if (!begun || performance.now() - begun.at > LONGEST_PRESS) return null;
    const last = actions[actions.length - 1];
    // A retry may end in an earlier tap on the same button.
    if (begun.earlier.includes(last)) return null;
    if (last.name !== begun.tap.name || last.value !== begun.tap.value) return null;
    // A later request that carries this tap must give the same time, or a result's time would change.
    last.at = begun.tap.at;
    return begun.asked;
  }

  abandon() {
    this.#begun = null;
  }
}

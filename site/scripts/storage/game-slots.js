// @ts-check
// The format of a saved game, and the slots that hold one each. docs/reference/formats.md lists the versions.

import { comfortIn, nameIn, queryIn, whatIsPlayed } from "../shared/game-key.js";
import { loadSlot, putSlot, removeSlot, slotsUnder } from "./local.js";

/** @import { Comfort } from "../shared/game-key.js" */

/**
 * What the service has shown of a game, which is all that the device needs in order to play on. In pairs that is
 * [face, side] under the number of each card that has been turned. In a tool it is the state as JSON, under "seen".
 * @typedef {Record<string, string | [string, number]>} Seen
 */

/**
 * How far a game has come.
 * @typedef {object} Progress
 * @property {string} token The last one that an answer confirmed. It is empty before the first answer.
 * @property {string} nonce It chooses the deal while there is no token.
 * @property {[string, string][]} queue The name and value of each move that has had no answer.
 * @property {number} ms The playing time.
 * @property {number | null} age For how many milliseconds the board had been on show, if that is known.
 * @property {boolean} paused
 * @property {boolean} finished
 * @property {Seen | null} seen Null if the device cannot take the game over.
 * @property {Record<string, string>} switches The radio buttons on the board, such as whether a tap digs or flags.
 * @property {Comfort} comfort The settings in which this game differs from the browser's own, as its link suggested.
 */

/** @typedef {string | null} Player The pupil's name, or null for somebody who only tries and keeps nothing. */

/**
 * @typedef {object} Filing
 * @property {3} v
 * @property {string} id
 * @property {string} key What is played.
 * @property {Player} [player] Only a board of practice has one.
 * @property {number} revision It counts the player's actions, so that the window which is further on wins.
 * @property {number} savedAt
 * @property {boolean} [aside] The player asked for a new game in its place.
 * @property {boolean} [declined] The player closed the offer to go back to it.
 */

/** @typedef {Progress & Filing} GameRecord */

const GAME_PREFIX = "pairs-site:game:";
const ENDED = "pairs-site:ended";
const MOST_ENDED = 2000;

/**
 * Version 1 held no key. A game that outlasted its tab had the key as its id, and any other belonged to its page.
 * @param {any} stored
 * @param {string} id
 * @param {string} pageKey
 */
function fromVersion1(stored, id, pageKey) {
  return { ...stored, v: 2, id, key: id.includes("?") ? id : pageKey, revision: 0, savedAt: 0 };
}

/**
 * Version 2 was found by its whole query. It noted no faces of a tool's hidden state, nor of a game that was kept
 * to the service. The device must not take such a game over, since it would deal the seen cards afresh.
 * @param {any} stored
 */
function fromVersion2({ faces, modes, ...stored }) {
  const hasFaces = nameIn(stored.key) === "pairs" ? Object.keys(faces ?? {}).length > 0 : Boolean(faces?.seen);
  const hidesItsState = stored.token !== "" && !hasFaces;
  return {
    ...stored,
    v: 3,
    key: whatIsPlayed(stored.key),
    comfort: comfortIn(queryIn(stored.key)),
    queue: stored.queue.filter((/** @type {string[]} */ [name]) => name !== "redraw"),
    age: stored.age ?? null,
    paused: Boolean(stored.paused),
    finished: false,
    seen: hidesItsState ? null : (faces ?? null),
    switches: modes ?? {},
  };
}

/**
 * Returns a stored game in today's version, or null for anything else.
 * @param {any} stored
 * @param {string} id
 * @param {string} [pageKey]
 * @returns {GameRecord | null}
 */
export function openGame(stored, id, pageKey = "") {
  if (typeof stored?.token !== "string" || !Array.isArray(stored.queue) || !stored.queue.every(Array.isArray))
    return null;
  let game = stored;
  if (game.v === 1) game = fromVersion1(game, id, pageKey);
  if (typeof game.key !== "string") return null;
  if (game.v === 2) game = fromVersion2(game);
  return game.v === 3 ? game : null;
}

/**
 * Returns the record of an unfinished game of which only the device's token is known.
 * @param {string} token
 * @param {string} id
 * @param {string} key
 * @returns {GameRecord}
 */
export function recordOfToken(token, id, key) {
  const progress = { token, nonce: "", queue: [], ms: 0, age: null, paused: false, finished: false, seen: null };
  return { ...progress, switches: {}, comfort: {}, v: 3, id, key, revision: 0, savedAt: Date.now() };
}

/** @param {string} id */
export const slotOf = (id) => GAME_PREFIX + id;

/** Returns every stored game, the latest first. */
export function loadGames() {
  const games = slotsUnder(GAME_PREFIX).map((slot) => openGame(loadSlot(slot), slot.slice(GAME_PREFIX.length)));
  return games.filter((game) => game !== null).sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * Version 1 may lie in sessionStorage.
 * @param {string} id
 */
export function removeGame(id) {
  removeSlot(slotOf(id));
  removeSlot(slotOf(id), "sessionStorage");
}

/**
 * Returns the ids of the games that have ended and whose records are gone, the latest last.
 * @returns {string[]}
 */
export function loadEndedIds() {
  const ids = loadSlot(ENDED)?.ids;
  return Array.isArray(ids) ? ids : [];
}

/** @param {string[]} ids */
export function addEndedIds(ids) {
  putSlot(ENDED, { v: 1, ids: [...new Set([...loadEndedIds(), ...ids])].slice(-MOST_ENDED) });
}

/**
 * Removes a game for good. Only its id stays, so that a backup cannot bring it back.
 * @param {string} id
 */
export function retireGame(id) {
  removeGame(id);
  addEndedIds([id]);
}

/**
 * Says whether the player is done with a game: it is finished, she has only tried it, or she has replaced it and
 * declined to go back.
 * @param {GameRecord} game
 */
export function isSpent(game) {
  return game.finished || game.player === null || Boolean(game.aside && game.declined);
}

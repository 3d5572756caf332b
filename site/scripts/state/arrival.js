// @ts-check
// Decides which saved game a page opens with.

import { whatIsPlayed } from "../shared/game-key.js";
import { readEntry } from "../storage/entry.js";
import { readGame, readGames } from "../storage/games.js";

/** @import { GameRecord, Player } from "../storage/game-slots.js" */

/** @param {string} query The query in the page's address. */
export const asksForNewGame = (query) => new URLSearchParams(query).has("new");

/** Says how this page was reached, such as by "navigate", "reload" or "back_forward". */
export function arrivalType() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.type;
}

/**
 * A board of practice from before there were pupils has no player. It goes to the first who reaches it.
 * @param {GameRecord} game
 * @param {Player} [player]
 */
export const belongsTo = (game, player) => game.player === undefined || game.player === player;

/**
 * Returns the game that this history entry was showing, finished or not.
 * @param {string} key The page's key.
 * @param {Player} [player]
 */
export function gameOfThisEntry(key, player) {
  const { game: id } = readEntry();
  const played = whatIsPlayed(key);
  // A reload loses the entry's state if it is redirected, as from a theme's page to the offline copy.
  if (id === undefined && arrivalType() === "reload" && player === undefined) {
    return readGames().find((game) => game.key === played && !game.aside && belongsTo(game, player));
  }
  const saved = typeof id === "string" ? readGame(id, key) : undefined;
  return saved?.key === played && belongsTo(saved, player) ? saved : undefined;
}

/**
 * Returns the latest unfinished game that plays the same, from any tab, in any language and at any pace.
 * @param {string} key The page's key.
 * @param {Player} [player]
 */
export function gameLeftUnfinished(key, player) {
  if (player === null) return undefined;
  const played = whatIsPlayed(key);
  return readGames().find((game) => game.key === played && !game.finished && !game.aside && belongsTo(game, player));
}

/**
 * Returns the game that a page will resume, if any.
 * @param {string} key The page's key.
 * @param {string} query The query in the page's address.
 */
export function gameToResume(key, query) {
  if (asksForNewGame(query)) return undefined;
  return gameOfThisEntry(key) ?? gameLeftUnfinished(key);
}

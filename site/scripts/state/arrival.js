// @ts-check
// Decides which saved game a page opens with.

import { whatIsPlayed } from "../shared/game-key.js";
import { readEntry } from "../storage/entry.js";
import { readGame, readGames } from "../storage/games.js";

/** @param {string} query The query in the page's address. */
export const asksForNewGame = (query) => new URLSearchParams(query).has("new");

function wasReloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.type === "reload";
}

/**
 * Returns the game that this history entry was showing, finished or not.
 * @param {string} key The page's key.
 */
export function gameOfThisEntry(key) {
  const { game: id } = readEntry();
  const played = whatIsPlayed(key);
  // A reload loses the entry's state if it is redirected, as from a theme's page to the offline copy.
  if (id === undefined && wasReloaded()) return readGames().find((game) => game.key === played && !game.aside);
  const saved = typeof id === "string" ? readGame(id, key) : undefined;
  return saved?.key === played ? saved : undefined;
}

/**
 * Returns the latest unfinished game that plays the same, from any tab, in any language and at any pace.
 * @param {string} key The page's key.
 */
export function gameLeftUnfinished(key) {
  const played = whatIsPlayed(key);
  return readGames().find((game) => game.key === played && !game.finished && !game.aside);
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

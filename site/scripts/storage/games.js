// @ts-check
// Saved games. One record holds a game, whether it is finished or not. Where storage refuses the record, the
// history entry holds it instead. Only a game that its player is done with is ever removed to make room.

import { readEntry } from "./entry.js";
import { isSpent, loadGames, openGame, removeGame, retireGame, slotOf } from "./game-slots.js";
import { loadSlot, tryStorage } from "./local.js";
import { save } from "./saving.js";

/** @import { GameRecord } from "./game-slots.js" */

const MOST_SPENT = 20;

/** Returns every stored game, the latest first. */
export function readGames() {
  return tryStorage("list the saved games", loadGames, []);
}

/**
 * Returns the copy of a game that is furthest on, if there is any.
 * @param {string} id
 * @param {string} [pageKey] The key of the page that asks, which version 1 needs.
 * @returns {GameRecord | undefined}
 */
export function readGame(id, pageKey) {
  const { copy, mode } = readEntry();
  const loadCopies = () => [loadSlot(slotOf(id)), loadSlot(slotOf(id), "sessionStorage")];
  const copies = tryStorage("read the saved game", loadCopies, []);
  if (copy?.id === id) copies.unshift(copy);
  // Version 1 left Minesweeper's switch in the history entry.
  for (const stored of copies) if (stored?.v === 1 && mode) stored.modes = { mode };
  const games = copies.map((stored) => openGame(stored, id, pageKey)).filter((game) => game !== null);
  return games.sort((a, b) => b.revision - a.revision || b.savedAt - a.savedAt)[0];
}

/**
 * Says whether the game was stored.
 * @param {GameRecord} game
 */
export function writeGame(game) {
  const isStored = save(slotOf(game.id), game);
  // The earlier record would otherwise come back as an unfinished game.
  if (!isStored && game.finished) endGame(game.id);
  return isStored;
}

/**
 * Removes a game that the player may yet bring back.
 * @param {string} id
 */
export function dropGame(id) {
  tryStorage("remove a saved game", () => removeGame(id), undefined);
}

/**
 * Removes a game for good.
 * @param {string} id
 */
export function endGame(id) {
  tryStorage("remove a saved game", () => retireGame(id), undefined);
}

/** Removes all but the latest few of the games that the player is done with. */
export function tidyGames() {
  for (const { id } of readGames().filter(isSpent).slice(MOST_SPENT)) endGame(id);
}

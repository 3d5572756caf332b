// Which saved game a page opens with.

import { lastingGames, readEntry, readGame } from "../shared/store.js";

export const asksForNewGame = () => new URLSearchParams(location.search).has("new");

/** The game that this history entry was playing. */
export function gameOfThisEntry(key) {
  const { game: id } = readEntry();
  const saved = typeof id === "string" ? readGame(id, key) : undefined;
  return saved && saved.key === key ? saved : undefined;
}

/** The latest unfinished game with these settings, from any tab and in any language. */
export function gameLeftHere(key, afresh = asksForNewGame()) {
  return afresh ? undefined : lastingGames().find((game) => game.key === key && !game.aside);
}

// @ts-check
// What the child's view shows beside its cards, as in games/pairs/child.py.

/** @typedef {{id: string, sides: object[]}} Pair */
/** @typedef {{pairs: number, next_board: string | null, theme: {families: Pair[][]}}} Setup */
/** @typedef {{pairs: string[], slots: number[], owners: number[]}} State */

const STARS_TO_GROW = 2;

/**
 * Returns the number of pairs that a board holds.
 * @param {string} board
 */
export function capacityOf(board) {
  const [columns, rows] = board.split("x").map(Number);
  return (columns * rows) / 2;
}

/**
 * @param {Setup} setup
 * @param {State} state
 */
export function shelfOf({ theme }, state) {
  const places = [];
  for (const [card, slot] of state.slots.entries()) {
    if (!state.owners[card] || card > state.slots.indexOf(slot ^ 1)) continue;
    const face = state.pairs[slot >> 1];
    const pair = theme.families.flat().find(({ id }) => id === face);
    places.push({ number: card, face, side: pair?.sides[0] });
  }
  while (places.length < state.pairs.length) places.push({ number: 0, face: "", side: null });
  return places;
}

/**
 * @param {Setup} setup
 * @param {State} state
 * @param {number} stars
 */
export function nextLevelOf({ pairs, next_board: larger, theme }, state, stars) {
  const board = larger && stars >= STARS_TO_GROW ? larger : "";
  const pairsNeeded = board ? capacityOf(board) : pairs;
  const fresh = theme.families.filter((family) => !family.some(({ id }) => state.pairs.includes(id)));
  if (fresh.length < pairsNeeded) return { board, only: "" };

  const allPairs = theme.families.flat();
  let bits = 0n;
  for (const pair of fresh.flat()) bits += 1n << BigInt(allPairs.indexOf(pair));
  return { board, only: bits.toString(16) };
}

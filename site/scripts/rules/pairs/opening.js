// @ts-check
// The card that a board of practice opens with, as in games/pairs/setup.py.

/** @typedef {{round: {opening_pair: string | null} | null}} Setup */
/** @typedef {{pairs: string[], slots: number[]}} Deal */

/**
 * Returns the card that is already chosen when a board of practice opens, or null.
 * @param {Setup} setup
 * @param {Deal} deal
 */
export function openingCard({ round }, { pairs, slots }) {
  const number = pairs.findIndex((id) => id === round?.opening_pair);
  return number < 0 ? null : slots.indexOf(2 * number);
}

/**
 * Says whether this is the opening card, and it still waits for its first try.
 * @param {Setup} setup
 * @param {Deal & {moves: number, turned: number[]}} state
 * @param {number} card
 */
export function mustAnswer(setup, state, card) {
  return state.moves === 0 && state.turned.includes(card) && card === openingCard(setup, state);
}

// A face-up board, as in games/pairs/halves.py.

import { partnerOf } from "./state.js";

export function columnsFor(pairs, wordy) {
  if (pairs <= (wordy ? 10 : 3)) return 2;
  return wordy || pairs <= 12 ? 4 : 6;
}

export function halfOf(card, { pairs, columns }) {
  const rowStart = card - (card % columns);
  return Number(2 * (card - rowStart) >= Math.min(columns, 2 * pairs - rowStart));
}

export function inHalves(slots, setup) {
  const sides = [0, 1].map((side) => slots.filter((slot) => slot % 2 === side));
  return slots.map((_, card) => sides[halfOf(card, setup)].shift());
}

/** Returns the cards in the order of a finished board: each first side, then its partner. */
export function sideBySide(state) {
  const firstSides = [...state.slots.keys()].filter((card) => state.slots[card] % 2 === 0);
  return firstSides.flatMap((card) => [card, partnerOf(state, card)]);
}

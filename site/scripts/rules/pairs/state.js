// A game at one moment. The device's token is this state, with the deal.

import { openingCard } from "./opening.js";

export const Phase = { PLAY: 0, BEFORE_LOOK: 1, LOOKING: 2, LOOK_SKIPPED: 3 };

const NO_CARD = 255;

export const isOver = (state) => !state.owners.includes(0);
export const isMissed = (state) => state.turned.length === 2 && !state.owners[state.turned[0]];
export const isRunning = (state) => state.seen.includes(true) && !isOver(state);
export const partnerOf = (state, card) => state.slots.indexOf(state.slots[card] ^ 1);

/** The ids of the pairs that caused a slip, and of those found with none. The last proves nothing. */
export function outcomesOf(state) {
  const idsWhere = (test) => state.slots.filter((_, card) => test(card)).map((slot) => state.pairs[slot >> 1]);
  const slipped = idsWhere((card) => state.forgotten[card]);
  const found = idsWhere((card) => state.owners[card] && !(isOver(state) && state.turned.includes(card)));
  return { slipped, proved: found.filter((id) => !slipped.includes(id)) };
}

/** Returns the board before the first tap. */
export function startingState(setup, deal) {
  const { pairs, look } = setup;
  const chosen = openingCard(setup, deal);
  const forEachCard = (value) => Array(2 * pairs).fill(value);
  return {
    phase: look ? Phase.BEFORE_LOOK : Phase.PLAY,
    turn: 0,
    moves: 0,
    slips: 0,
    lucky: 0,
    seen: forEachCard(false),
    turned: chosen === null ? [] : [chosen],
    memory: [],
    owners: forEachCard(0),
    forgotten: forEachCard(0),
    ...deal,
  };
}

/** The service's token is signed, not secret: it holds all but the deal. See docs/reference/formats.md. */
export function readServiceToken(token) {
  const base64 = token.split(".")[0].replaceAll("-", "+").replaceAll("_", "/");
  const rest = Array.from(atob(base64), (character) => character.charCodeAt(0));
  const bytes = (count) => rest.splice(0, count);
  const number = (size) => bytes(size).reduce((sum, byte) => sum * 256 + byte, 0);
  const cardList = (size) => bytes(size).filter((card) => card !== NO_CARD);

  bytes(1 + 5 + 32); // the version, the key's id and the nonce
  bytes(4 + 8 + 1); // the playing time, the timestamp and the pause
  for (let field = 0; field < 3; field += 1) bytes(number(1)); // the game, the digest and the settings
  const counters = { phase: number(1), turn: number(1), moves: number(4), slips: number(4), lucky: number(1) };
  const bits = bytes(8).reverse();
  const [turned, memory] = [cardList(2), cardList(6)];
  const cards = rest.length / 2;
  return {
    ...counters,
    seen: Array.from({ length: cards }, (_, card) => Boolean((bits[card >> 3] >> (card & 7)) & 1)),
    turned,
    memory,
    owners: bytes(cards),
    forgotten: bytes(cards),
  };
}

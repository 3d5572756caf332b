// The decks of words that this browser has made or opened, the latest first. docs/formats.md has the format.

import { read, write } from "../../shared/store.js";

const SLOT = "pairs-site:decks";
const MOST_DECKS = 100;
const NAMING_WORDS = 3;

export function readDecks() {
  const stored = read("localStorage", SLOT);
  return stored?.v === 1 && Array.isArray(stored.decks) ? stored.decks : [];
}

/** Says whether they were stored. Too many lose their drafts first, and then their oldest. */
function writeDecks(decks) {
  const mostWantedFirst = [...decks].sort((a, b) => Boolean(a.draft) - Boolean(b.draft) || b.usedAt - a.usedAt);
  const kept = new Set([decks[0], ...mostWantedFirst].slice(0, MOST_DECKS + 1));
  return write(SLOT, { v: 1, decks: decks.filter((deck) => kept.has(deck)) });
}

const without = (...codes) => readDecks().filter(({ code }) => !codes.includes(code));

export const findDeck = (code) => readDecks().find((deck) => deck.code === code);

/** Puts it first, in the place of the deck whose code is `replaced`. */
export const putDeck = (deck, replaced) => writeDecks([deck, ...without(deck.code, replaced)]);

export const dropDeck = (code) => writeDecks(without(code));

/** `words` has the first side of each pair. */
export function entryFor({ code, title, words, board, draft = false }) {
  const sample = words.slice(0, NAMING_WORDS).join(", ") + (words.length > NAMING_WORDS ? ", …" : "");
  return { code, name: title || sample, pairs: words.length, board, draft, usedAt: Date.now() };
}

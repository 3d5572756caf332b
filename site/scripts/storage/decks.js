// The decks of words that this browser has made or opened, the latest first. docs/formats.md has the format.

import { askToPersist, read, write } from "../shared/store.js";

const SLOT = "pairs-site:decks";
const MOST_DRAFTS = 100;
const NAMING_WORDS = 3;

export function readDecks() {
  const stored = read(SLOT);
  return stored?.v === 1 && Array.isArray(stored.decks) ? stored.decks : [];
}

/** Says whether they were stored. Only old drafts give way: a deck that has been used stays until it is deleted. */
export function writeDecks(decks) {
  const oldDrafts = decks.filter((deck) => deck.draft).slice(MOST_DRAFTS);
  if (decks.length) askToPersist();
  return write(SLOT, { v: 1, decks: decks.filter((deck) => !oldDrafts.includes(deck)) });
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

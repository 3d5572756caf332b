// @ts-check
// The decks of words that this browser has made or opened, the latest first. docs/formats.md describes the format.

import { storedFormat } from "./format.js";
import { askToPersist } from "./saving.js";

/** @typedef {{code: string, name: string, pairs: number, board: string, draft: boolean, usedAt: number}} DeckEntry */

const MOST_DRAFTS = 100;
const NAMING_WORDS = 3;

const list = storedFormat("pairs-site:decks", 1, ({ decks }) => ({
  decks: /** @type {DeckEntry[]} */ (Array.isArray(decks) ? decks : []),
}));

export const loadDecks = () => list.load().decks;
export const readDecks = () => list.read().decks;

/**
 * Says whether they were stored. Only old drafts give way: a deck that has been used stays until it is deleted.
 * @param {DeckEntry[]} decks
 */
export function writeDecks(decks) {
  const oldDrafts = decks.filter((deck) => deck.draft).slice(MOST_DRAFTS);
  if (decks.length) askToPersist();
  return list.write({ decks: decks.filter((deck) => !oldDrafts.includes(deck)) });
}

/** @param {string} code */
export const findDeck = (code) => readDecks().find((deck) => deck.code === code);

/**
 * Puts a deck first, and says whether it was stored.
 * @param {DeckEntry} deck
 * @param {string} [replaced] The code of a deck whose place it takes.
 */
export function putDeck(deck, replaced) {
  return writeDecks([deck, ...readDecks().filter(({ code }) => code !== deck.code && code !== replaced)]);
}

/** @param {string} code */
export const dropDeck = (code) => writeDecks(readDecks().filter((deck) => deck.code !== code));

/**
 * A deck with no title is named by its first few `words`, which are the first sides of its pairs.
 * @param {{code: string, title?: string, words: string[], board: string, draft?: boolean}} deck
 * @returns {DeckEntry}
 */
export function entryFor({ code, title, words, board, draft = false }) {
  const sample = words.slice(0, NAMING_WORDS).join(", ") + (words.length > NAMING_WORDS ? ", …" : "");
  return { code, name: title || sample, pairs: words.length, board, draft, usedAt: Date.now() };
}

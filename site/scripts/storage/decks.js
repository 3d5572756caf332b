// @ts-check
// The decks of words that this browser has made or opened, the latest first. docs/reference/formats.md describes the format.

import { readEntry, writeEntry } from "./entry.js";
import { storedFormat } from "./format.js";
import { askToPersist } from "./saving.js";

/**
 * @typedef {object} DeckEntry
 * @property {string} code
 * @property {string} name
 * @property {number} pairs
 * @property {string} board
 * @property {boolean} draft This version has not been played, printed or shared.
 * @property {number} usedAt
 * @property {string} [id] It stays the same when the deck is mended.
 * @property {string[]} [earlier] These are the codes of earlier versions whose links may be out there.
 * @property {{id: string, name: string, position: number}} [list] The deck is one set of this list.
 */

/** @typedef {Record<string, number>} Deletions The time of each deletion, under a digest that gives no word away. */
/** @typedef {{decks: DeckEntry[], deletions: Deletions}} DeckList */

const MOST_EARLIER_VERSIONS = 10;
const MOST_DELETIONS = 2000;
const NAMING_WORDS = 3;

// Version 1 had no `deletions`, and none of an entry's optional fields.
const stored = storedFormat("pairs-site:decks", 2, ({ decks, deletions }) => ({
  decks: /** @type {DeckEntry[]} */ (Array.isArray(decks) ? decks : []),
  deletions: /** @type {Deletions} */ (deletions?.constructor === Object ? deletions : {}),
}));

export const loadDeckList = stored.load;
export const readDeckList = stored.read;
export const loadDecks = () => stored.load().decks;
export const readDecks = () => stored.read().decks;

/**
 * Says whether the list was stored.
 * @param {DeckList} list
 */
export function writeDeckList({ decks, deletions }) {
  if (decks.length) askToPersist();
  const latestDeletions = Object.entries(deletions).sort((a, b) => b[1] - a[1]);
  return stored.write({ decks, deletions: Object.fromEntries(latestDeletions.slice(0, MOST_DELETIONS)) });
}

/**
 * Returns the FNV-1a hash of a code, with its length.
 * @param {string} code
 */
function digest(code) {
  let hash = 0x811c9dc5;
  for (const letter of code) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return `${(hash >>> 0).toString(36)}.${code.length.toString(36)}`;
}

/** @typedef {Pick<DeckEntry, "code" | "id" | "earlier">} AnyDeck A deck of photos has a code too. */

/** @param {AnyDeck} deck */
export const codesOf = (deck) => [deck.code, ...(deck.earlier ?? [])];

/** @param {AnyDeck} deck */
const idOf = (deck) => deck.id ?? digest(deck.code);

/** @param {AnyDeck} deck */
const deletionKeys = (deck) => [idOf(deck), ...codesOf(deck).map(digest)];

/**
 * Says whether two entries are versions of one deck.
 * @param {DeckEntry} one
 * @param {DeckEntry} other
 */
export function isSameDeck(one, other) {
  if (one.id && one.id === other.id) return true;
  if (codesOf(one).includes(other.code) || codesOf(other).includes(one.code)) return true;
  return Boolean(one.id) !== Boolean(other.id) && idOf(one) === idOf(other);
}

/**
 * Returns the time at which a deck was deleted, or 0.
 * @param {DeckList} list
 * @param {AnyDeck} deck
 */
export function deletedAt({ deletions }, deck) {
  return Math.max(...deletionKeys(deck).map((key) => deletions[key] ?? 0));
}

/**
 * Returns one entry for a deck's latest version and those that it replaces. The codes of the used ones are kept.
 * @param {DeckEntry} latest
 * @param {DeckEntry[]} replaced
 * @returns {DeckEntry}
 */
export function joinVersions(latest, replaced) {
  const versions = [latest, ...replaced];
  const usedCodes = new Set(versions.flatMap((deck) => (deck.draft ? (deck.earlier ?? []) : codesOf(deck))));
  const joined = { ...replaced[0], ...latest, draft: !usedCodes.delete(latest.code) };
  if (replaced.length && (replaced[0].id || replaced[0].code !== latest.code)) joined.id = idOf(replaced[0]);
  if (usedCodes.size || joined.earlier) joined.earlier = [...usedCodes].slice(0, MOST_EARLIER_VERSIONS);
  return joined;
}

/**
 * Returns the list with a deck first, in the place of its entry for the code `mendedFrom` if it has one.
 * @param {DeckList} list
 * @param {DeckEntry} deck
 * @param {string} [mendedFrom]
 * @returns {DeckList}
 */
export function withDeck({ decks, deletions }, deck, mendedFrom) {
  const replaced = decks.filter(({ code }) => code === deck.code || code === mendedFrom);
  // An old link of a deck that has been mended since is no other deck, and must not undo the mending.
  if (!replaced.length && decks.some((each) => codesOf(each).includes(deck.code))) return { decks, deletions };
  const entry = joinVersions(deck, replaced);
  const stillDeleted = { ...deletions };
  for (const key of deletionKeys(entry)) delete stillDeleted[key];
  return { decks: [entry, ...decks.filter((each) => !replaced.includes(each))], deletions: stillDeleted };
}

/**
 * Returns the entry that has this code, as its latest version or an earlier one.
 * @param {string} code
 */
export const findDeck = (code) => readDecks().find((deck) => codesOf(deck).includes(code));

/**
 * Enters the deck that this page shows, and says whether the list was stored. A deleted deck comes back
 * when its link is opened anew, but not by a reload or Back.
 * @param {DeckEntry} deck
 */
export function putDeck(deck) {
  const list = readDeckList();
  const wasOpenedBefore = readEntry().openedDeck === digest(deck.code);
  writeEntry({ openedDeck: digest(deck.code) });
  if (wasOpenedBefore && deletedAt(list, deck)) return true;
  return writeDeckList(withDeck(list, deck));
}

/**
 * Returns the list without a deck, and with a note of its deletion, so that no backup or open page brings it back.
 * @param {DeckList} list
 * @param {AnyDeck} gone
 * @returns {DeckList}
 */
export function withoutDeck({ decks, deletions }, gone) {
  const noted = Object.fromEntries(deletionKeys(gone).map((key) => [key, Date.now()]));
  return { decks: decks.filter(({ code }) => code !== gone.code), deletions: { ...deletions, ...noted } };
}

/**
 * Says whether the deletion was stored.
 * @param {AnyDeck} deck
 */
export const deleteDeck = (deck) => writeDeckList(withoutDeck(readDeckList(), deck));

/**
 * Takes a deletion back, and says whether that was stored.
 * @param {DeckEntry} deck
 */
export const restoreDeck = (deck) => writeDeckList(withDeck(readDeckList(), deck));

/**
 * A deck with no title is named by its first few `words`, which are the first sides of its pairs.
 * @param {{code: string, title?: string, words: string[], board: string, draft?: boolean}} deck
 * @returns {DeckEntry}
 */
export function entryFor({ code, title, words, board, draft = false }) {
  const sample = words.slice(0, NAMING_WORDS).join(", ") + (words.length > NAMING_WORDS ? ", …" : "");
  return { code, name: title || sample, pairs: words.length, board, draft, usedAt: Date.now() };
}

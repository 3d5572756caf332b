// @ts-check
// What "My cards" lists: decks of words, lists in several sets, and decks of photos.

import { LEAST_PAIRS, familiesOf, gameQuery, isPlayable } from "../../photos/deck.js";
import { deleteDeck, restoreDeck } from "../../storage/decks.js";
import { dropGame, readGames, writeGame } from "../../storage/games.js";
import { dropPhotoDeck, loadPhotoDeck, writePhotoDecks } from "../../storage/photo-decks.js";

/** @import { DeckEntry } from "../../storage/decks.js" */
/** @import { PhotoDeck } from "../../storage/photo-decks.js" */

/**
 * @typedef {object} Entry
 * @property {string} key This is a deck's code, or a list's id.
 * @property {string} name
 * @property {number} pairs
 * @property {number} usedAt
 * @property {() => Promise<() => Promise<void>>} remove It resolves to its own undoing. Either rejects if storage refuses.
 * @property {string} [playQuery]
 * @property {{search: string} | {href: string}} [editAddress]
 * @property {string} [thumb]
 * @property {DeckEntry["list"]} [list] A set belongs to this list.
 * @property {Entry[]} [sets] A list has these.
 * @property {() => Promise<void>} [undo] A deleted entry has this until the page is left.
 */

const NAMING_SETS = 2;

/** @param {boolean} isStored */
function mustSucceed(isStored) {
  if (!isStored) throw new Error("The deck list could not be stored.");
}

/**
 * @param {DeckEntry} deck
 * @returns {Entry}
 */
export function wordEntry(deck) {
  const query = new URLSearchParams({ deck: deck.code });
  const editAddress = { search: String(query) };
  if (deck.board) query.set("board", deck.board);
  async function remove() {
    mustSucceed(deleteDeck(deck));
    return async () => mustSucceed(restoreDeck(deck));
  }
  const { code, name, pairs, usedAt, list } = deck;
  return { key: code, name, pairs, usedAt, list, playQuery: String(query), editAddress, remove };
}

/**
 * @param {PhotoDeck} deck
 * @param {string} untitled
 * @returns {Entry}
 */
export function photoEntry(deck, untitled) {
  const { code, cards } = deck;
  return {
    key: code,
    name: deck.title || untitled,
    pairs: cards.filter(isPlayable).length,
    usedAt: deck.savedAt,
    thumb: deck.photos[cards.find(({ photo }) => photo)?.photo ?? ""],
    playQuery: familiesOf(cards).length >= LEAST_PAIRS ? gameQuery(deck) : "",
    editAddress: { href: `#${code}` },
    remove: () => removePhotos(code),
  };
}

/** @param {string} code */
async function removePhotos(code) {
  const deck = await loadPhotoDeck(code);
  const games = readGames().filter(({ key }) => key.includes(code));
  await dropPhotoDeck(code);
  for (const { id } of games) dropGame(id);
  deleteDeck({ code }); // This only notes the deletion, and its failure must not keep her from making room.
  return async () => {
    if (deck) await writePhotoDecks(deck);
    games.forEach(writeGame);
  };
}

/**
 * Returns the entries with each list's sets gathered into one, the latest first.
 * @param {Entry[]} entries
 */
export function grouped(entries) {
  /** @type {Map<string, Entry[]>} */
  const groups = new Map();
  for (const entry of entries) {
    const key = entry.list?.id ?? entry.key;
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  }
  const result = [...groups].map(([key, sets]) => (sets.length > 1 ? listEntry(key, sets) : sets[0]));
  return result.sort((a, b) => b.usedAt - a.usedAt);
}

/**
 * @param {string} key
 * @param {Entry[]} sets
 * @returns {Entry}
 */
function listEntry(key, sets) {
  sets.sort((a, b) => (a.list?.position ?? 0) - (b.list?.position ?? 0));
  const present = sets.filter(({ undo }) => !undo);
  const firstNames = sets.slice(0, NAMING_SETS).map(({ name }) => name);
  async function remove() {
    /** @type {(() => Promise<void>)[]} */
    const undoings = [];
    for (const set of present) undoings.push(await set.remove());
    return async () => {
      for (const undo of undoings) await undo();
    };
  }
  return {
    key,
    name: sets[0].list?.name || firstNames.join(" · ") + (sets.length > NAMING_SETS ? " …" : ""),
    pairs: present.reduce((sum, { pairs }) => sum + pairs, 0),
    usedAt: Math.max(...sets.map(({ usedAt }) => usedAt)),
    sets,
    remove,
  };
}

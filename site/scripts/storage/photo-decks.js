// @ts-check
// Decks of photos, in IndexedDB. Each deck is one record, so a write that fails leaves the deck as it was.
// Every function here rejects where storage fails: a deck that cannot be read must not pass for one that is gone.

import { askToPersist } from "./saving.js";

/** @typedef {{photo: string, word: string, whole?: string, crop?: number | null, sound?: string, twin?: boolean}} PhotoCard */

/**
 * docs/reference/formats.md describes the format.
 * @typedef {object} PhotoDeck
 * @property {number} v
 * @property {string} code
 * @property {string} title
 * @property {string} edition
 * @property {PhotoCard[]} cards
 * @property {Record<string, PhotoCard[]>} earlier
 * @property {Record<string, string>} photos
 * @property {Record<string, string>} sounds
 * @property {number} savedAt
 */

const DATABASE = "pairs-site";
const DECKS = "photo-decks";

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(DECKS, { keyPath: "code" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Resolves once the transaction is on disk, because a full disk shows only then.
 * @param {IDBTransactionMode} mode
 * @param {(decks: IDBObjectStore) => IDBRequest | void} use
 * @returns {Promise<any>}
 */
async function transact(mode, use) {
  const database = await connect();
  try {
    return await new Promise((resolve, reject) => {
      const transaction = database.transaction(DECKS, mode);
      const request = use(transaction.objectStore(DECKS));
      transaction.oncomplete = () => resolve(request?.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

/**
 * Resolves to null if this browser has no such deck.
 * @param {string} code
 * @returns {Promise<PhotoDeck | null>}
 */
export async function loadPhotoDeck(code) {
  const deck = await transact("readonly", (decks) => decks.get(code));
  if (!deck) return null;
  if (deck.v === 1) return { ...deck, v: 2, sounds: {} };
  if (deck.v === 2) return deck;
  throw new Error(`${code} was written by a later release`);
}

/**
 * Resolves to what `summarise` makes of each deck. Only one deck's photos are in memory at a time.
 * @template T
 * @param {(deck: PhotoDeck) => T} summarise
 */
export async function listPhotoDecks(summarise) {
  const summaries = [];
  for (const code of await transact("readonly", (decks) => decks.getAllKeys())) {
    const deck = await loadPhotoDeck(code);
    if (deck) summaries.push(summarise(deck));
  }
  return summaries;
}

/**
 * Stores all of these decks, or none.
 * @param {PhotoDeck[]} written
 */
export function writePhotoDecks(...written) {
  askToPersist();
  return transact("readwrite", (decks) => written.forEach((deck) => decks.put(deck)));
}

/** @param {string} code */
export const dropPhotoDeck = (code) => transact("readwrite", (decks) => decks.delete(code));

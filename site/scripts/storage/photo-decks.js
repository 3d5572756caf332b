// Keeps decks of photos, each as one record, so that a write which fails leaves the deck as it was.

import { askToPersist } from "../shared/store.js";

const DATABASE = "pairs-site";
const DECKS = "photo-decks";

function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(DECKS, { keyPath: "code" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Resolves once the transaction is on disk: a full disk shows only then. */
async function transact(mode, use) {
  const database = await connect();
  try {
    return await new Promise((resolve, reject) => {
      const transaction = database.transaction(DECKS, mode);
      const request = use(transaction.objectStore(DECKS));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

/** Null if this browser has no such deck. Like the writes, it rejects where storage fails. */
export async function readPhotoDeck(code) {
  const deck = await transact("readonly", (decks) => decks.get(code));
  if (deck?.v === 1) return { ...deck, v: 2, sounds: {} };
  return deck?.v === 2 ? deck : null;
}

/** For where a deck that cannot be read is as good as none. */
export const findPhotoDeck = (code) => readPhotoDeck(code).catch(() => null);

/** What `summarise` makes of each deck. Only one deck's photos are in memory at a time. */
export async function listPhotoDecks(summarise) {
  const summaries = [];
  for (const code of await transact("readonly", (decks) => decks.getAllKeys()).catch(() => [])) {
    const deck = await findPhotoDeck(code);
    if (deck) summaries.push(summarise(deck));
  }
  return summaries;
}

/** All of them, or none. */
export function writePhotoDecks(...written) {
  askToPersist();
  return transact("readwrite", (decks) => written.map((deck) => decks.put(deck)));
}

export const dropPhotoDeck = (code) => transact("readwrite", (decks) => decks.delete(code));

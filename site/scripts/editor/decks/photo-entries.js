// @ts-check
// The decks of photos under "My cards". Listing them is slow, and she may store or delete one meanwhile.

import { logAndReturn } from "../../shared/log.js";
import { listPhotoDecks } from "../../storage/photo-decks.js";
import { photoEntry } from "./entries.js";

/** @import { PhotoDeck } from "../../storage/photo-decks.js" */
/** @import { Entry } from "./entries.js" */

export class PhotoEntries {
  /** @type {Entry[]} */
  all = [];
  wereRead = true;

  #untitled;
  #listing = Promise.resolve();

  /**
   * The codes of the decks that this page has changed since the latest listing began.
   * @type {Set<string>}
   */
  #changed = new Set();

  /** @param {string} untitled The name of a deck that has none. */
  constructor(untitled) {
    this.#untitled = untitled;
  }

  /** Listings take turns, so that an older one cannot finish last. */
  reload() {
    this.#listing = this.#listing.then(() => this.#list());
    return this.#listing;
  }

  /**
   * Takes in a deck that the editor has stored, or drops it for having no photo left.
   * @param {PhotoDeck} deck
   */
  noteSaved(deck) {
    this.noteDeleted(deck.code);
    if (deck.cards.length) this.all.push(photoEntry(deck, this.#untitled));
  }

  /** @param {string} code */
  noteDeleted(code) {
    this.#changed.add(code);
    this.all = this.all.filter(({ key }) => key !== code);
  }

  async #list() {
    this.#changed.clear();
    const listing = listPhotoDecks((deck) => photoEntry(deck, this.#untitled));
    const listed = await listing.catch(logAndReturn("list the photos", null));
    this.wereRead = listed !== null;
    if (!listed) return;
    const unchanged = listed.filter(({ key }) => !this.#changed.has(key));
    const changed = this.all.filter(({ key }) => this.#changed.has(key));
    this.all = [...unchanged, ...changed];
  }
}

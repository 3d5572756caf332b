// @ts-check
// Draws "My cards": decks of words and of photos together, the latest first, and each list's sets under its name.

import { paint } from "../../photos/canvases.js";
import { allIn, elementById } from "../../shared/elements.js";
import { formatMoment } from "../../shared/formats.js";
import { logError } from "../../shared/log.js";
import { stamp } from "../../shared/slots.js";
import { loadDecks } from "../../storage/decks.js";
import { tryStorage } from "../../storage/local.js";
import { grouped, wordEntry } from "./entries.js";
import { PhotoEntries } from "./photo-entries.js";

/** @import { PhotoDeck } from "../../storage/photo-decks.js" */
/** @import { Entry } from "./entries.js" */

/**
 * Returns a text that changes whenever an entry must be drawn again.
 * @param {Entry} entry
 * @returns {string}
 */
function appearanceOf({ key, undo, usedAt, sets = [] }) {
  if (undo) return `${key} deleted`;
  return [key, usedAt, ...sets.map(appearanceOf)].join(" ");
}

export class Shelf {
  #list = elementById("deck-list");
  #photos = new PhotoEntries(this.#list.dataset.untitled ?? "");
  #photosChanged;

  /** @type {Map<string, Entry>} */
  #deleted = new Map();

  /**
   * A row whose appearance has not changed is left in place, and so keeps the focus.
   * @type {Map<string, HTMLElement>}
   */
  #rows = new Map();

  /** @param {() => void} photosChanged It is called once a deck has been deleted or brought back. */
  constructor(photosChanged) {
    this.#photosChanged = photosChanged;
  }

  async reload() {
    await this.#photos.reload();
    this.draw();
  }

  /** @param {PhotoDeck} deck */
  photosSaved(deck) {
    this.#photos.noteSaved(deck);
    this.draw();
  }

  draw() {
    const decks = tryStorage("list the decks", loadDecks, null);
    const isWhole = decks !== null && this.#photos.wereRead;
    const present = [...(decks ?? []).map(wordEntry), ...this.#photos.all];
    for (const { key, list } of present) {
      this.#deleted.delete(key);
      if (list) this.#deleted.delete(list.id);
    }
    const entries = grouped([...present, ...this.#deleted.values()]);
    this.#show(entries);
    elementById("no-decks").hidden = entries.length > 0 || !isWhole;
    elementById("decks-not-read").hidden = isWhole;
    document.getElementById("keep-a-backup")?.toggleAttribute("hidden", present.length === 0);
  }

  /** @param {Entry[]} entries */
  #show(entries) {
    const earlier = this.#rows;
    this.#rows = new Map();
    for (const entry of entries) {
      const appearance = appearanceOf(entry);
      this.#rows.set(appearance, earlier.get(appearance) ?? this.#rowFor(entry));
    }
    for (const [appearance, row] of earlier) {
      if (!this.#rows.has(appearance)) row.remove();
    }
    for (const [position, row] of [...this.#rows.values()].entries()) {
      const rowThere = this.#list.children[position];
      if (row !== rowThere) this.#list.insertBefore(row, rowThere ?? null);
    }
  }

  /**
   * @param {Entry} entry
   * @returns {HTMLElement}
   */
  #rowFor(entry) {
    const date = formatMoment(entry.usedAt, { day: "numeric", month: "short", year: "numeric" });
    const values = { name: entry.name, pairs: entry.pairs, date };
    if (entry.undo) return this.#withButton(stamp("deck-deleted", values), entry, entry.undo);

    const row = entry.sets ? stamp("list-row", values) : stamp("deck-row", values);
    this.#withButton(row, entry, () => this.#delete(entry));
    if (entry.sets) {
      row.querySelector("ul").append(...entry.sets.map((set) => this.#rowFor(set)));
      return row;
    }
    row.dataset.deck = entry.key;
    Object.assign(row.querySelector("[data-play]"), { search: entry.playQuery, hidden: !entry.playQuery });
    Object.assign(row.querySelector("[data-edit]"), entry.editAddress);
    if (entry.thumb) paint(row.querySelector("canvas"), entry.thumb);
    return row;
  }

  /** @param {Entry} entry */
  async #delete(entry) {
    const undo = await entry.remove();
    this.#photos.noteDeleted(entry.key);
    for (const set of entry.sets ?? []) this.#deleted.delete(set.key);
    this.#deleted.set(entry.key, { ...entry, sets: undefined, undo });
  }

  /**
   * Lets the row's button do `change` once, however often it is tapped, and then focuses the row that takes its place.
   * @param {HTMLElement} row
   * @param {Entry} entry
   * @param {() => Promise<void>} change
   */
  #withButton(row, entry, change) {
    let isBusy = false;
    row.dataset.key = entry.key;
    row.querySelector("button")?.addEventListener("click", async () => {
      if (isBusy) return;
      isBusy = true;
      row.querySelector("[role=alert]")?.remove();
      try {
        await change();
      } catch (error) {
        logError("change My cards", error);
        row.append(stamp("deck-refused"));
        isBusy = false;
        return;
      }
      await this.reload();
      const successor = allIn(this.#list, "li").find(({ dataset }) => dataset.key === entry.key);
      allIn(successor ?? this.#list, "a:not([hidden]), button")[0]?.focus();
      this.#photosChanged();
    });
    return row;
  }
}

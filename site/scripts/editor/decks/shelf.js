// Draws "My cards": decks of words and of photos together, the latest first.

import { formatMoment } from "../../shared/formats.js";
import { logAndReturn, logError } from "../../shared/log.js";
import { stamp } from "../../shared/slots.js";
import { dropGame, readGames, writeGame } from "../../storage/games.js";
import { paint } from "../../photos/canvases.js";
import { LEAST_PAIRS, familiesOf, gameQuery, isPlayable } from "../../photos/deck.js";
import { dropPhotoDeck, listPhotoDecks, loadPhotoDeck, writePhotoDecks } from "../../storage/photo-decks.js";
import { dropDeck, loadDecks, putDeck } from "../../storage/decks.js";
import { tryStorage } from "../../storage/local.js";

function mustSucceed(stored) {
  if (!stored) throw new Error("storage");
}

/** Its `remove` resolves to the function that undoes it. Either rejects if storage refuses. */
function wordEntry(deck) {
  const query = new URLSearchParams({ deck: deck.code });
  const edit = { search: String(query) };
  if (deck.board) query.set("board", deck.board);
  async function remove() {
    mustSucceed(dropDeck(deck.code));
    return async () => mustSucceed(putDeck(deck));
  }
  return { ...deck, query: String(query), edit, remove };
}

async function removePhotos(code) {
  const deck = await loadPhotoDeck(code);
  const games = readGames().filter(({ key }) => key.includes(code));
  await dropPhotoDeck(code);
  for (const { id } of games) dropGame(id);
  return async () => {
    await writePhotoDecks(deck);
    games.forEach(writeGame);
  };
}

function photoEntry(deck, untitled) {
  const { code, cards } = deck;
  return {
    code,
    name: deck.title || untitled,
    pairs: cards.filter(isPlayable).length,
    usedAt: deck.savedAt,
    thumb: deck.photos[cards.find(({ photo }) => photo)?.photo],
    query: familiesOf(cards).length >= LEAST_PAIRS && gameQuery(deck),
    edit: { href: `#${code}` },
    remove: () => removePhotos(code),
  };
}

export class Shelf {
  #list = document.getElementById("deck-list");
  #photoEntries = new Map(); // by code
  #deleted = new Map(); // likewise; each has its `undo`
  #rows = new Map(); // by what they show, so that a row which has not changed keeps the focus
  #photosChanged;
  #photosWereRead = true;

  /** `photosChanged` is called once a deck has been deleted or brought back. */
  constructor(photosChanged) {
    this.#photosChanged = photosChanged;
  }

  async reload() {
    const listing = listPhotoDecks((deck) => photoEntry(deck, this.#list.dataset.untitled));
    const entries = await listing.catch(logAndReturn("list the photos", null));
    this.#photosWereRead = entries !== null;
    if (entries) this.#photoEntries = new Map(entries.map((entry) => [entry.code, entry]));
    this.draw();
  }

  /** The editor has stored this deck, or dropped it for having no photo left. */
  photosSaved(deck) {
    if (deck.cards.length) this.#photoEntries.set(deck.code, photoEntry(deck, this.#list.dataset.untitled));
    else this.#photoEntries.delete(deck.code);
    this.draw();
  }

  draw() {
    const decks = tryStorage("list the decks", loadDecks, null);
    const isWhole = decks !== null && this.#photosWereRead;
    const present = [...(decks ?? []).map(wordEntry), ...this.#photoEntries.values()];
    for (const { code } of present) this.#deleted.delete(code);
    const entries = [...present, ...this.#deleted.values()].sort((a, b) => b.usedAt - a.usedAt);
    const earlier = this.#rows;
    this.#rows = new Map();
    for (const entry of entries) {
      const key = `${entry.code} ${entry.undo ? "deleted" : entry.usedAt}`;
      this.#rows.set(key, earlier.get(key) ?? (entry.undo ? this.#deletedRow(entry) : this.#row(entry)));
    }
    for (const [key, row] of earlier) if (!this.#rows.has(key)) row.remove();
    [...this.#rows.values()].forEach((row, at) => row === this.#list.children[at] || this.#list.insertBefore(row, this.#list.children[at]));
    document.getElementById("no-decks").hidden = entries.length > 0 || !isWhole;
    document.getElementById("decks-not-read").hidden = isWhole;
  }

  #row(entry) {
    const date = formatMoment(entry.usedAt, { day: "numeric", month: "short", year: "numeric" });
    const row = stamp("deck-row", { ...entry, date });
    Object.assign(row.querySelector("[data-play]"), { search: entry.query || "", hidden: !entry.query });
    Object.assign(row.querySelector("[data-edit]"), entry.edit);
    if (entry.thumb) paint(row.querySelector("canvas"), entry.thumb);
    this.#onPress(row, async () => this.#deleted.set(entry.code, { ...entry, undo: await entry.remove() }));
    return row;
  }

  #deletedRow(entry) {
    const row = stamp("deck-deleted", entry);
    this.#onPress(row, entry.undo);
    return row;
  }

  /** The row's button does `work` once, however often it is tapped, and hands the focus to the row that follows. */
  #onPress(row, work) {
    let busy = false;
    row.querySelector("button").onclick = async () => {
      if (busy) return;
      busy = true;
      row.querySelector("[role=alert]")?.remove();
      try {
        await work();
      } catch (error) {
        logError("change My cards", error);
        row.append(stamp("deck-refused"));
        busy = false;
        return;
      }
      const place = [...this.#list.children].indexOf(row);
      await this.reload();
      this.#list.children[place]?.querySelector("a:not([hidden]), button").focus();
      this.#photosChanged();
    };
  }
}

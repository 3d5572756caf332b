// @ts-check
// Keeps every set of the editor under "My cards" as soon as it makes a deck. Mending a set updates its entry.

import { allIn, elementById, targetWithin } from "../../shared/elements.js";
import { deletedAt, entryFor, readDeckList, withDeck, withoutDeck, writeDeckList } from "../../storage/decks.js";
import { readKeptSets, writeKeptSets } from "../../storage/draft.js";

/** @import { DeckEntry, DeckList } from "../../storage/decks.js" */
/** @import { KeptSets } from "../../storage/draft.js" */

/** @typedef {DeckEntry & {id: string}} OfferedSet */

/** Each of these takes a deck's link out of the editor. */
const USES = "#ready .actions a, #sets a, #bookmark, #sharing [data-copy], #sharing [popovertarget]";

/**
 * @param {HTMLAnchorElement} link
 * @returns {OfferedSet}
 */
function setBehind(link) {
  const query = new URLSearchParams(link.search);
  const { setId = "", title, words = "[]", pairs } = link.dataset;
  const code = query.get("deck") ?? "";
  const entry = entryFor({ code, title, words: JSON.parse(words), board: query.get("board") ?? "", draft: true });
  return { ...entry, id: setId, pairs: Number(pairs) };
}

/** Returns the sets that the preview offers. One that makes no deck just now is not among them. */
function offeredSets() {
  const { listId = "", listName = "", setIds = "" } = elementById("preview").dataset;
  const ids = setIds.split(" ");
  /** @type {HTMLAnchorElement[]} */
  const links = allIn(document, ids.length > 1 ? "#sets a[data-set]" : "a#play");
  const sets = links.map(setBehind);
  if (ids.length > 1) {
    for (const set of sets) set.list = { id: listId, name: listName, position: ids.indexOf(set.id) };
  }
  return { listId, ids, sets };
}

export class SetKeeper {
  /** @type {KeptSets} */
  #kept = readKeptSets();
  #report;

  /** @param {(isStored: boolean) => void} report It hears of each change, and whether that was stored. */
  constructor(report) {
    this.#report = report;
    for (const type of ["click", "contextmenu"]) {
      document.addEventListener(type, (event) => this.#noteUse(targetWithin(event, USES)));
    }
    document.addEventListener("copy", (event) => this.#noteUse(targetWithin(event, "#address")));
    const watched = { childList: true, subtree: true, attributeFilter: ["href", "data-set-id", "data-set-ids"] };
    new MutationObserver(() => this.#keepAll({ isNewPage: false })).observe(elementById("preview"), watched);
    this.#keepAll({ isNewPage: true });
  }

  /** @param {{isNewPage: boolean}} when */
  #keepAll({ isNewPage }) {
    const { listId, ids, sets } = offeredSets();
    const before = readDeckList();
    const kept = { ...this.#kept };
    let list = listId ? withoutLostSets(before, kept, listId, ids) : before;

    for (const set of sets) {
      // A plain post opens a new history entry, which knows nothing of the page before it.
      const mendedFrom = kept[set.id]?.code ?? list.decks.find(({ id }) => id === set.id)?.code;
      const isKnown = set.id in kept;
      if (isKnown && mendedFrom === set.code) continue;
      // Only a new import or a use brings a deleted deck back. Typing on, a reload and Back do not.
      const wasDeleted = !isListed(list, mendedFrom) && deletedAt(list, { code: mendedFrom ?? set.code }) > 0;
      if (!wasDeleted || !(isKnown || isNewPage)) list = withDeck(list, set, mendedFrom);
      else if (!isListed(list, set.code)) list = withoutDeck(list, set);
      kept[set.id] = { code: set.code, listId };
    }
    this.#store(list === before ? null : list, kept);
  }

  /** @param {HTMLElement | null} used */
  #noteUse(used) {
    if (!used) return;
    /** @type {HTMLAnchorElement | null} */
    const link = (used.closest("#sets li") ?? elementById("outcome")).querySelector("a[data-set-id]");
    if (!link) return;
    const { listId, sets } = offeredSets();
    const set = sets.find(({ id }) => id === link.dataset.setId) ?? setBehind(link);
    const list = withDeck(readDeckList(), { ...set, draft: false }, this.#kept[set.id]?.code);
    this.#store(list, { ...this.#kept, [set.id]: { code: set.code, listId } });
  }

  /**
   * What could not be stored is not noted as kept, so that the next change tries again.
   * @param {DeckList | null} changedList
   * @param {KeptSets} kept
   */
  #store(changedList, kept) {
    const isStored = !changedList || writeDeckList(changedList);
    if (isStored && JSON.stringify(kept) !== JSON.stringify(this.#kept)) {
      this.#kept = kept;
      writeKeptSets(kept);
    }
    this.#report(isStored);
  }
}

/**
 * @param {DeckList} list
 * @param {string | undefined} code
 */
function isListed(list, code) {
  return list.decks.some((deck) => deck.code === code);
}

/**
 * Returns the deck list without the unused sets that another reading of this list has replaced, and forgets them.
 * @param {DeckList} list
 * @param {KeptSets} kept
 * @param {string} listId
 * @param {string[]} setIds
 * @returns {DeckList}
 */
function withoutLostSets(list, kept, listId, setIds) {
  const lostIds = Object.keys(kept).filter((id) => kept[id].listId === listId && !setIds.includes(id));
  if (!lostIds.length) return list;
  /** @param {DeckEntry} deck */
  const isLost = ({ id = "", code, draft, earlier }) =>
    lostIds.includes(id) && kept[id].code === code && draft && !earlier?.length;
  const decks = list.decks.filter((deck) => !isLost(deck));
  for (const id of lostIds) delete kept[id];
  return { ...list, decks };
}

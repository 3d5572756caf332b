// @ts-check
// Finds the words for a result, which names its cards only by their id. No request is made, so a file host will do.

import { isPlayable, pairKeysOf } from "../../photos/deck.js";
import { logAndReturn } from "../../shared/log.js";
import { codesOf, readDecks } from "../../storage/decks.js";
import { listPhotoDecks } from "../../storage/photo-decks.js";
import { readCode } from "./checked-code.js";
import { inflate } from "./inflate.js";
import { cardsId } from "./link.js";

/** @import { Cards } from "../../storage/class-results.js" */
/** @import { PhotoDeck } from "../../storage/photo-decks.js" */

const DEFLATED = 1;

/**
 * Resolves to the cards in a deck's code, which decks/link.py describes, or to null if it is damaged.
 * @param {string} code
 * @returns {Promise<Cards | null>}
 */
export async function readDeck(code) {
  const bytes = /^[12]/.test(code) && readCode(code.slice(1));
  if (!bytes) return null;
  const body = new Blob([Uint8Array.from(bytes.slice(1))]);
  const lines = (await (bytes[0] === DEFLATED ? await inflate(body) : body).text()).split("\n");
  const namesLanguages = code.startsWith("2");
  const [title, ...pairs] = namesLanguages ? lines.slice(1) : lines;
  return { query: `deck=${code}`, title, pairs: pairs.map((pair) => pair.split("\t")) };
}

/**
 * A photo without a word goes by its number in the deck.
 * @param {PhotoDeck} deck
 */
function describePhotos({ code, title, cards }) {
  const played = cards.filter((/** @type {any} */ card) => isPlayable(card));
  const pairs = played.map((card) => [card.word || `📷 ${cards.indexOf(card) + 1}`]);
  return { id: cardsId(code, pairKeysOf(cards)), cards: { query: `deck=${code}`, title, pairs } };
}

/**
 * Resolves to the cards with an id, or to null if this browser does not know them.
 * @param {string} id
 * @param {{themes: Record<string, Cards>, pastedCodes: string[]}} sources The browser's own decks are searched too.
 * @returns {Promise<Cards | null>}
 */
export async function findCards(id, { themes, pastedCodes }) {
  if (themes[id]) return themes[id];
  // A teacher may have mended her deck since she sent it, so its earlier versions count too.
  const codes = [...pastedCodes, ...readDecks().flatMap(codesOf)];
  const code = codes.find((each) => cardsId(each) === id);
  if (code) return readDeck(code).catch(logAndReturn("unpack a deck", null));
  const photoDecks = await listPhotoDecks(describePhotos).catch(logAndReturn("read the photos", []));
  return photoDecks.find((deck) => deck.id === id)?.cards ?? null;
}

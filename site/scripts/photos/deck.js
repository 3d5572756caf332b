// A deck of photos, as it is stored: see docs/reference/formats.md. Nothing here changes a deck in place.

import { readGames } from "../storage/games.js";
import { PREFIX } from "../shared/photo-code.js";

export const LEAST_PAIRS = 2;

const BOARDS = { "4x4": 8, "4x5": 10, "4x6": 12 }; // the pairs that each holds

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const emptyDeck = () => ({ v: 2, code: PREFIX + randomId(), title: "", edition: randomId(), cards: [], earlier: {}, photos: {}, sounds: {}, savedAt: 0 });

/** One line with no control or direction marks. Joiners stay, since emoji and some scripts need them. */
export const tidy = (text) => text.replace(/(?!\s|\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, "").replace(/\s+/g, " ").trim().normalize();

/** A game's token names the edition, as part of each pair's id. */
export const isDealtFrom = (game, edition) => game.token.includes(edition);

/** The next edition. It keeps each earlier one that an unfinished game is dealt from, and no other media. */
export function withCards(deck, cards, added = {}) {
  const games = readGames().filter((game) => !game.finished);
  const editions = Object.entries({ ...deck.earlier, [deck.edition]: deck.cards });
  const earlier = Object.fromEntries(editions.filter(([edition]) => games.some((game) => isDealtFrom(game, edition))));
  const kept = [cards, ...Object.values(earlier)].flat();
  const photos = mediaOf(kept, ["photo", "whole"], { ...deck.photos, ...added.photos });
  const sounds = mediaOf(kept, ["sound"], { ...deck.sounds, ...added.sounds });
  return { ...deck, edition: randomId(), cards, earlier, photos, sounds };
}

/** The part of `media` that these fields of the cards name. */
export function mediaOf(cards, fields, media) {
  const ids = cards.flatMap((card) => fields.map((field) => card[field])).filter(Boolean);
  return Object.fromEntries(ids.map((id) => [id, media[id]]));
}

export const isPlayable = ({ photo, word, sound = "" }) => Boolean(photo || (word && sound));

/** Cards with one word could be taken for each other, so a board has only one of them. */
export function familiesOf(cards) {
  const families = new Map();
  for (const card of cards.filter(isPlayable)) {
    const key = card.word ? `word ${card.word.toLowerCase()}` : card.photo;
    families.set(key, [...(families.get(key) ?? []), card]);
  }
  return [...families.values()];
}

/** Returns the keys by which a browser remembers each pair. */
export const pairKeysOf = (cards) => familiesOf(cards).flat().map(({ photo, word }) => encodeURIComponent(`${photo ?? ""}:${word}`));

/** On the smallest board that holds the whole deck, or else the largest that a phone shows whole. */
export function gameQuery({ code, cards }, { projector = false } = {}) {
  const pairs = familiesOf(cards).length;
  const board = Object.keys(BOARDS).find((size) => BOARDS[size] >= pairs) ?? "4x6";
  const turned = board.split("x").reverse().join("x");
  const toBeHeard = cards.some(({ sound, word, twin }) => sound || (word && twin));
  const layout = projector ? { board: turned, players: 2, view: "projector" } : { board };
  return String(new URLSearchParams({ ...layout, ...(toBeHeard && { sound: "on" }), deck: code }));
}

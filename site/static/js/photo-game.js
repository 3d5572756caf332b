// Gives the device a deck of photos to play. Only their game loads it.

import { asksForNewGame, gameLeftHere, gameOfThisEntry } from "./board/arrival.js";
import { showPhotos } from "./photos/canvases.js";
import { describe } from "./photos/cards.js";
import { LEAST_PAIRS, isDealtFrom } from "./photos/deck.js";
import { addPhotoKit } from "./photos/kit.js";
import { findPhotoDeck } from "./photos/store.js";

/** `trouble` is a cause in shared/trouble.html. */
const refusal = (trouble) => Object.assign(new Error(trouble), { trouble });

/** The earlier edition that the game about to be resumed was dealt from, if any. */
function editionInPlay(deck, key) {
  const saved = !asksForNewGame() && (gameOfThisEntry(key) ?? gameLeftHere(key));
  return Object.keys(deck.earlier).find((edition) => saved && isDealtFrom(saved, edition));
}

/** Resolves to the cards, with `latest` where they have been edited since. */
export default async function open({ kit, draw, settings, query }) {
  const [deck, tools] = await Promise.all([findPhotoDeck(settings.texts.deck), addPhotoKit(kit, draw)]);
  if (!deck) throw refusal("photos");
  const latest = describe(deck, tools);
  const edition = editionInPlay(deck, `pairs?${query}`);
  const cards = edition ? { ...describe(deck, tools, edition), latest, notices: [{ cause: "earlier-cards" }] } : latest;
  if (cards.families.length < LEAST_PAIRS) throw refusal("few-photos");
  await showPhotos(document.getElementById("game"), cards.photos);
  return cards;
}

// @ts-check
// Gives the device a deck of photos to play. Only their game loads it.

import { queryOf, without } from "../engine/links.js";
import { showPhotos } from "../photos/canvases.js";
import { describe } from "../photos/cards.js";
import { LEAST_PAIRS, isDealtFrom } from "../photos/deck.js";
import { addPhotoKit } from "../photos/kit.js";
import { playOnCards } from "../photos/recordings.js";
import { elementById } from "../shared/elements.js";
import { logError } from "../shared/log.js";
import { gameToResume } from "../state/arrival.js";
import { loadPhotoDeck } from "../storage/photo-decks.js";

/** @import { Drawings, Settings } from "../engine/engine.js" */
/** @import { PhotoDeck } from "../storage/photo-decks.js" */

/** @param {string} trouble A cause in shared/trouble.html. */
const refusal = (trouble) => Object.assign(new Error(trouble), { trouble });

/** @param {string} code */
async function loadDeck(code) {
  let deck;
  try {
    deck = await loadPhotoDeck(code);
  } catch (error) {
    logError("read the photos", error);
    throw refusal("photos-not-read");
  }
  if (!deck) throw refusal("photos");
  return deck;
}

/**
 * Returns the earlier edition that the game about to be resumed was dealt from, if any.
 * @param {PhotoDeck} deck
 * @param {string} key
 */
function editionInPlay(deck, key) {
  const saved = gameToResume(key, location.search);
  return Object.keys(deck.earlier).find((edition) => saved && isDealtFrom(saved, edition));
}

/**
 * Fits `settings` to the photos and resolves to their cards, with `latest` where they have been edited since.
 * @param {{kit: any, draw: Drawings, settings: Settings}} page
 */
export default async function open({ kit, draw, settings }) {
  const form = elementById("game");
  settings.choices.engine = "auto"; // The device always plays these, so there is nothing to choose.
  Object.assign(settings.texts, without(["deal", "beat", "from"]));
  const [deck, tools] = await Promise.all([loadDeck(settings.texts.deck), addPhotoKit(kit, draw)]);
  const latest = describe(deck, tools);
  const edition = editionInPlay(deck, `pairs?${queryOf(settings, kit, {})}`);
  const cards = edition ? { ...describe(deck, tools, edition), latest } : latest;
  if (cards.families.length < LEAST_PAIRS) throw refusal("few-photos");
  await showPhotos(form, cards.photos);
  playOnCards(form, { sounds: { ...latest.sounds, ...cards.sounds }, allRecorded: cards.allRecorded });
  if (edition) settings.notices.push({ cause: "earlier-cards" });
  return cards;
}

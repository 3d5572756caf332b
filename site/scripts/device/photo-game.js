// Gives the device a deck of photos to play. Only their game loads it.

import { showPhotos } from "../photos/canvases.js";
import { describe } from "../photos/cards.js";
import { LEAST_PAIRS, isDealtFrom } from "../photos/deck.js";
import { addPhotoKit } from "../photos/kit.js";
import { playOnCards } from "../photos/recordings.js";
import { findPhotoDeck } from "../storage/photo-decks.js";
import { asksForNewGame, gameLeftHere, gameOfThisEntry } from "../state/arrival.js";
import { queryOf } from "../engine/links.js";

/** `trouble` is a cause in shared/trouble.html. */
const refusal = (trouble) => Object.assign(new Error(trouble), { trouble });

/** The earlier edition that the game about to be resumed was dealt from, if any. */
function editionInPlay(deck, key) {
  const saved = !asksForNewGame() && (gameOfThisEntry(key) ?? gameLeftHere(key));
  return Object.keys(deck.earlier).find((edition) => saved && isDealtFrom(saved, edition));
}

/** Fits `settings` to them and resolves to the cards, with `latest` where they have been edited since. */
export default async function open({ kit, draw, settings, standIn }) {
  settings.choices.engine = "auto"; // the device always plays these, and that is no choice to remember
  Object.assign(settings.texts, { deal: "", beat: "", from: "" });
  const [deck, tools] = await Promise.all([findPhotoDeck(settings.texts.deck), addPhotoKit(kit, draw)]);
  if (!deck) throw refusal("photos");
  const latest = describe(deck, tools);
  const edition = editionInPlay(deck, `pairs?${queryOf(settings, kit)}`);
  const cards = edition ? { ...describe(deck, tools, edition), latest } : latest;
  if (cards.families.length < LEAST_PAIRS) throw refusal("few-photos");
  await showPhotos(document.getElementById("game"), cards.photos);
  playOnCards(document.getElementById("game"), { sounds: { ...latest.sounds, ...cards.sounds }, allRecorded: cards.allRecorded });
  if (edition) settings.notices.push({ cause: "earlier-cards" });
  standIn.takeOver();
  return cards;
}

// Describes a deck of photos to the engine, as device/kit.py describes a theme.

import { familiesOf, isPlayable, mediaOf, pairKeysOf } from "./deck.js";
import { Fitting } from "./fitting.js";

const WIDEST_ON_A_SQUARE = 36; // in the steps of fitting.js

/** Returns nothing unless the text's script tells. */
function languageOf(text) {
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.length && letters.every((letter) => /\p{Script_Extensions=Arabic}/u.test(letter)) ? "ar" : "";
}

/** Returns the addresses of the style sheets that the cards need, as pages/views/card_files.py does for a theme. */
function sheetsFor(words, { photoSheet, textSheet, fonts }) {
  if (!words.length) return [photoSheet];
  const needed = fonts.filter(({ letters }) => new RegExp(letters).test(words.join(" ")));
  return [photoSheet, textSheet, ...needed.map(({ sheet }) => sheet)];
}

/** Without what a file system would read as anything but text. */
function fileName(title) {
  const words = title.split(/[\\/:*?"'<>|%;.\s]+/).filter(Boolean);
  return words.length ? `${words.join("-")}.html` : "";
}

function sidesOf({ photo, word, sound = "", twin }, place, { draw, photoKit }) {
  const voice = languageOf(word);
  const spoken = `${draw.photo_name(place + 1, word)}`;
  const picture = { face: `${draw.photo_face(photo, place + 1, word, voice, sound)}`, spoken, voice };
  if (photo && (twin || !word)) return [picture];
  const written = { face: `${draw.word_face(word, new Fitting(photoKit.fitting).textClasses(word), voice, sound)}`, spoken, voice };
  return photo ? [picture, written] : [written];
}

/** `tools` are from photos/kit.js. */
export function describe(deck, tools, edition = deck.edition) {
  const { longText } = tools.photoKit;
  const fitting = new Fitting(tools.photoKit.fitting);
  const cards = deck.earlier[edition] ?? deck.cards;
  const played = cards.filter(isPlayable);
  const words = played.filter(({ photo, word, twin }) => word && !(photo && twin)).map(({ word }) => word);
  const teaches = played.some(({ photo, word, twin }) => photo && word && !twin);
  const largest = fitting.largestFit(words);
  // Short words leave the cards square, like their photos.
  const wordy = largest.word > WIDEST_ON_A_SQUARE || largest.length > 2 * WIDEST_ON_A_SQUARE;
  const pairOf = (card) => ({ id: `${edition}-${cards.indexOf(card)}`, sides: sidesOf(card, cards.indexOf(card), tools) });
  return {
    id: "",
    title: deck.title,
    fileName: fileName(deck.title) || tools.photoKit.fileName,
    sheets: sheetsFor(words, tools.photoKit),
    wordy,
    teaches,
    hasLongWords: largest.word > longText.word || largest.length > longText.length,
    sideClasses: [...fitting.setClasses(words), teaches && "two-tone", wordy && "wordy"].filter(Boolean),
    voices: played.some(({ word, sound }) => !sound && languageOf(word)) ? "ar" : "",
    recordPrefix: `pairs:${deck.code}`,
    taught: played.map((card) => pairOf(card).id),
    unshared: familiesOf(cards).map(([first]) => pairOf(first).id),
    pair_keys: pairKeysOf(cards),
    families: familiesOf(cards).map((family) => family.map(pairOf)),
    photos: mediaOf(played, ["photo"], deck.photos), // not what a crop has left out
    sounds: mediaOf(played, ["sound"], deck.sounds),
    allRecorded: played.every(({ sound }) => sound),
  };
}

// Describes a deck of photos to the engine, as device/kit.py describes a theme.

import { familiesOf, isPlayable, mediaOf, pairKeysOf } from "./deck.js";
import { fit, languageOf, namesOf, textClasses } from "./words.js";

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
  const written = { face: `${draw.word_face(word, textClasses(word, photoKit.fits), voice, sound)}`, spoken, voice };
  return photo ? [picture, written] : [written];
}

/** `tools` are from photos/kit.js. */
export function describe(deck, tools, edition = deck.edition) {
  const { fits, leastWidths, longWord, sheet } = tools.photoKit;
  const cards = deck.earlier[edition] ?? deck.cards;
  const played = cards.filter(isPlayable);
  const words = played.filter(({ photo, word, twin }) => word && !(photo && twin)).map(({ word }) => word);
  const teaches = played.some(({ photo, word, twin }) => photo && word && !twin);
  const widest = Math.max(0, ...words.map((word) => fit(word, fits)));
  const wordy = widest > leastWidths[0]; // shorter words leave the cards square, like their photos
  const pairOf = (card) => ({ id: `${edition}-${cards.indexOf(card)}`, sides: sidesOf(card, cards.indexOf(card), tools) });
  return {
    id: "",
    title: deck.title,
    fileName: fileName(deck.title) || tools.photoKit.fileName,
    sheets: [sheet],
    wordy,
    teaches,
    hasLongWords: widest >= longWord,
    sideClasses: namesOf({ "two-tone": teaches, [`words-${widest}`]: widest > fits[0], wordy, [`least-${widest}`]: wordy }),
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
